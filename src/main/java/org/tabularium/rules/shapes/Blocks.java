package org.tabularium.rules.shapes;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.text.Words;

/** Writes a board as the building blocks that a sketch is given in. */
public final class Blocks {
  private Blocks() {}

  public static String of(Board board) {
    int columns = (int) board.points().stream().map(Board.Point::x).distinct().count();
    return switch (board.style()) {
      case SQUARES -> "[{squares: {at: " + String.join(" ", board.names()) + "}}]";
      case PITS -> "[{pits: {rows: " + board.size() / columns + ", holes: " + columns + "}}]";
      case TABLES -> "[{tables: {points: " + columns + "}}]";
      case SPIRAL -> "[{spiral: {squares: " + (board.size() - 1) + "}}]";
      case HOLES ->
          "["
              + points(board)
              + ", {holes: ["
              + Words.joined(", ", paths(board, false), alone(board))
              + "]}]";
      case LINES ->
          "["
              + Words.joined(
                  ", ",
                  points(board),
                  block("lines", paths(board, false)),
                  block("curves", paths(board, true)))
              + "]";
    };
  }

  private static String points(Board board) {
    return board.points().stream()
        .map(point -> point.name() + ": [" + number(point.x()) + ", " + number(point.y()) + "]")
        .collect(joining(", ", "{points: {", "}}"));
  }

  private static @Nullable String paths(Board board, boolean curved) {
    return StringUtils.trimToNull(
        board.lines().stream()
            .filter(line -> line.curved() == curved)
            .map(line -> board.names(line.points(), " "))
            .collect(joining(", ")));
  }

  private static @Nullable String alone(Board board) {
    return StringUtils.trimToNull(
        IntStream.range(0, board.size())
            .filter(
                point -> board.lines().stream().noneMatch(line -> line.points().contains(point)))
            .mapToObj(board::name)
            .collect(joining(", ")));
  }

  private static @Nullable String block(String name, @Nullable String paths) {
    return paths == null ? null : "{" + name + ": [" + paths + "]}";
  }

  private static String number(double coordinate) {
    return BigDecimal.valueOf(coordinate)
        .setScale(3, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
