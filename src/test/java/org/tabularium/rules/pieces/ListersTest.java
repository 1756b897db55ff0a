package org.tabularium.rules.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.format.Variant;

/** Both kinds of masks must agree with the search for any board, whatever the rules. */
class ListersTest {
  private static final int RULES_ON_EACH_BOARD = 60;

  static List<String> boards() {
    return List.of(
        "{grid: {from: a1, to: h8}}",
        "{squares: {at: a1..f6}}",
        "{grid: {from: a1, to: e5, diagonals: crosses}}, {triangle: {apex: c5, base: a7 c7 e7,"
            + " crossbars: 1}}",
        "{concentric: {outer: a1 g1 g7 a7, inner: c3 e3 e5 c5, figures: 3, spokes: midpoints}}",
        "{circles: {rings: 3, spokes: 6}}",
        "{grid: {from: a1, to: c3}}, {curves: [a1 b1 c2 b3 a2 a1, a1 b1 b2, c1 b2 b3]}");
  }

  static List<String> rulesetsWithMasks() {
    return RandomGamesTest.rulesets().stream()
        .filter(id -> ((PieceRules) Games.variant(id).rules()).hasMasks())
        .toList();
  }

  @ParameterizedTest(name = "board {index}")
  @MethodSource("boards")
  void agreeUnderMadeUpRules(String board) {
    var rules = new MadeUpRules(board, board.length());
    for (int i = 0; i < RULES_ON_EACH_BOARD; i++) {
      compare(rules.simple(), 14, new SplittableRandom(i));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{squares: {at: a1..g7}}",
        "{squares: {at: a1..k11}}",
        "{grid: {from: a1, to: p8}}"
      })
  void agreeOnSlidesAndLeapsUnderMadeUpRules(String board) {
    var rules = new MadeUpRules(board, board.length());
    for (int i = 0; i < RULES_ON_EACH_BOARD / 4; i++) {
      compare(rules.ofSingleMoves(), 30, new SplittableRandom(i));
    }
  }

  @ParameterizedTest
  @MethodSource("rulesetsWithMasks")
  void agreeOnThePackagedGames(String id) {
    compare(Games.variant(id), 150, new SplittableRandom(1));
  }

  private static void compare(Variant variant, int turns, SplittableRandom random) {
    var fast = (PieceRules) variant.rules();
    assertThat(fast.hasMasks()).isTrue();
    PieceRules general = fast.withoutMasks();
    var match = new PieceMatch(fast, fast.start());
    for (int turn = 0; turn < turns && match.outcome() == null; turn++) {
      assertThat(account(new PieceMatch(fast, match.state())))
          .as("%s at %s", RandomGamesTest.clauses(variant), Games.position(match))
          .isEqualTo(account(new PieceMatch(general, match.state())));
      int chosen = random.nextInt(match.turns().size());
      Outcome foreseen = match.outcomeAfter(chosen);
      match.play(chosen);
      assertThat(match.outcome()).isEqualTo(foreseen);
    }
    assertThat(new PieceMatch(fast, match.state()).outcome())
        .isEqualTo(new PieceMatch(general, match.state()).outcome());
  }

  private static List<Object> account(PieceMatch match) {
    PieceRules rules = match.rules();
    Position position = match.state();
    return List.of(
        IntStream.range(0, match.turns().size())
            .mapToObj(
                turn ->
                    rules.display().write(match.after(turn))
                        + " taking "
                        + match.turns().captures(turn))
            .sorted()
            .toList(),
        List.of(rules.mobility(position, 0), rules.mobility(position, 1)),
        List.of(rules.openLines(position, 0), rules.openLines(position, 1)));
  }
}
