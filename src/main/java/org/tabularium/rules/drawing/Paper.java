package org.tabularium.rules.drawing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tabularium.rules.Board;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/**
 * Ties names to places. A point's letter is its column and its number is its row; both are evenly
 * spaced unless the file says where they fall, or places the point by itself.
 */
final class Paper {
  private static final Pattern NAME = Pattern.compile("[a-z][1-9]\\d?");
  private static final int COLUMNS = 26;
  private static final int ROWS = 99;

  private List<Double> columns = evenly(COLUMNS);
  private List<Double> rows = evenly(ROWS);
  private final Map<String, Spot> placed = new LinkedHashMap<>();

  private static List<Double> evenly(int count) {
    return IntStream.range(0, count).asDoubleStream().boxed().toList();
  }

  static int column(String name) {
    return name.charAt(0) - 'a';
  }

  static int row(String name) {
    return Integer.parseInt(name.substring(1)) - 1;
  }

  static String name(int column, int row) {
    return (char) ('a' + column) + String.valueOf(row + 1);
  }

  static String checkedName(String name, Node where) {
    if (!NAME.matcher(name).matches()) {
      throw where.mistake(
          Words.quoted(name)
              + " is no point's name; use a small letter and a number up to 99, as in c3");
    }
    return name;
  }

  /** The names in words such as {@code a1..d3 e2}, where a range is a whole rectangle. */
  static List<String> names(Node node) {
    List<String> names = new ArrayList<>();
    for (String word : node.words()) {
      String[] ends = word.split("\\.\\.", 2);
      String one = checkedName(ends[0], node);
      String other = checkedName(ends[ends.length - 1], node);
      for (int row = Math.min(row(one), row(other)); row <= Math.max(row(one), row(other)); row++) {
        for (int column = Math.min(column(one), column(other));
            column <= Math.max(column(one), column(other));
            column++) {
          names.add(name(column, row));
        }
      }
      if (names.size() > 2 * Board.MOST_POINTS) {
        throw node.mistake("a board may have at most " + Board.MOST_POINTS + " points");
      }
    }
    return names;
  }

  boolean isPlaced(String name) {
    return placed.containsKey(name);
  }

  void spaceColumns(Node positions) {
    columns = rising(positions, COLUMNS);
  }

  void spaceRows(Node positions) {
    rows = rising(positions, ROWS);
  }

  private static List<Double> rising(Node positions, int most) {
    List<Double> numbers = positions.numbers();
    for (int i = 1; i < numbers.size(); i++) {
      if (numbers.get(i) <= numbers.get(i - 1) || i >= most) {
        throw positions.mistake(
            "give at most " + most + " positions, each greater than the one before");
      }
    }
    return numbers;
  }

  void place(String name, Node coordinates) {
    List<Double> xy = coordinates.numbers();
    if (xy.size() != 2) {
      throw coordinates.mistake("a point's place is two numbers, as in [1.5, 2]");
    }
    place(checkedName(name, coordinates), new Spot(xy.get(0), xy.get(1)));
  }

  void place(String name, Spot spot) {
    placed.put(name, spot);
  }

  Spot spot(String name, Node where) {
    Spot spot = placed.get(checkedName(name, where));
    if (spot != null) {
      return spot;
    }
    if (column(name) >= columns.size() || row(name) >= rows.size()) {
      throw where.mistake(name + " lies outside the columns and rows that the board spaces out");
    }
    return new Spot(columns.get(column(name)), rows.get(row(name)));
  }

  /** The name of a point that a building block has worked out. */
  String nameAt(Spot spot, Node where) {
    for (var point : placed.entrySet()) {
      if (point.getValue().distance(spot) < Spot.TOLERANCE) {
        return point.getKey();
      }
    }
    int column = indexOf(columns, spot.x());
    int row = indexOf(rows, spot.y());
    if (column < 0 || row < 0) {
      throw where.mistake(
          String.format(
              Locale.ROOT,
              "this needs a point at [%.3f, %.3f], between the columns or rows; draw the figure"
                  + " larger, or name that place under \"points\"",
              spot.x(),
              spot.y()));
    }
    return name(column, row);
  }

  private static int indexOf(List<Double> positions, double wanted) {
    return IntStream.range(0, positions.size())
        .filter(i -> Math.abs(positions.get(i) - wanted) < Spot.TOLERANCE)
        .findFirst()
        .orElse(-1);
  }
}
