package org.tabularium.rules;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;

/**
 * How a game ended.
 *
 * @param winner the side, or {@link #DRAW}
 * @param ending the mechanism that ended it
 * @param side the side that the mechanism applied to
 * @param scored whether the numbers under the pieces decided it
 */
public record Outcome(int winner, Mechanism ending, int side, boolean scored) {
  public static final int DRAW = -1;

  /** Every outcome there can be. A search meets millions, and should not allocate them. */
  private static final Map<Mechanism, Outcome[]> ALL = new EnumMap<>(Mechanism.class);

  static {
    for (Mechanism ending : Mechanism.values()) {
      var outcomes = new Outcome[slot(1, 1, true) + 1];
      for (int winner = DRAW; winner < 2; winner++) {
        for (int side = 0; side < 2; side++) {
          outcomes[slot(winner, side, false)] = new Outcome(winner, ending, side, false);
          outcomes[slot(winner, side, true)] = new Outcome(winner, ending, side, true);
        }
      }
      ALL.put(ending, outcomes);
    }
  }

  static Outcome of(int winner, Mechanism ending, int side, boolean scored) {
    return requireNonNull(ALL.get(ending))[slot(winner, side, scored)];
  }

  private static int slot(int winner, int side, boolean scored) {
    return 4 * (winner - DRAW) + 2 * side + (scored ? 1 : 0);
  }
}
