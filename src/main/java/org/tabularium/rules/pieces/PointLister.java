package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

/** Lists turns point by point, on a board of any size. */
final class PointLister implements Lister {
  private final PieceRules rules;
  private final ChainSearch chains;
  private final int[] victims;
  private final boolean[][] blockers = new boolean[2][];

  PointLister(PieceRules rules) {
    this.rules = rules;
    this.chains = new ChainSearch(rules);
    this.victims = new int[rules.board().size()];
    for (int side = 0; side < 2; side++) {
      blockers[side] = new boolean[victims.length];
      for (int point : rules.settings(side).mustUnblock) {
        blockers[side][point] = true;
      }
    }
  }

  @Override
  public void addPlacements(Position position, TurnList turns) {
    for (int to : rules.steps(position.toMove()).entrances()) {
      if (position.isEmpty(to)
          && !rules.alignments(position.toMove()).forbidsPlacing(position, to)) {
        addArrival(position, NOWHERE, to, turns);
      }
    }
  }

  @Override
  public void addMoves(Position position, boolean onlyBlockers, TurnList turns) {
    int side = position.toMove();
    Steps steps = rules.steps(side);
    boolean flying = steps.flies(position);
    chains.beginPosition();
    for (int from = position.next(side, 0); from >= 0; from = position.next(side, from + 1)) {
      if (onlyBlockers && !blockers[side][from]) {
        continue;
      }
      for (int to : steps.reach(from, flying)) {
        if (steps.mayEnter(position, from, to)) {
          addArrival(position, from, to, turns);
        }
      }
      if (rules.hops(side).any(position, from)) {
        chains.addTurns(position, from, turns);
      }
    }
  }

  /** Adds a step or placement: once, or once for each piece that the line it makes may take. */
  private void addArrival(Position position, int from, int to, TurnList turns) {
    int side = position.toMove();
    int choices = 0;
    if (rules.settings(side).capture == SideSettings.Capture.LINE
        && rules.alignments(side).madeBy(position, from, to)) {
      choices =
          rules.alignments(1 - side).exposed(position, rules.settings(1 - side).protect, victims);
    }
    for (int i = 0; i < choices; i++) {
      turns.add(from, to, victims[i]);
    }
    if (choices == 0 || rules.settings(side).mayDecline) {
      turns.add(from, to, NOWHERE);
    }
  }
}
