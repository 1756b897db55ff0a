package org.tabularium.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Pile;
import org.tabularium.rules.Rules;
import org.tabularium.rules.State;

/** A ruleset's board and set-up in plain text, so that its author can see what the file makes. */
final class TextDiagram {
  private static final int CELL = 3;
  private static final String SIDES = "OXABCD";

  private TextDiagram() {}

  static String of(Rules rules) {
    Board board = rules.board();
    State start = rules.start();
    List<Pile> piles = rules.display().piles(start);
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
                  .map(letter -> mark(piles, board.find(letter + String.valueOf(number))))));
    }
    text.append(row("", letters.stream().map(String::valueOf))).append('\n');
    for (int side = 0; side < rules.sides().size(); side++) {
      text.append(SIDES.charAt(side))
          .append(' ')
          .append(rules.display().tally(start, side))
          .append('\n');
    }
    for (Pile pile : piles) {
      if (pile.kind() != null) {
        text.append(
            SIDES.charAt(pile.side())
                + " on "
                + board.name(pile.point())
                + ": "
                + pile.kind()
                + "\n");
      }
    }
    race(rules).forEach(line -> text.append(line).append('\n'));
    if (board.style() != Board.Style.LINES) {
      return text.append(board.size()).append(' ').append(board.style().places).toString();
    }
    text.append(board.size()).append(" points, on these lines:");
    board.lines().forEach(line -> text.append("\n  ").append(board.names(line.points(), " ")));
    return text.toString();
  }

  /** The routes, marked places and throws, for a game that has them. */
  private static List<String> race(Rules rules) {
    Markings markings = rules.display().markings();
    List<String> lines = new ArrayList<>();
    markings
        .paths()
        .forEach(
            path ->
                lines.add(
                    (path.branch() ? "Branch" : "Route")
                        + " of "
                        + SIDES.charAt(path.side())
                        + ": "
                        + rules.board().names(path.points(), " ")));
    markings
        .marks()
        .forEach(
            mark ->
                lines.add(
                    "Marked: " + rules.board().names(mark.points(), " ") + " " + mark.meaning()));
    rules
        .display()
        .possibleThrows()
        .forEach(
            fall ->
                lines.add(
                    "Throw "
                        + fall.move()
                        + (fall.move().equals(fall.text()) ? "" : ", worth " + fall.text())
                        + ": "
                        + fall.odds()));
    return lines;
  }

  private static String row(String label, Stream<String> cells) {
    return (pad(label) + cells.map(TextDiagram::pad).collect(joining())).stripTrailing() + "\n";
  }

  private static String pad(String cell) {
    return cell + " ".repeat(Math.max(1, CELL - cell.length()));
  }

  private static String mark(List<Pile> piles, int point) {
    String standing =
        piles.stream()
            .filter(pile -> pile.point() == point)
            .map(
                pile ->
                    SIDES.charAt(pile.side())
                        + (pile.height() > 1 ? String.valueOf(pile.height()) : ""))
            .collect(joining());
    return point == Board.NOWHERE ? "" : standing.isEmpty() ? "." : standing;
  }
}
