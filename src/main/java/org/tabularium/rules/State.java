package org.tabularium.rules;

/** A moment of a game. Mutable, so that a search allocates nothing. */
public interface State {
  /** The side that moves, or that throws. */
  int toMove();

  /** Whether a throw is due, and not a choice. */
  default boolean isChance() {
    return false;
  }

  /** A 64-bit hash of all that bears on what can follow. */
  long key();

  State copy();

  /** {@code other} is a state of the same rules. */
  void copyFrom(State other);
}
