package org.tabularium.rules.statement;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Side;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/**
 * Reads sets of points: names, ranges such as {@code a1..e2}, rows such as {@code far-row}, and
 * zones.
 */
public final class PointSets {
  private static final Pattern HOME_ROWS = Pattern.compile("home-rows-(\\d+)");
  private static final List<String> ROWS = List.of("bottom-row", "top-row", "home-row", "far-row");

  private final Board board;
  private final Map<String, List<Integer>> zones = new LinkedHashMap<>();

  public PointSets(Board board) {
    this.board = board;
  }

  public void defineZone(String name, Node points) {
    if (!name.matches("[a-z][a-z-]+") || ROWS.contains(name) || zones.containsKey(name)) {
      throw points.mistake("a zone needs a name of its own, in small letters and hyphens");
    }
    zones.put(name, read(points, 1));
  }

  /** The points in the order given; {@code b4*5} gives b4 five times. */
  public List<Integer> read(Node node, int forward) {
    return read(node.words(), node, forward);
  }

  /** Some of a value's words. Those after "but" are left out. */
  public List<Integer> read(List<String> words, Node node, int forward) {
    int but = zones.containsKey("but") ? -1 : words.indexOf("but");
    if (but >= 0) {
      List<Integer> kept = named(words.subList(0, but), node, forward);
      kept.removeAll(named(words.subList(but + 1, words.size()), node, forward));
      if (kept.isEmpty()) {
        throw node.mistake("no point is left once those after \"but\" are taken away");
      }
      return kept;
    }
    return named(words, node, forward);
  }

  private List<Integer> named(List<String> words, Node node, int forward) {
    List<Integer> points = new ArrayList<>();
    for (String word : words) {
      String[] pile = word.split("\\*", 2);
      int height = pile.length == 1 ? 1 : node.integer(pile[1], 1, Side.MOST_PIECES);
      read(pile[0], node, forward)
          .forEach(point -> points.addAll(Collections.nCopies(height, point)));
      if (points.size() > 2 * Board.MOST_POINTS) {
        throw node.mistake("this names more points than any board has");
      }
    }
    return points;
  }

  public List<Integer> read(String word, Node where, int forward) {
    Matcher homeRows = HOME_ROWS.matcher(word);
    if (homeRows.matches()) {
      return rows(where.integer(homeRows.group(1), 1, 99), forward);
    }
    if (word.contains("..")) {
      String[] ends = word.split("\\.\\.", 2);
      return range(board.point(point(ends[0], where)), board.point(point(ends[1], where)));
    }
    return switch (word) {
      case "bottom-row" -> rows(1, 1);
      case "top-row" -> rows(1, -1);
      case "home-row" -> rows(1, forward);
      case "far-row" -> rows(1, -forward);
      default -> Optional.ofNullable(zones.get(word)).orElseGet(() -> builtIn(word, where));
    };
  }

  /** A zone may have taken one of these names, and then comes first. */
  private List<Integer> builtIn(String word, Node where) {
    return switch (word) {
      case "anywhere" -> matching(point -> true);
      case "nowhere" -> List.of();
      case "edge" ->
          matching(
              point -> isOutermost(point, Board.Point::x) || isOutermost(point, Board.Point::y));
      case "corners" ->
          matching(
              point -> isOutermost(point, Board.Point::x) && isOutermost(point, Board.Point::y));
      default -> List.of(point(word, where));
    };
  }

  private boolean isOutermost(Board.Point point, ToDoubleFunction<Board.Point> axis) {
    DoubleSummaryStatistics all = board.points().stream().mapToDouble(axis).summaryStatistics();
    return axis.applyAsDouble(point) == all.getMin() || axis.applyAsDouble(point) == all.getMax();
  }

  /** The points of one word in the order travelled: {@code d1..a1} runs from d1 to a1. */
  public List<Integer> path(String word, Node where) {
    String[] ends = word.split("\\.\\.", 2);
    String from = board.name(point(ends[0], where));
    String to = board.name(point(ends[ends.length - 1], where));
    int row = Integer.parseInt(from.substring(1));
    int across = to.charAt(0) - from.charAt(0);
    int up = Integer.parseInt(to.substring(1)) - row;
    if (across != 0 && up != 0) {
      throw where.mistake(word + " is no straight run; its ends must share a letter or a number");
    }
    List<Integer> points = new ArrayList<>();
    for (int i = 0; i <= Math.abs(across + up); i++) {
      String name =
          (char) (from.charAt(0) + i * Integer.signum(across))
              + String.valueOf(row + i * Integer.signum(up));
      if (board.find(name) == Board.NOWHERE) {
        throw where.mistake(word + " leaves the board, which has no point " + name);
      }
      points.add(board.find(name));
    }
    return points;
  }

  private int point(String name, Node where) {
    if (board.find(name) != Board.NOWHERE) {
      return board.find(name);
    }
    if (!name.matches("(?i)[a-z]\\d{1,4}")) {
      throw where.mistake(
          Words.unknown(
              "point or zone",
              name,
              Stream.of(zones.keySet(), ROWS, List.of("anywhere", "nowhere", "edge", "corners"))
                  .flatMap(Collection::stream)
                  .toList()));
    }
    int column = Character.toLowerCase(name.charAt(0));
    int row = Integer.parseInt(name.substring(1));
    String nearest =
        Collections.min(
            board.names(),
            Comparator.comparingDouble(
                other ->
                    Math.hypot(
                        other.charAt(0) - column, Integer.parseInt(other.substring(1)) - row)));
    throw where.mistake(
        "the board has no point "
            + Words.quoted(name)
            + "; did you mean "
            + Words.quoted(nearest)
            + "?");
  }

  /** The points whose letter and number lie between those of these two. */
  private List<Integer> range(Board.Point one, Board.Point other) {
    return matching(
        point ->
            between(point, one, other, each -> each.name().charAt(0))
                && between(point, one, other, each -> Integer.parseInt(each.name().substring(1))));
  }

  private static boolean between(
      Board.Point point,
      Board.Point one,
      Board.Point other,
      java.util.function.ToIntFunction<Board.Point> part) {
    return (part.applyAsInt(point) - part.applyAsInt(one))
            * (part.applyAsInt(point) - part.applyAsInt(other))
        <= 0;
  }

  private List<Integer> rows(int count, int forward) {
    List<Double> rows =
        board.points().stream()
            .map(point -> point.y() * forward)
            .distinct()
            .sorted()
            .limit(count)
            .toList();
    return matching(point -> rows.contains(point.y() * forward));
  }

  private List<Integer> matching(Predicate<Board.Point> test) {
    return IntStream.range(0, board.size())
        .filter(point -> test.test(board.point(point)))
        .boxed()
        .toList();
  }
}
