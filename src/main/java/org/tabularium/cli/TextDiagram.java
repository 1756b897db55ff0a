package org.tabularium.cli;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Commentary;
import org.tabularium.rules.Position;
import org.tabularium.rules.Rules;

/** A ruleset's board and set-up in plain text, so that its author can see what the file makes. */
final class TextDiagram {
  private static final int CELL = 3;

  private TextDiagram() {}

  static String of(Rules rules) {
    Board board = rules.board();
    Position start = rules.start();
    var text = new StringBuilder();
    List<Character> letters =
        board.names().stream().map(name -> name.charAt(0)).distinct().toList();
    List<Integer> numbers =
        board.names().stream()
            .map(name -> Integer.valueOf(name.substring(1)))
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList();
    for (int number : numbers) {
      text.append(
          row(
              String.valueOf(number),
              letters.stream()
                  .map(letter -> mark(start, board.find(letter + String.valueOf(number))))));
    }
    text.append(row("", letters.stream().map(String::valueOf))).append('\n');
    text.append("O ")
        .append(Commentary.tally(rules, start, 0))
        .append("\nX ")
        .append(Commentary.tally(rules, start, 1))
        .append('\n');
    if (board.squares()) {
      return text.append(board.size()).append(" squares").toString();
    }
    text.append(board.size()).append(" points, on these lines:");
    board
        .lines()
        .forEach(
            line ->
                text.append("\n  ")
                    .append(line.points().stream().map(board::name).collect(joining(" "))));
    return text.toString();
  }

  private static String row(String label, Stream<String> cells) {
    return (pad(label) + cells.map(TextDiagram::pad).collect(joining())).stripTrailing() + "\n";
  }

  private static String pad(String cell) {
    return cell + " ".repeat(Math.max(1, CELL - cell.length()));
  }

  private static String mark(Position position, int point) {
    if (point == Board.NOWHERE) {
      return "";
    }
    return position.isEmpty(point)
        ? "."
        : (position.holds(0, point) ? "O" : "X")
            + (position.height(point) > 1 ? position.height(point) : "");
  }
}
