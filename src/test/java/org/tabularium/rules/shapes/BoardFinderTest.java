package org.tabularium.rules.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.Board;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Refusal;

class BoardFinderTest {
  private static final List<Ruleset> RULESETS =
      BundledRulesets.ids().stream().map(BundledRulesets::read).toList();
  private static final BoardFinder FINDER = new BoardFinder(RULESETS);

  private static Optional<Likeness> likeness(String blocks, String game) {
    return FINDER.find(BoardFinder.sketch(blocks)).matches().stream()
        .filter(match -> match.uses().stream().anyMatch(use -> use.game().equals(game)))
        .map(BoardFinder.Match::likeness)
        .findFirst();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [{squares: {rows: 3 3 3 3 3 3 3 3 3 3}}]                                | senet            | same  | 0 | 0
          [{squares: {rows: 7 7 7}}]                                              | senet            | part  | 0 | 9
          [{squares: {rows: 11 11 11}}]                                           | senet            | whole | 3 | 0
          [{squares: {at: a1..i3 a4}}]                                            | senet            | near  | 1 | 3
          [{grid: {from: a1, to: k4}}]                                            | senet            | near  | 0 | 0
          [{squares: {at: b1..b8 a9..c12}}]                                       | 20-squares       | same  | 0 | 0
          [{holes: [a1..a6, c1..c6]}]                                             | oware            | same  | 0 | 0
          [{holes: [a1..a8, b1..b8]}]                                             | 58-holes         | part  | 0 | 43
          [{columns: 0 1 2 5 8}, {rows: 0 3 6 7 8}, {grid: {from: a1, to: e5}}]   | alquerque        | part  | 0 | 16
          [{columns: 0 3 6 9 12}, {grid: {from: a1, to: e5, diagonals: crosses}}] | alquerque        | same  | 0 | 0
          [{grid: {from: a1, to: c5, diagonals: crosses}}]                        | alquerque        | part  | 0 | 26
          [{lines: [a1 c1 c3 a3 a1 c3, a3 c1, b1 b3, a2 c2]}]                     | tapatan          | same  | 0 | 0
          [{lines: [a1 c1 c3 a3 a1 c3, a3 c1, b1 b3]}]                            | tapatan          | part  | 0 | 2
          [{lines: [a1 g1 g7 a7 a1, b2 f2 f6 b6 b2, c3 e3 e5 c5 c3, d1 d3, a4 c4]}] | nine-mens-morris | part | 0 | 4
          [{grid: {from: a1, to: c3}}, {lines: [a1 c3, a2 b3]}]                   | tapatan          | near  | 1 | 2
          """)
  void aSketchFitsWhateverItsTurnAndProportions(
      String blocks, String game, String fit, int sketchOnly, int boardOnly) {
    Likeness found = likeness(blocks, game).orElseThrow();
    assertThat(List.of(found.key(), found.unmatched(), found.reversed().unmatched()))
        .containsExactly(fit, sketchOnly, boardOnly);
  }

  @Test
  void unlikeBoardsAreNotFound() {
    assertThat(likeness("[{squares: {rows: 4 4 4 4}}]", "senet")).isEmpty();
    assertThat(
            likeness(
                "[{concentric: {outer: a1 g1 g7 a7, inner: c3 e3 e5 c5, figures: 3, spokes:"
                    + " midpoints}}]",
                "alquerque"))
        .isEmpty();
  }

  @Test
  void everyBoardFindsItsOwnGameWhenItIsMirroredAndStretched() {
    Set<String> tried = new HashSet<>();
    for (Ruleset ruleset : RULESETS) {
      Board board = ruleset.defaults().rules().board();
      String blocks =
          Blocks.of(
              board.style() != Board.Style.LINES && board.style() != Board.Style.HOLES
                  ? board
                  : new Board(
                      board.points().stream()
                          .map(point -> new Board.Point(point.name(), 1.25 * point.y(), point.x()))
                          .toList(),
                      board.lines(),
                      board.style()));
      if (tried.add(blocks)) {
        assertThat(
                new BoardFinder(List.of(ruleset))
                    .find(BoardFinder.sketch(blocks)).matches().stream()
                        .map(match -> match.likeness().key()))
            .as(ruleset.id())
            .contains("same");
      }
    }
  }

  @Test
  void aSketchThatIsTooLargeOrNoBoardIsRefusedByItsCause() {
    Map.of(
            "[{grid: {from: a1, to: z26}}]",
            "at most 400 points",
            "[" + "{grid: {from: a1, to: t20}}, ".repeat(200) + "]",
            "at most 40,000 times",
            "x".repeat(20_000),
            "12,000 characters",
            "[{sqares: {}}]",
            "sqares",
            "[",
            "cannot be read")
        .forEach(
            (blocks, cause) ->
                assertThatThrownBy(() -> BoardFinder.sketch(blocks))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(cause));
  }
}
