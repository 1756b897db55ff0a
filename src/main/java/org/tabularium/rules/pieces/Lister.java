package org.tabularium.rules.pieces;

/** Adds the turns that the pieces of the side to move can make, before any duty narrows them. */
interface Lister {
  void addPlacements(Position position, TurnList turns);

  /** With {@code onlyBlockers}, leaves out the pieces that are not bound to open the way. */
  void addMoves(Position position, boolean onlyBlockers, TurnList turns);
}
