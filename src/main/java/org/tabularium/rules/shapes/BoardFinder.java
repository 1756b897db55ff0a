package org.tabularium.rules.shapes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.drawing.BoardReader;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Mistake;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.text.YamlReader;

/** Finds the boards that a sketch is like, among those of some rulesets under any one reading. */
public final class BoardFinder {
  public static final int LONGEST_SKETCH = 12_000;

  /** Placings to try: for one board, and for all of them. */
  private static final int MOST_FOR_ONE = 60_000;

  private static final int MOST_FOR_ALL = 600_000;

  /** A ruleset that is played on a board. {@code choices} is empty at its default reading. */
  public record Use(Ruleset ruleset, Map<String, String> choices) {
    public String game() {
      return ruleset.heading().game();
    }
  }

  /** One board, with the games for which it is the best fit. */
  public record Match(Likeness likeness, List<Use> uses) {}

  /** {@code unsettled} counts the boards on which the search gave up. */
  public record Found(List<Match> matches, int unsettled) {}

  private record Held(Shape shape, List<Use> uses) {}

  private final List<Held> boards = new ArrayList<>();

  public BoardFinder(List<Ruleset> rulesets) {
    Map<List<Object>, Held> distinct = new LinkedHashMap<>();
    for (Ruleset ruleset : rulesets) {
      for (Map<String, String> choices : readingsOfTheBoard(ruleset)) {
        try {
          Board board = ruleset.variant(choices).rules().board();
          List<Object> key = List.of(board.style(), board.points(), board.lines());
          if (!distinct.containsKey(key)) {
            distinct.put(key, new Held(new Shape(board), new ArrayList<>()));
          }
          requireNonNull(distinct.get(key)).uses.add(new Use(ruleset, choices));
        } catch (Refusal tooTangled) {
          // A board whose lines cross too often is not counted among those to compare.
        }
      }
    }
    boards.addAll(distinct.values());
    boards.sort(Comparator.comparingInt(held -> held.shape.points().size()));
  }

  /** From a ruleset's {@code board} list, in one line of YAML. */
  public static Shape sketch(String blocks) {
    if (blocks.length() > LONGEST_SKETCH) {
      throw new Refusal(
          "A sketch may have at most "
              + Words.count(LONGEST_SKETCH, "character")
              + ", and "
              + Board.MOST_POINTS
              + " points.");
    }
    try {
      return new Shape(
          BoardReader.read(List.of(YamlReader.read("like", "board: " + blocks).get("board"))));
    } catch (Mistake mistake) {
      throw new Refusal("The sketch cannot be read: " + mistake.complaint() + ".", mistake);
    }
  }

  /** The games that have a board to compare. */
  public Set<String> games() {
    return boards.stream()
        .flatMap(held -> held.uses.stream())
        .map(Use::game)
        .collect(Collectors.toSet());
  }

  /** The best first. Each game stands once. */
  public Found find(Shape sketch) {
    List<Match> matches = new ArrayList<>();
    int left = MOST_FOR_ALL;
    int unsettled = 0;
    for (Held held : boards) {
      int allowed = Math.min(left, MOST_FOR_ONE);
      var budget = new Embedding.Budget(allowed);
      Optional<Likeness> likeness = Likeness.of(sketch, held.shape, budget);
      likeness.ifPresent(found -> matches.add(new Match(found, held.uses)));
      unsettled += likeness.isEmpty() && budget.left < 0 ? 1 : 0;
      left -= allowed - Math.max(0, budget.left);
    }
    matches.sort(
        Comparator.comparingDouble((Match match) -> -match.likeness.rank())
            .thenComparing(match -> match.uses.stream().noneMatch(use -> use.choices.isEmpty())));
    Set<String> listed = new HashSet<>();
    List<Match> best = new ArrayList<>();
    for (Match match : matches) {
      List<Use> uses =
          new ArrayList<>(
              match.uses.stream()
                  .sorted(Comparator.comparingInt(use -> use.choices.size()))
                  .toList());
      uses.removeIf(use -> !listed.add(use.game()));
      if (!uses.isEmpty()) {
        best.add(new Match(match.likeness, uses));
      }
    }
    return new Found(best, unsettled);
  }

  /** The default, and each other answer to an option that bears on the board. */
  private static List<Map<String, String>> readingsOfTheBoard(Ruleset ruleset) {
    List<Map<String, String>> readings = new ArrayList<>(List.of(Map.of()));
    for (Option option : ruleset.options()) {
      boolean bears =
          ruleset.clauses().stream()
              .anyMatch(
                  clause ->
                      clause.statements().stream()
                          .anyMatch(
                              statement ->
                                  statement.mechanism() == Mechanism.BOARD
                                      && (clause.when().containsKey(option.name())
                                          || statement
                                              .value()
                                              .plain()
                                              .toString()
                                              .contains("$" + option.name()))));
      option.values().stream()
          .filter(value -> bears && !value.equals(option.defaultValue()))
          .forEach(value -> readings.add(Map.of(option.name(), value)));
    }
    return readings;
  }
}
