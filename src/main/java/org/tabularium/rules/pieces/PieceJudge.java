package org.tabularium.rules.pieces;

import org.tabularium.rules.Judge;
import org.tabularium.rules.State;

/** Weighs pieces, freedom to move and progress, as far as the rules make each count. */
final class PieceJudge implements Judge {
  private static final int PIECE = 100;

  /**
   * What a side's pieces are worth together, where it has too few for {@link #PIECE} to add up to
   * this.
   */
  private static final int ARMY = 800;

  /** The cost of having no move left. Each move that a side does have takes some of it away. */
  private static final int TRAPPED = 1200;

  private static final int MOVE = 3;
  private static final int OPEN_LINE = 20;
  private static final int ROW_ADVANCED = 6;
  private static final int POINT_SCORED = 12;
  private static final int STEP_FROM_GOAL = 25;
  private static final int STEP_FROM_QUARRY = 2;

  private final PieceRules rules;
  private final Distances distances;
  private final int[] pieceValues = new int[2];
  private final int[][] goals = new int[2][];
  private final int[][] toFill = new int[2][];

  PieceJudge(PieceRules rules) {
    this.rules = rules;
    this.distances = new Distances(rules.board());
    Position start = rules.start();
    for (int side = 0; side < 2; side++) {
      int spare = start.remaining(side) - Math.max(0, rules.settings(side).losesWithAtMost);
      pieceValues[side] = Math.max(PIECE, ARMY / Math.max(1, spare));
      toFill[side] = rules.settings(side).winsByFilling.stream().mapToInt(point -> point).toArray();
      goals[side] = rules.settings(side).winsByReaching.stream().mapToInt(point -> point).toArray();
    }
  }

  @Override
  public int value(State state, int side) {
    var position = (Position) state;
    return standing(position, side) - standing(position, 1 - side);
  }

  private int standing(Position position, int side) {
    SideSettings own = rules.settings(side);
    int value = pieceValues[side] * position.remaining(side);
    if (canBeTrapped(own) && position.inHand(side) == 0) {
      value -= TRAPPED / (2 + rules.mobility(position, side));
    }
    if (own.lineLength > 0) {
      value += OPEN_LINE * rules.openLines(position, side) + MOVE * rules.mobility(position, side);
    }
    if (!own.finish.isEmpty() || !own.scoresOn.isEmpty()) {
      value +=
          ROW_ADVANCED * rules.course(side).advance(position)
              + POINT_SCORED * rules.course(side).score(position);
    } else if (pursues(position, side)) {
      for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
        value -=
            STEP_FROM_QUARRY * position.height(at) * distances.toNearest(at, position, 1 - side);
      }
    }
    for (int point : toFill[side]) {
      value -= STEP_FROM_GOAL * distances.toNearest(point, position, side);
    }
    int nearestGoal = goals[side].length == 0 ? 0 : Byte.MAX_VALUE;
    for (int goal : goals[side]) {
      nearestGoal = Math.min(nearestGoal, distances.toNearest(goal, position, side));
    }
    return value - STEP_FROM_GOAL * nearestGoal;
  }

  /** A side must close in if it wins by trapping, or hops and has no reason to fear a fight. */
  private boolean pursues(Position position, int side) {
    SideSettings enemy = rules.settings(1 - side);
    if (rules.settings(side).capture != SideSettings.Capture.HOP) {
      return canBeTrapped(enemy);
    }
    return enemy.capture == SideSettings.Capture.NONE
        || position.remaining(side) > position.remaining(1 - side);
  }

  private static boolean canBeTrapped(SideSettings side) {
    return side.blocked == SideSettings.Blocked.LOSES || side.removedWhenHemmed;
  }
}
