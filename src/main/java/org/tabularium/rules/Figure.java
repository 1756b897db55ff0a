package org.tabularium.rules;

/**
 * How a piece is shown and spoken, in a game whose pieces differ.
 *
 * @param words such as "rukh" or "trapped soldier"
 * @param forfeit whether it is trapped or jumped, or may be huffed, and so is about to be taken off
 */
public record Figure(Symbol symbol, String words, boolean forfeit) {
  /** The pictures that a ruleset chooses from. */
  public enum Symbol {
    PLAIN,
    KING,
    LEADER,
    COUNSELLOR,
    ELEPHANT,
    HORSE,
    CHARIOT,
    TOWER,
    SOLDIER
  }
}
