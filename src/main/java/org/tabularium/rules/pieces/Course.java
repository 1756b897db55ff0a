package org.tabularium.rules.pieces;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;

/** The board as one side races across it: how far each point is, and what it is worth. */
final class Course {
  final Set<Integer> finish;
  final Set<Integer> toFill;
  final Set<Integer> scoresOn;

  /** For each kind, the points that it wins by reaching. */
  final List<Set<Integer>> goals;

  private final Stated stated;
  private final int side;
  private final int[] rank;
  private final int[] worth;
  private final long[] finishPoints;
  private final int[] fillPoints;
  private final long[][] goalPoints;
  private final int[] kindsWithGoals;

  Course(Stated stated, Map<Integer, Integer> numbers) {
    Board board = stated.board;
    this.stated = stated;
    this.side = stated.side;
    this.finish = stated.points(Mechanism.FINISH);
    this.toFill = stated.points(Mechanism.FILL);
    this.scoresOn = stated.points(Mechanism.SCORE);
    this.goals = stated.eachKind().stream().map(kind -> kind.points(Mechanism.REACH)).toList();
    List<Long> rows = board.points().stream().map(this::row).distinct().sorted().toList();
    this.rank = board.points().stream().mapToInt(point -> rows.indexOf(row(point))).toArray();
    this.worth = new int[board.size()];
    scoresOn.forEach(point -> worth[point] = numbers.getOrDefault(point, 1));
    this.finishPoints = Bits.of(board, finish);
    this.fillPoints = toFill.stream().mapToInt(point -> point).toArray();
    this.goalPoints = goals.stream().map(points -> Bits.of(board, points)).toArray(long[][]::new);
    this.kindsWithGoals =
        IntStream.range(0, goals.size()).filter(kind -> !goals.get(kind).isEmpty()).toArray();
  }

  private long row(Board.Point point) {
    return Math.round(point.y() * 100) * stated.player.forward();
  }

  void check(int pieces) {
    stated.blameIf(
        !scoresOn.isEmpty() && !stated.enemy().has(Mechanism.SCORE),
        Mechanism.SCORE,
        "is needed for both sides");
    stated.blameIf(
        toFill.size() > pieces,
        Mechanism.FILL,
        "names more points than " + stated.name() + " has pieces");
  }

  /** Whether where the pieces stand can end the game. */
  boolean decides() {
    return kindsWithGoals.length > 0 || !toFill.isEmpty() || !finish.isEmpty();
  }

  /** A score for the whole board only counts pieces, and gives no reason to advance. */
  boolean rewardsAdvance() {
    return !finish.isEmpty() || (!scoresOn.isEmpty() && scoresOn.size() < rank.length);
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
    if (finish.isEmpty() || position.inHand(side) > 0) {
      return false;
    }
    long outside = 0;
    for (int word = 0; word < finishPoints.length; word++) {
      outside |= position.mask(side, word) & ~finishPoints[word];
    }
    return outside == 0;
  }

  /** The kind of a piece that stands on its goal, or -1. */
  int reachedBy(Position position) {
    for (int kind : kindsWithGoals) {
      for (int word = 0; word < position.words(); word++) {
        if ((position.mask(side, kind, word) & goalPoints[kind][word]) != 0) {
          return kind;
        }
      }
    }
    return -1;
  }

  boolean filled(Position position) {
    for (int point : fillPoints) {
      if (!position.holds(side, point)) {
        return false;
      }
    }
    return fillPoints.length > 0;
  }

  private int sum(Position position, int[] values) {
    int sum = 0;
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      sum += values[at] * position.height(at);
    }
    return sum;
  }
}
