package org.tabularium.rules;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;

/**
 * How a game ended.
 *
 * @param winner the team, or {@link #DRAW}
 * @param ending the mechanism that ended it
 * @param side the side that the mechanism applied to
 * @param scored whether the sides' scores decided it
 */
public record Outcome(int winner, Mechanism ending, int side, boolean scored) {
  public static final int DRAW = -1;

  /** Every outcome there can be. A search meets millions, and should not allocate them. */
  private static final Map<Mechanism, Outcome[]> ALL = new EnumMap<>(Mechanism.class);

  static {
    for (Mechanism ending : Mechanism.values()) {
      var outcomes = new Outcome[slot(Side.MOST_SIDES, 0, false)];
      for (int winner = DRAW; winner < Side.MOST_SIDES; winner++) {
        for (int side = 0; side < Side.MOST_SIDES; side++) {
          outcomes[slot(winner, side, false)] = new Outcome(winner, ending, side, false);
          outcomes[slot(winner, side, true)] = new Outcome(winner, ending, side, true);
        }
      }
      ALL.put(ending, outcomes);
    }
  }

  public static Outcome of(int winner, Mechanism ending, int side, boolean scored) {
    return requireNonNull(ALL.get(ending))[slot(winner, side, scored)];
  }

  /** "Draw", or "Win for People". */
  public String verdict(Rules rules) {
    return winner == DRAW ? "Draw" : "Win for " + rules.teamNames().get(winner);
  }

  private static int slot(int winner, int side, boolean scored) {
    return 2 * (Side.MOST_SIDES * (winner - DRAW) + side) + (scored ? 1 : 0);
  }
}
