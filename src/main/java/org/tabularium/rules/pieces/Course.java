package org.tabularium.rules.pieces;

import java.util.List;
import org.tabularium.rules.Board;

/** The board as one side races across it: how far each point is, and what it is worth. */
final class Course {
  private final int side;
  private final int[] rank;
  private final int[] worth;
  private final boolean[] finish;
  private final int[] goals;
  private final int[] toFill;
  private final boolean hasFinish;

  Course(Settings game, int side) {
    SideSettings settings = game.sides.get(side);
    Board board = game.board;
    this.side = side;
    List<Long> rows =
        board.points().stream().map(point -> row(point, settings)).distinct().sorted().toList();
    this.rank =
        board.points().stream().mapToInt(point -> rows.indexOf(row(point, settings))).toArray();
    this.worth = new int[board.size()];
    this.finish = new boolean[board.size()];
    settings.scoresOn.forEach(point -> worth[point] = game.numbers.getOrDefault(point, 1));
    settings.finish.forEach(point -> finish[point] = true);
    this.toFill = settings.winsByFilling.stream().mapToInt(point -> point).toArray();
    this.hasFinish = !settings.finish.isEmpty();
    this.goals = settings.winsByReaching.stream().mapToInt(point -> point).toArray();
  }

  private static long row(Board.Point point, SideSettings settings) {
    return Math.round(point.y() * 100) * settings.side.forward();
  }

  /** The number of rows between this side's home row and the point. */
  int rank(int point) {
    return rank[point];
  }

  /** The ranks of all this side's pieces, added up. */
  int advance(Position position) {
    return sum(position, rank);
  }

  int score(Position position) {
    return sum(position, worth);
  }

  /** Whether every remaining piece stands in the finish. That is so of a side with none. */
  boolean finished(Position position) {
    if (!hasFinish || position.inHand(side) > 0) {
      return false;
    }
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      if (!finish[at]) {
        return false;
      }
    }
    return true;
  }

  boolean reached(Position position) {
    for (int goal : goals) {
      if (position.holds(side, goal)) {
        return true;
      }
    }
    return false;
  }

  boolean filled(Position position) {
    for (int point : toFill) {
      if (!position.holds(side, point)) {
        return false;
      }
    }
    return toFill.length > 0;
  }

  private int sum(Position position, int[] values) {
    int sum = 0;
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      sum += values[at] * position.height(at);
    }
    return sum;
  }
}
