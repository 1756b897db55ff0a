package org.tabularium.rules.pieces;

/**
 * Lists the same moves as {@link RouteLister}, several times as fast, where {@link WideMasks} fit.
 */
final class WideMaskLister implements Lister {
  private final PieceRules rules;
  private final WideMasks[][] sides;
  private final RouteLister general;

  WideMaskLister(PieceRules rules, WideMasks[][] sides) {
    this.rules = rules;
    this.sides = sides;
    this.general = new RouteLister(rules);
  }

  @Override
  public void addTurns(Position position, boolean onlyBlockers, TurnList turns) {
    if (rules.army(position.toMove()).placing.isDue(position)) {
      general.addTurns(position, onlyBlockers, turns);
      return;
    }
    for (WideMasks kind : sides[position.toMove()]) {
      kind.addMoves(position, turns);
    }
  }

  @Override
  public void apply(Position position, TurnList turns, int index) {
    general.apply(position, turns, index);
  }
}
