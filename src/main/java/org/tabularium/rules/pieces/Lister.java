package org.tabularium.rules.pieces;

/** Lists the turns that the pieces of the side to move can make, before any duty narrows them. */
interface Lister {
  /** With {@code onlyBlockers}, leaves out the pieces that are not bound to open the way. */
  void addTurns(Position position, boolean onlyBlockers, TurnList turns);

  /** Moves and captures the pieces of a listed turn, and leaves the same side to move. */
  void apply(Position position, TurnList turns, int index);
}
