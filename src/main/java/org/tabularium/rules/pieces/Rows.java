package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;

/** The rows of one length along a board's lines, and whether a side holds them. */
final class Rows {
  /**
   * A row as one of its points sees it: the other points, and those that would make it too long.
   */
  static final class Row {
    final int[] others;
    final int[] beyond;

    Row(int[] others, int[] beyond) {
      this.others = others;
      this.beyond = beyond;
    }
  }

  private final int side;

  /** For each point, the rows through it. */
  private final List<List<Row>> through;

  /** For each point, the rows that it would make too long. Their {@code others} are all of them. */
  private final List<List<Row>> beside;

  /** {@code counts} tests a row's points, in order. */
  Rows(
      Board board,
      int side,
      int length,
      boolean exact,
      boolean onCurves,
      Predicate<List<Integer>> counts) {
    this.side = side;
    this.through = Stream.<List<Row>>generate(ArrayList::new).limit(board.size()).toList();
    this.beside = Stream.<List<Row>>generate(ArrayList::new).limit(board.size()).toList();
    Map<Set<Integer>, Set<Integer>> rows = new LinkedHashMap<>();
    if (length > 0) {
      board.runs(length, onCurves).stream()
          .filter(counts)
          .forEach(run -> rows.putIfAbsent(new TreeSet<>(run), new TreeSet<>()));
    }
    if (length > 0 && exact) {
      for (List<Integer> longer : board.runs(length + 1, onCurves)) {
        Optional.ofNullable(rows.get(new TreeSet<>(longer.subList(1, longer.size()))))
            .ifPresent(beyond -> beyond.add(longer.get(0)));
      }
    }
    rows.forEach(
        (points, beyond) -> {
          points.forEach(point -> through.get(point).add(row(points, beyond, point)));
          beyond.forEach(point -> beside.get(point).add(row(points, beyond, point)));
        });
  }

  private static Row row(Set<Integer> points, Set<Integer> beyond, int seenFrom) {
    return new Row(without(points, seenFrom), without(beyond, seenFrom));
  }

  private static int[] without(Set<Integer> points, int one) {
    return points.stream().mapToInt(point -> point).filter(point -> point != one).toArray();
  }

  List<Row> through(int point) {
    return through.get(point);
  }

  /** The row that a piece on a point stands in, once {@code vacated} is empty; or null. */
  @Nullable Row heldThrough(Position position, int point, int vacated) {
    List<Row> rows = through.get(point);
    for (int i = 0; i < rows.size(); i++) {
      if (isHeld(position, rows.get(i), vacated)) {
        return rows.get(i);
      }
    }
    return null;
  }

  /** Whether a piece that leaves the end of a row that was too long leaves one that is not. */
  boolean leftBehind(Position position, int from, int to) {
    List<Row> rows = beside.get(from);
    for (int i = 0; i < rows.size(); i++) {
      if (isHeld(position, rows.get(i), NOWHERE) && Rays.indexOf(rows.get(i).beyond, to) < 0) {
        return true;
      }
    }
    return false;
  }

  private boolean isHeld(Position position, Row row, int vacated) {
    for (int other : row.others) {
      if (other == vacated || !position.holds(side, other)) {
        return false;
      }
    }
    for (int other : row.beyond) {
      if (other != vacated && position.holds(side, other)) {
        return false;
      }
    }
    return true;
  }
}
