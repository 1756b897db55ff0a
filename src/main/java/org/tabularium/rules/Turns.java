package org.tabularium.rules;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A reusable list of what can be played in a state: a side's moves, or the throws. Not thread-safe.
 */
public interface Turns {
  /**
   * Lists the turns of a state that is not {@linkplain Rules#decided decided}.
   *
   * @return how the game ends where there are none, and otherwise null
   */
  @Nullable Outcome list(State state);

  int size();

  /** Plays a turn in place, on the state that was listed or a copy of it. */
  void play(int turn, State state);

  /** How many pieces a turn takes. A search tries such turns first. */
  int captures(int turn);

  /** How likely {@link #draw} is to give this turn. */
  default double probability(int turn) {
    return 1.0 / size();
  }

  /** A throw by its odds, or any one of a side's moves. */
  default int draw(RandomGenerator random) {
    return random.nextInt(size());
  }
}
