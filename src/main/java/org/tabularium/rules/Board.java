package org.tabularium.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Points, sorted by letter and then number, and the lines along which pieces move. */
public final class Board {
  public static final int MOST_POINTS = 400;

  /** Stands for "no point": a piece from the hand has no origin, and a step takes nothing. */
  public static final int NOWHERE = 1023;

  /** How a board is drawn. Only {@code LINES} shows the lines that join its points. */
  public enum Style {
    LINES("points"),
    SQUARES("squares"),
    HOLES("points"),
    SPIRAL("points"),
    TABLES("points"),
    PITS("holes");

    /** What its points are called. */
    public final String places;

    Style(String places) {
      this.places = places;
    }
  }

  /** A place for a piece. Y grows upwards. */
  public record Point(String name, double x, double y) {}

  /** Points in order. A curve that ends where it began is a ring. */
  public record Line(List<Integer> points, boolean curved) {
    public boolean ring() {
      return points.get(0).equals(points.get(points.size() - 1));
    }
  }

  private final List<Point> points;
  private final List<Line> lines;
  private final Style style;
  private final Map<String, Integer> indexes = new LinkedHashMap<>();

  public Board(List<Point> points, List<Line> lines, Style style) {
    this.points = List.copyOf(points);
    this.lines = List.copyOf(lines);
    this.style = style;
    points.forEach(point -> indexes.put(point.name(), indexes.size()));
  }

  public int size() {
    return points.size();
  }

  public List<Point> points() {
    return points;
  }

  public Point point(int index) {
    return points.get(index);
  }

  public String name(int index) {
    return points.get(index).name();
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(indexes.keySet());
  }

  public String names(List<Integer> some, String between) {
    return some.stream().map(this::name).collect(joining(between));
  }

  /** The point of this name, or {@link #NOWHERE}. */
  public int find(String name) {
    return indexes.getOrDefault(name, NOWHERE);
  }

  public List<Line> lines() {
    return lines;
  }

  /** Whether pieces stand in squares, whose lines of movement are not drawn. */
  public boolean squares() {
    return style == Style.SQUARES;
  }

  public Style style() {
    return style;
  }

  /** Every run of {@code length} neighbouring points along one line, in both directions. */
  public List<List<Integer>> runs(int length) {
    return runs(length, true);
  }

  public List<List<Integer>> runs(int length, boolean withCurves) {
    Set<List<Integer>> runs = new LinkedHashSet<>();
    for (Line line : lines) {
      if (line.curved() && !withCurves) {
        continue;
      }
      int count = line.points().size() - (line.ring() ? 1 : 0);
      int starts = line.ring() && count >= length ? count : count - length + 1;
      for (int start = 0; start < starts; start++) {
        List<Integer> run = new ArrayList<>();
        for (int i = 0; i < length; i++) {
          run.add(line.points().get((start + i) % count));
        }
        runs.add(List.copyOf(run));
        Collections.reverse(run);
        runs.add(run);
      }
    }
    return List.copyOf(runs);
  }
}
