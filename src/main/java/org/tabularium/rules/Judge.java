package org.tabularium.rules;

/** Guesses who stands better, from how the rules say that the game is won. */
public interface Judge {
  /**
   * Positive where this side stands better. A piece is worth about 100, and no value nears 100,000.
   */
  int value(State state, int side);
}
