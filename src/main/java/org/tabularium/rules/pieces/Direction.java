package org.tabularium.rules.pieces;

import java.util.Set;
import org.tabularium.rules.Board;

/** A way of heading across the board, as one side sees it. */
enum Direction {
  ANY,
  FORWARD,
  BACKWARD,
  SIDEWAYS,
  ORTHOGONAL,
  DIAGONAL,
  STRAIGHT_FORWARD,
  DIAGONALLY_FORWARD;

  private static final double TOLERANCE = 0.01;

  static boolean allow(Set<Direction> directions, Board.Point from, Board.Point to, int forward) {
    boolean across = Math.abs(to.x() - from.x()) > TOLERANCE;
    double rise = (to.y() - from.y()) * forward;
    int ahead = Math.abs(rise) > TOLERANCE ? (int) Math.signum(rise) : 0;
    for (Direction direction : directions) {
      if (direction.covers(across, ahead)) {
        return true;
      }
    }
    return false;
  }

  private boolean covers(boolean across, int ahead) {
    return switch (this) {
      case ANY -> true;
      case FORWARD -> ahead > 0;
      case BACKWARD -> ahead < 0;
      case SIDEWAYS -> ahead == 0;
      case ORTHOGONAL -> !across || ahead == 0;
      case DIAGONAL -> across && ahead != 0;
      case STRAIGHT_FORWARD -> !across && ahead > 0;
      case DIAGONALLY_FORWARD -> across && ahead > 0;
    };
  }
}
