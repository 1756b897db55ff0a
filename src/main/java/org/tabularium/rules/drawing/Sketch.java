package org.tabularium.rules.drawing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** Points and pen strokes. Strokes that run on in a straight line become one line of the board. */
final class Sketch {
  private static final int MOST_STROKES = 4000;
  private static final int MOST_VISITS = 40_000;
  private static final int MOST_NEIGHBOURS = 32;
  private static final int SHARPEST_BEND_DEGREES = 15;

  private final Paper paper;
  private final Map<String, Spot> points =
      new TreeMap<>(Comparator.comparingInt(Paper::column).thenComparingInt(Paper::row));
  private final Map<String, Node> namedAt = new HashMap<>();
  private final Set<List<String>> strokes = new LinkedHashSet<>();

  /**
   * Runs of three points that one stroke passes straight through, whatever rounding did to their
   * places.
   */
  private final Set<List<Spot>> straightOn = new HashSet<>();

  private final List<List<String>> curves = new ArrayList<>();

  private int visits;

  Sketch(Paper paper) {
    this.paper = paper;
  }

  void point(String name, Node where) {
    if (++visits > MOST_VISITS) {
      throw where.mistake(
          "a board's blocks may pass through points at most "
              + Words.count(MOST_VISITS, "time")
              + " in all; draw each part once");
    }
    Spot spot = paper.spot(name, where);
    if (points.containsKey(name)) {
      return;
    }
    points.forEach(
        (other, otherSpot) -> {
          if (otherSpot.distance(spot) < 5 * Spot.TOLERANCE) {
            throw where.mistake(name + " and " + other + " are in the same place");
          }
        });
    if (points.size() == Board.MOST_POINTS) {
      throw where.mistake("a board may have at most " + Board.MOST_POINTS + " points");
    }
    points.put(name, spot);
    namedAt.put(name, where);
  }

  /** Straight strokes from each point to the next. */
  void stroke(List<String> names, Node where) {
    addPath(names, where);
    for (int i = 1; i < names.size(); i++) {
      strokes.add(List.of(names.get(i - 1), names.get(i)));
    }
    List<Spot> spots = names.stream().map(name -> paper.spot(name, where)).toList();
    for (int i = 2; i < spots.size(); i++) {
      if (Math.abs(spots.get(i - 1).turn(spots.get(i - 2), spots.get(i))) < SHARPEST_BEND_DEGREES) {
        straightOn.add(List.of(spots.get(i - 2), spots.get(i - 1), spots.get(i)));
        straightOn.add(List.of(spots.get(i), spots.get(i - 1), spots.get(i - 2)));
      }
    }
    checkSize(where);
  }

  void curve(List<String> names, Node where) {
    addPath(names, where);
    int open = names.size() - (names.get(0).equals(names.get(names.size() - 1)) ? 1 : 0);
    if (open < 3
        || Set.copyOf(names.subList(0, open)).size() < open
        || Set.copyOf(names).size() < open) {
      throw where.mistake(
          "a curve needs three points or more, and only its first may come again, at its end");
    }
    curves.add(names);
    checkSize(where);
  }

  private void addPath(List<String> names, Node where) {
    if (names.size() < 2) {
      throw where.mistake("a line needs two points or more, as in \"a1 c3\"");
    }
    for (int i = 0; i < names.size(); i++) {
      point(names.get(i), where);
      if (i > 0 && names.get(i).equals(names.get(i - 1))) {
        throw where.mistake("the line joins " + names.get(i) + " to itself");
      }
    }
  }

  private void checkSize(Node where) {
    if (strokes.size() + curves.stream().mapToInt(List::size).sum() > MOST_STROKES) {
      throw where.mistake("a board may have at most " + MOST_STROKES + " strokes");
    }
  }

  Board finish(Board.Style style, Node where) {
    if (points.size() < 2) {
      throw where.mistake("the board needs two points or more");
    }
    List<String> names = List.copyOf(points.keySet());
    List<Spot> spots = List.copyOf(points.values());
    List<Set<Integer>> neighbours = neighbours(names, spots);
    for (int point = 0; point < names.size(); point++) {
      if (neighbours.get(point).size() > MOST_NEIGHBOURS) {
        throw where.mistake(names.get(point) + " has more than " + MOST_NEIGHBOURS + " neighbours");
      }
    }
    List<Board.Line> lines = straightLines(spots, neighbours);
    curves.forEach(
        curve -> lines.add(new Board.Line(curve.stream().map(names::indexOf).toList(), true)));
    for (int point = 0; point < names.size(); point++) {
      int lonely = point;
      if (style != Board.Style.HOLES
          && lines.stream().noneMatch(line -> line.points().contains(lonely))) {
        throw requireNonNull(namedAt.get(names.get(point)))
            .mistake(
                names.get(point)
                    + " is on no line; name it in each line that should pass through it");
      }
    }
    List<Board.Point> placed =
        points.entrySet().stream()
            .map(
                point ->
                    new Board.Point(point.getKey(), point.getValue().x(), point.getValue().y()))
            .toList();
    return new Board(placed, lines, style);
  }

  /** Cuts each stroke at every point that it passes through. */
  private List<Set<Integer>> neighbours(List<String> names, List<Spot> spots) {
    List<Set<Integer>> neighbours =
        Stream.<Set<Integer>>generate(TreeSet::new).limit(spots.size()).toList();
    for (List<String> stroke : strokes) {
      Spot from = spots.get(names.indexOf(stroke.get(0)));
      Spot to = spots.get(names.indexOf(stroke.get(1)));
      List<Integer> passed =
          IntStream.range(0, spots.size())
              .filter(point -> spots.get(point).between(from, to))
              .boxed()
              .sorted(Comparator.comparingDouble(point -> spots.get(point).distance(from)))
              .toList();
      for (int i = 1; i < passed.size(); i++) {
        neighbours.get(passed.get(i - 1)).add(passed.get(i));
        neighbours.get(passed.get(i)).add(passed.get(i - 1));
      }
    }
    return neighbours;
  }

  private List<Board.Line> straightLines(List<Spot> spots, List<Set<Integer>> neighbours) {
    List<Board.Line> lines = new ArrayList<>();
    for (int start = 0; start < spots.size(); start++) {
      for (int second : neighbours.get(start)) {
        if (beyond(second, start, spots, neighbours) >= 0) {
          continue;
        }
        List<Integer> line = new ArrayList<>(List.of(start));
        for (int next = second; next >= 0 && !line.contains(next); ) {
          line.add(next);
          next = beyond(line.get(line.size() - 2), next, spots, neighbours);
        }
        // Each line is met from both ends.
        if (start < line.get(line.size() - 1)) {
          lines.add(new Board.Line(List.copyOf(line), false));
        }
      }
    }
    return lines;
  }

  /** The neighbour of {@code through} that lies straight on from {@code from}, or -1. */
  private int beyond(int from, int through, List<Spot> spots, List<Set<Integer>> neighbours) {
    return neighbours.get(through).stream()
        .filter(
            next ->
                next != from
                    && (spots.get(through).between(spots.get(from), spots.get(next))
                        || straightOn.contains(
                            List.of(spots.get(from), spots.get(through), spots.get(next)))))
        .findFirst()
        .orElse(-1);
  }
}
