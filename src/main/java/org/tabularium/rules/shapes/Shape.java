package org.tabularium.rules.shapes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * A board as it looks. Wherever two drawn lines cross there is a point, whether or not a piece may
 * stand on it.
 */
public final class Shape {
  private static final int MOST_POINTS = 1_000;
  private static final double NEAR = 0.02;
  private static final int LONGEST_RUN = 4;

  /** A line between two neighbouring points, by their indexes. */
  public record Edge(int from, int to, boolean curved) {}

  /** From one point along a line to another, over the points between. */
  record Run(List<Integer> between, boolean curved) {}

  public final Board board;
  private final List<Board.Point> points;
  private final List<Edge> edges = new ArrayList<>();

  /** For each point, its edges by the point at their other end. */
  private final List<Map<Integer, Edge>> neighbours = new ArrayList<>();

  /** By the point that each begins at, and the point that it ends at. */
  private final Map<Integer, Map<Integer, Run>> runs = new HashMap<>();

  final @Nullable Cells cells;

  /** How many edges meet at each point, the most first. */
  final int[] degrees;

  public Shape(Board board) {
    this.board = board;
    this.points = new ArrayList<>(board.points());
    List<Board.Line> straight = board.lines().stream().filter(line -> !line.curved()).toList();
    List<Set<Integer>> along =
        straight.stream().<Set<Integer>>map(line -> new LinkedHashSet<>(line.points())).toList();
    if (drawn()) {
      addCrossings(straight, along);
    }
    points.forEach(point -> neighbours.add(new LinkedHashMap<>()));
    for (int i = 0; i < straight.size() && !board.squares(); i++) {
      Board.Point start = points.get(straight.get(i).points().get(0));
      join(
          along.get(i).stream()
              .sorted(Comparator.comparingDouble(point -> distance(start, points.get(point))))
              .toList(),
          false);
    }
    board.lines().stream().filter(Board.Line::curved).forEach(curve -> join(curve.points(), true));
    this.degrees = degrees();
    this.cells = Cells.of(this);
  }

  /** With so many more points along each edge. They are numbered on from its own, edge by edge. */
  Shape(Shape plain, ToIntFunction<Edge> more) {
    this.board = plain.board;
    this.points = new ArrayList<>(plain.points);
    points.forEach(point -> neighbours.add(new LinkedHashMap<>()));
    for (Edge edge : plain.edges) {
      Board.Point from = points.get(edge.from);
      Board.Point to = points.get(edge.to);
      List<Integer> path = new ArrayList<>(List.of(edge.from));
      int steps = more.applyAsInt(edge) + 1;
      for (int i = 1; i < steps; i++) {
        path.add(points.size());
        points.add(
            new Board.Point(
                "",
                from.x() + (to.x() - from.x()) * i / steps,
                from.y() + (to.y() - from.y()) * i / steps));
        neighbours.add(new LinkedHashMap<>());
      }
      path.add(edge.to);
      join(path, edge.curved);
    }
    this.degrees = degrees();
    this.cells = plain.cells;
  }

  /** Whether it is made of lines, and not of squares or holes. */
  public boolean drawn() {
    return board.style() == Board.Style.LINES;
  }

  public List<Board.Point> points() {
    return points;
  }

  public List<Edge> edges() {
    return edges;
  }

  /** The least distance between two of the board's own points. */
  public double step() {
    return board.points().stream()
        .flatMapToDouble(
            one ->
                board.points().stream()
                    .filter(other -> !other.equals(one))
                    .mapToDouble(other -> distance(one, other)))
        .min()
        .orElse(1);
  }

  Map<Integer, Edge> around(int point) {
    return neighbours.get(point);
  }

  Map<Integer, Run> runsFrom(int point) {
    return runs.getOrDefault(point, Map.of());
  }

  /** In degrees, anticlockwise from one neighbour of a point to another. */
  double angle(int from, int at, int to) {
    return Math.IEEEremainder(Math.toDegrees(bearing(at, to) - bearing(at, from)), 360);
  }

  static double distance(Board.Point one, Board.Point other) {
    return Math.hypot(one.x() - other.x(), one.y() - other.y());
  }

  private double bearing(int from, int to) {
    return Math.atan2(
        points.get(to).y() - points.get(from).y(), points.get(to).x() - points.get(from).x());
  }

  private int[] degrees() {
    return neighbours.stream()
        .map(Map::size)
        .sorted(Comparator.reverseOrder())
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private void addRun(int from, int to, Run run) {
    runs.computeIfAbsent(from, first -> new LinkedHashMap<>())
        .merge(to, run, (one, other) -> other.between.size() < one.between.size() ? other : one);
  }

  private void join(List<Integer> path, boolean curved) {
    for (int length = 1; length <= LONGEST_RUN; length++) {
      for (int i = length; i < path.size(); i++) {
        List<Integer> between = new ArrayList<>(path.subList(i - length + 1, i));
        addRun(path.get(i - length), path.get(i), new Run(List.copyOf(between), curved));
        Collections.reverse(between);
        addRun(path.get(i), path.get(i - length), new Run(between, curved));
      }
    }
    for (int i = 1; i < path.size(); i++) {
      var edge = new Edge(path.get(i - 1), path.get(i), curved);
      if (neighbours.get(edge.from).putIfAbsent(edge.to, edge) == null) {
        neighbours.get(edge.to).put(edge.from, edge);
        edges.add(edge);
      }
    }
  }

  private void addCrossings(List<Board.Line> lines, List<Set<Integer>> along) {
    for (int i = 0; i < lines.size(); i++) {
      for (int j = 0; j < i; j++) {
        Board.Point crossing = crossing(lines.get(i).points(), lines.get(j).points());
        if (crossing != null && Collections.disjoint(along.get(i), along.get(j))) {
          int point =
              IntStream.range(0, points.size())
                  .filter(held -> distance(points.get(held), crossing) < NEAR)
                  .findFirst()
                  .orElse(points.size());
          if (point == points.size()) {
            points.add(crossing);
          }
          if (points.size() > MOST_POINTS) {
            throw new Refusal(
                "A sketch's lines may meet in at most " + Words.count(MOST_POINTS, "point") + ".");
          }
          along.get(i).add(point);
          along.get(j).add(point);
        }
      }
    }
  }

  private Board.@Nullable Point crossing(List<Integer> one, List<Integer> other) {
    Board.Point a = points.get(one.get(0));
    Board.Point b = points.get(one.get(one.size() - 1));
    Board.Point c = points.get(other.get(0));
    Board.Point d = points.get(other.get(other.size() - 1));
    double turn = (b.x() - a.x()) * (d.y() - c.y()) - (b.y() - a.y()) * (d.x() - c.x());
    double alongOne =
        ((c.x() - a.x()) * (d.y() - c.y()) - (c.y() - a.y()) * (d.x() - c.x())) / turn;
    double alongOther =
        ((c.x() - a.x()) * (b.y() - a.y()) - (c.y() - a.y()) * (b.x() - a.x())) / turn;
    return Math.abs(turn) > NEAR && alongOne > 0 && alongOne < 1 && alongOther > 0 && alongOther < 1
        ? new Board.Point(
            "", a.x() + alongOne * (b.x() - a.x()), a.y() + alongOne * (b.y() - a.y()))
        : null;
  }
}
