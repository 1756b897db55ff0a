package org.tabularium.rules;

/** The present turn of a match, in notation. What breaks a rule is an {@link IllegalMove}. */
public interface TurnEntry {
  /** The turn before anything is done. */
  PartTurn start();

  /** Reads a whole turn. */
  PartTurn read(String text);

  /** Reads the beginning of a turn that can still be finished. */
  PartTurn readPartial(String text);

  /** One of the match's legal turns. */
  String write(int turn);

  /** Whose turn it is and what they must do, in a game that is not over. */
  String status();

  /** Whether the side has throws in hand, which its next will join. */
  default boolean hasSavedThrows() {
    return false;
  }
}
