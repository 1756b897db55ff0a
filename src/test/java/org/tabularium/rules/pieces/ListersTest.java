package org.tabularium.rules.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.rules.Board;
import org.tabularium.rules.Games;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.format.RulesetReader;

/** The engine for small boards must agree with the one for any board, whatever the rules. */
class ListersTest {
  private static final int RULES_ON_EACH_BOARD = 25;
  private static final int TURNS = 12;

  static List<PieceRules> boards() {
    List<PieceRules> boards = new ArrayList<>();
    RandomGamesTest.rulesets().forEach(id -> boards.add((PieceRules) Games.variant(id).rules()));
    boards.add(onBoard("{grid: {from: a1, to: h8}}"));
    boards.add(
        onBoard("{grid: {from: a1, to: c3}}, {curves: [a1 b1 c2 b3 a2 a1, a1 b1 b2, c1 b2 b3]}"));
    return boards;
  }

  @ParameterizedTest(name = "board {index}")
  @MethodSource("boards")
  void agreeUnderMadeUpRules(PieceRules model) {
    var random = new SplittableRandom(model.board().size());
    for (int i = 0; i < RULES_ON_EACH_BOARD; i++) {
      var settings = new Settings(model.board(), List.of(model.side(0), model.side(1)));
      settings.sides.forEach(side -> makeUp(side, model.board(), random));
      scatter(settings, random);
      var fast = new PieceRules(settings, true);
      var plain = new PieceRules(settings, false);
      var match = new PieceMatch(fast, fast.start());
      for (int turn = 0; turn < TURNS && match.outcome() == null; turn++) {
        assertThat(account(match))
            .as("rules %d at %s", i, Games.position(match))
            .isEqualTo(account(new PieceMatch(plain, match.state())));
        int chosen = random.nextInt(match.turns().size());
        Outcome foreseen = match.outcomeAfter(chosen);
        match.play(chosen);
        assertThat(match.outcome()).isEqualTo(foreseen);
      }
      assertThat(match.outcome()).isEqualTo(new PieceMatch(plain, match.state()).outcome());
    }
  }

  @Test
  void aBoardTooLargeForMasksIsPlayedAcrossTheirEdge() {
    PieceRules rules = onBoard("{grid: {from: a1, to: i9}}");
    assertThat(rules.board().find("h2")).isEqualTo(64);
    var match = rules.begin(rules.display().read("g2 / h2 i3 / 0 0", 0));
    assertThat(Games.moves(match))
        .containsExactlyInAnyOrder("g2-f2", "g2-g1", "g2-g3", "g2xi2", "g2xi2xi4");
    assertThat(Games.result(Games.play(match, "g2xi2xi4"))).startsWith("Win for Light");
  }

  private static List<Object> account(PieceMatch match) {
    PieceRules rules = match.rules();
    Position position = match.state();
    return List.of(
        IntStream.range(0, match.turns().size())
            .mapToObj(turn -> match.after(turn).key() + " taking " + match.turns().captures(turn))
            .sorted()
            .toList(),
        List.of(rules.mobility(position, 0), rules.mobility(position, 1)),
        List.of(rules.openLines(position, 0), rules.openLines(position, 1)));
  }

  private static void makeUp(SideSettings side, Board board, SplittableRandom random) {
    side.steps = Set.of(random.nextBoolean() ? Direction.ANY : pick(Direction.values(), random));
    side.stacks = random.nextInt(4) == 0;
    side.fliesWithAtMost = random.nextInt(5) == 0 ? 100 : 0;
    side.capture = pick(SideSettings.Capture.values(), random);
    side.mayDecline = random.nextInt(3) == 0;
    if (side.capture != SideSettings.Capture.LINE) {
      side.hopsOver = pick(SideSettings.Over.values(), random);
      side.chain = pick(SideSettings.Chain.values(), random);
      side.captureDirections = Set.of(random.nextBoolean() ? Direction.ANY : Direction.SIDEWAYS);
    }
    side.safe = random.nextInt(4) == 0 ? somePoints(board, random) : Set.of();
    side.lineLength =
        side.capture == SideSettings.Capture.LINE || random.nextBoolean()
            ? 2 + random.nextInt(2)
            : 0;
    side.linesAreExact = random.nextBoolean();
    side.winsByLine = side.lineLength == 3 && random.nextInt(4) == 0;
    side.whilePlacing = pick(SideSettings.WhilePlacing.values(), random);
    side.protect = pick(SideSettings.Protect.values(), random);
    side.hand = random.nextInt(3);
    side.placesOn = random.nextInt(4) == 0 ? somePoints(board, random) : Set.of();
    side.mustCapture = random.nextInt(4) == 0;
    side.retreatsOnlyToCapture = random.nextInt(6) == 0;
    side.mustUnblock = random.nextInt(4) == 0 ? somePoints(board, random) : Set.of();
    side.removedWhenHemmed = random.nextInt(6) == 0;
  }

  private static void scatter(Settings settings, SplittableRandom random) {
    int size = settings.board.size();
    for (int point = 0; point < size; point++) {
      if (random.nextInt(size) < Math.min(12, size / 2)) {
        List<Integer> setup = settings.sides.get(random.nextInt(2)).setup;
        setup.add(point);
        if (random.nextInt(8) == 0) {
          setup.add(point);
        }
      }
    }
  }

  private static Set<Integer> somePoints(Board board, SplittableRandom random) {
    return random.ints(board.size() / 3, 0, board.size()).boxed().collect(Collectors.toSet());
  }

  private static <T> T pick(T[] values, SplittableRandom random) {
    return values[random.nextInt(values.length)];
  }

  private static PieceRules onBoard(String board) {
    return (PieceRules)
        RulesetReader.check(
                "test.yaml",
                """
                id: test
                name: Test
                source: A test
                sides: {light: {piece: light piece}, dark: {piece: dark piece}}
                clauses:
                  - text: Everything.
                    basis: reported
                    board: [BOARD]
                    setup: {light: a1, dark: c3}
                    first: light
                    step: any
                    hop: enemy
                    capture: hop
                    chain: may-stop
                    lose-with: 0
                    blocked: loses
                    repetition: 3
                """
                    .replace("BOARD", board))
            .defaults()
            .rules();
  }
}
