package org.tabularium.rules.shapes;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;

/**
 * Squares or holes that stand in rows and columns, or the squares that a grid of lines encloses.
 */
final class Cells {
  /** Holes that fill less of their rows and columns than this are in no rows to speak of. */
  private static final double LEAST_FILL = 0.3;

  /** A column and a row. */
  record Cell(int x, int y) {}

  /** For each cell, the index of its point, or for a grid, of its lower left corner. */
  final Map<Cell, Integer> points;

  final int width;
  final int height;

  private Cells(Map<Cell, Integer> points) {
    this.points = points;
    this.width = 1 + points.keySet().stream().mapToInt(Cell::x).max().orElse(0);
    this.height = 1 + points.keySet().stream().mapToInt(Cell::y).max().orElse(0);
  }

  /** Null where a shape has none. */
  static @Nullable Cells of(Shape shape) {
    List<Cell> places = places(shape);
    Map<Cell, Integer> all = new LinkedHashMap<>();
    places.forEach(place -> all.putIfAbsent(place, all.size()));
    var cells = new Cells(all);
    if (all.size() < places.size() || shape.board.style() == Board.Style.SPIRAL) {
      return null;
    }
    return shape.drawn()
        ? enclosed(shape, places, all)
        : shape.board.squares() || all.size() >= LEAST_FILL * cells.width * cells.height
            ? cells
            : null;
  }

  /**
   * Where this lies best on another, turned or mirrored: for each of its points that falls on one
   * of the other's, that one.
   */
  Map<Integer, Integer> laidOn(Cells other, int leastShared) {
    int[][] held = new int[other.width][other.height];
    other.points.forEach((cell, point) -> held[cell.x][cell.y] = point + 1);
    List<Integer> own = List.copyOf(points.values());
    Map<Integer, Integer> best = Map.of();
    int most = Math.min(points.size(), other.points.size());
    int spare = most - leastShared;
    for (int turn = 0; turn < 8 && best.size() < most && spare >= 0; turn++) {
      int way = turn;
      Cell[] turned = points.keySet().stream().map(cell -> turned(cell, way)).toArray(Cell[]::new);
      int across = other.width - (turn < 4 ? width : height);
      int up = other.height - (turn < 4 ? height : width);
      // One may overhang the other by a row.
      for (int x = Math.min(0, across) - 1;
          x <= Math.max(0, across) + 1 && best.size() < most;
          x++) {
        for (int y = Math.min(0, up) - 1; y <= Math.max(0, up) + 1; y++) {
          int shared = 0;
          for (Cell cell : turned) {
            shared += at(held, cell.x + x, cell.y + y) > 0 ? 1 : 0;
          }
          if (shared >= leastShared && shared > best.size()) {
            best = new HashMap<>();
            for (int i = 0; i < turned.length; i++) {
              best.put(own.get(i), at(held, turned[i].x + x, turned[i].y + y) - 1);
            }
            best.values().removeIf(point -> point < 0);
          }
        }
      }
    }
    return best;
  }

  /** Where all of this lies among holes that are not in rows throughout; empty if it does not. */
  Map<Integer, Integer> laidAmong(Shape holes) {
    List<Board.Point> all = holes.points();
    Map<Cell, Integer> byPlace = new HashMap<>();
    all.forEach(point -> byPlace.put(rounded(point.x(), point.y()), byPlace.size()));
    Cell first = points.keySet().iterator().next();
    for (Board.Point origin : all) {
      List<Board.Point> nearest =
          all.stream()
              .sorted(Comparator.comparingDouble(point -> Shape.distance(origin, point)))
              .skip(1)
              .limit(6)
              .toList();
      for (Board.Point across : nearest) {
        for (Board.Point up : nearest) {
          double[] u = {across.x() - origin.x(), across.y() - origin.y()};
          double[] v = {up.x() - origin.x(), up.y() - origin.y()};
          Map<Integer, Integer> laid = new HashMap<>();
          if (Math.abs(u[0] * v[0] + u[1] * v[1]) < 0.01
              && points.entrySet().stream()
                  .allMatch(
                      own -> {
                        int x = own.getKey().x - first.x;
                        int y = own.getKey().y - first.y;
                        return laid.computeIfAbsent(
                                own.getValue(),
                                unseen ->
                                    byPlace.get(
                                        rounded(
                                            origin.x() + x * u[0] + y * v[0],
                                            origin.y() + x * u[1] + y * v[1])))
                            != null;
                      })) {
            return laid;
          }
        }
      }
    }
    return Map.of();
  }

  private Cell turned(Cell cell, int way) {
    int x = way % 2 == 0 ? cell.x : width - 1 - cell.x;
    int y = way / 2 % 2 == 0 ? cell.y : height - 1 - cell.y;
    return way < 4 ? new Cell(x, y) : new Cell(y, x);
  }

  private static int at(int[][] held, int x, int y) {
    return x >= 0 && x < held.length && y >= 0 && y < held[x].length ? held[x][y] : 0;
  }

  private static Cell rounded(double x, double y) {
    return new Cell((int) Math.round(20 * x), (int) Math.round(20 * y));
  }

  /**
   * Squares keep their gaps. Holes and lines are only counted off, since their spacing is no
   * matter.
   */
  private static List<Cell> places(Shape shape) {
    List<Cell> exact = shape.points().stream().map(point -> rounded(point.x(), point.y())).toList();
    List<Integer> columns = exact.stream().map(Cell::x).distinct().sorted().toList();
    List<Integer> rows = exact.stream().map(Cell::y).distinct().sorted().toList();
    int unit = rounded(1, 1).x;
    return exact.stream()
        .map(
            cell ->
                shape.board.squares()
                    ? new Cell((cell.x - columns.get(0)) / unit, (cell.y - rows.get(0)) / unit)
                    : new Cell(columns.indexOf(cell.x), rows.indexOf(cell.y)))
        .toList();
  }

  /** Null unless every line is the side of a square. */
  private static @Nullable Cells enclosed(
      Shape shape, List<Cell> places, Map<Cell, Integer> corners) {
    Map<Cell, Integer> squares = new LinkedHashMap<>();
    Set<Shape.Edge> sides = new HashSet<>();
    for (Cell corner : places) {
      List<Integer> round =
          Stream.of(
                  corner,
                  new Cell(corner.x + 1, corner.y),
                  new Cell(corner.x + 1, corner.y + 1),
                  new Cell(corner.x, corner.y + 1))
              .map(corners::get)
              .filter(Objects::nonNull)
              .toList();
      List<Shape.Edge> own =
          IntStream.range(0, round.size())
              .mapToObj(i -> shape.around(round.get(i)).get(round.get((i + 1) % round.size())))
              .filter(Objects::nonNull)
              .toList();
      if (own.size() == 4) {
        squares.put(corner, round.get(0));
        sides.addAll(own);
      }
    }
    return sides.size() == shape.edges().size() && !squares.isEmpty() ? new Cells(squares) : null;
  }
}
