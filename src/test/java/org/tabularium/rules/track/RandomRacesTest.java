package org.tabularium.rules.track;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.rules.Display;
import org.tabularium.rules.Games;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.TurnEntry;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.rules.format.Variant;
import org.tabularium.rules.statement.InvalidRuleset;

/** Seeded random games, of every bundled race and of races made up from the keys at random. */
class RandomRacesTest {
  private static final int LONGEST_GAME = 60_000;
  private static final int MADE_UP_RULESETS = 800;

  /**
   * One choice of each line is picked, with "; " between its keys. An empty one leaves them out.
   */
  private static final String KEYS =
      """
      lots: {kind: stick, count: 3} \
      |lots: {kind: stick, count: 3}; values: {0: 4}; again: 1; save: yes \
      |lots: {kind: die, count: 2, faces: 1 2 3}; use: singly; doubles: twice \
      |lots: {kind: die, count: 2, faces: 1 2 3}; use: singly-or-added; use-all: yes \
      |lots: {kind: die, faces: 1 2 3 4}; use: divided \
      |lots: [{kind: die, faces: 1 2}, {kind: bean}]; use: singly; use-all: yes; doubles: again
      route: a1..e1 e2..a2 a3..e3 \
      |route: a1..e1 e2..a2 a3..e3 \
      |route: a1..e1 e2..a2 =back b2..e2 e3 \
      |route: {light: a1..e1 e2..a2 a3..e3, dark: e3..a3 a2..e2 e1..a1, red: a2..e2 e1..a1 a3..e3}
      hand: 3|hand: 2; setup: {light: c2, dark: d2, red: b2}
      stack: no|stack: yes|stack: yes; carry: yes
      hit: none|hit: start|hit: bar; only-from: bar|hit: swap|hit: first-empty|hit: removed
      bear-off: exact \
      |bear-off: any \
      |bear-off: hindmost \
      |bear-off: any; optional: off \
      |send: {e3: off}; bear-off: any
      |grace: 2
      |short-cut: [c1 c2]|fork: [b1 b2]
      |again-on: d1
      |again-after: hit entering; move-on: a1
      |safe: c2
      |share: d2
      |send: {d1: b1}|send: {d1: first-empty}|send: {d1: start}
      |stop: e1
      |hold: {e2: 1 2}
      |give-up: {e2: a1}
      |queue: b1 c1
      |first-from: start
      |optional: start
      |guard: {row: 2}|guard: {pile: 2, while-held: no}
      |block: {row: 2}|block: {pile: 2}
      |backward: {hits: yes}|backward: {hits: no, leaves-from: a1}
      |hit-to: {b2: c1}
      |pace: {c1: 2}
      |enter-with: 1 2|enter-at: first|enter-limit: 1
      |opening: highest
      |sit-out: no
      |quiet: 30
      """;

  static List<String> races() {
    return BundledRulesets.ids().stream()
        .filter(id -> Games.variant(id).rules().hasChance())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("races")
  void piecesAreConservedMovesParseAndEveryGameEnds(String id) {
    Ruleset ruleset = BundledRulesets.read(id);
    var random = new SplittableRandom(id.hashCode());
    for (Map<String, String> options : ruleset.combinations()) {
      Variant variant = ruleset.variant(options);
      Outcome outcome = play(variant, LONGEST_GAME, 20 * ruleset.combinations().size(), random);
      assertThat(outcome).as("the end of a game of %s", options).isNotNull();
      assertThat(variant.clauseFor(outcome.ending(), outcome.side())).isPresent();
    }
  }

  @Test
  void anyMixOfTheKeysIsRefusedWithALineOrIsPlayed() {
    var random = new SplittableRandom(14);
    int played = 0;
    int sifted = 0;
    for (int i = 0; i < MADE_UP_RULESETS; i++) {
      String keys =
          KEYS.lines()
              .map(group -> pick(group, random))
              .filter(key -> !key.isEmpty())
              .collect(joining("\n"));
      String yaml =
          "id: made-up\n"
              + "name: Made up\n"
              + "source: None\n"
              + "sides: {light: {}, dark: {}, red: {}}\n"
              + "clauses:\n"
              + ("board: {squares: {rows: 5 5 5}}\nfirst: light\nwin: "
                      + (keys.contains("removed") ? "most-off" : "first-home")
                      + "\n"
                      + keys)
                  .replaceAll("(?m)^.+$", "  - text: A rule.\n    basis: reported\n    $0");
      yaml = i % 2 == 0 ? yaml : yaml.replaceAll(", red: (\\{}|[^}]*)", "");
      Variant variant;
      try {
        variant = RulesetReader.read("made-up.yaml", yaml).defaults();
      } catch (InvalidRuleset refused) {
        assertThat(refused.reason()).matches("(?s)made-up.yaml:\\d+: .*");
        continue;
      }
      assertThatCode(() -> play(variant, 150, 12, random)).as(keys).doesNotThrowAnyException();
      played++;
      sifted += ((TrackRules) variant.rules()).runners[0].sieve() == null ? 0 : 1;
    }
    assertThat(played).isGreaterThan(MADE_UP_RULESETS / 2);
    assertThat(sifted).isGreaterThan(20);
  }

  private static String pick(String group, SplittableRandom random) {
    String[] lines = group.split("\\|", -1);
    return lines[0].isEmpty() && random.nextInt(3) > 0
        ? ""
        : lines[random.nextInt(lines.length)].strip().replace("; ", "\n");
  }

  private static Outcome play(
      Variant variant, int most, int betweenChecks, SplittableRandom random) {
    var match = (TrackMatch) Games.start(variant);
    for (int entry = 0; entry < most && match.outcome() == null; entry++) {
      int turn = match.turns().draw(random);
      checkSieve(match);
      if (random.nextInt(betweenChecks) > 0) {
        match.play(turn);
        continue;
      }
      checkEntry(variant, match, random);
      long expected = match.after(turn).key();
      Outcome foreseen = match.outcomeAfter(turn);
      assertThat(match.entry().read(match.entry().write(turn)).play()).endsWith(".");
      assertThat(match.state().key()).isEqualTo(expected);
      assertThat(match.outcome()).isEqualTo(foreseen);
      checkPieces(variant, match);
    }
    return match.outcome();
  }

  /** The bit masks must give what the plain listing does. */
  private static void checkSieve(TrackMatch match) {
    Runner runner = match.rules().runners[match.state().toMove];
    for (boolean back :
        runner.sieve() == null ? List.<Boolean>of() : List.of(false, runner.reach().goesBack)) {
      match
          .rules()
          .lots
          .forEachPayment(
              match.state().pool,
              (slots, distance) ->
                  assertThat(steps(runner, match.state(), distance, back))
                      .isEqualTo(steps(runner.sifting(null), match.state(), distance, back)));
    }
  }

  private static long[] steps(Runner runner, TrackState state, int distance, boolean back) {
    var steps = new StepList();
    runner.addSteps(state, distance, 1, back, steps);
    return IntStream.range(0, steps.size).mapToLong(steps::get).toArray();
  }

  private static void checkPieces(Variant variant, TrackMatch match) {
    for (Runner runner : match.rules().runners) {
      assertThat(
              IntStream.range(0, runner.track().size())
                  .map(place -> match.state().count(runner.side(), place))
                  .sum())
          .isEqualTo(match.rules().pieces(runner.side()));
    }
    // Reading a position refuses pieces that may not stand together.
    assertThat(Games.position(Games.at(variant, Games.position(match), 1)))
        .isEqualTo(Games.position(match));
  }

  /**
   * What a person can enter step by step is just what is listed, and all else is refused by a
   * clause.
   */
  private static void checkEntry(Variant variant, TrackMatch match, SplittableRandom random) {
    if (match.state().isChance() || match.turns().size() > 150) {
      return;
    }
    TurnEntry entry = match.entry();
    Display display = variant.rules().display();
    Set<String> entered = new HashSet<>();
    Set<Long> seen = new HashSet<>();
    Deque<PartTurn> pending = new ArrayDeque<>(entry.start().continuations());
    while (!pending.isEmpty()) {
      PartTurn turn = pending.pop();
      if (seen.add(turn.state().key())) {
        assertThat(entry.readPartial(turn.move()).state().key()).isEqualTo(turn.state().key());
        assertThat(turn.mayEnd() || !turn.continuations().isEmpty())
            .as("%s leads on", turn.move())
            .isTrue();
        if (turn.mayEnd()) {
          entered.add(display.write(turn.state()));
        }
        pending.addAll(turn.continuations());
      }
    }
    assertThat(entered)
        .as("%s, %s", Games.position(match), entry.status())
        .isEqualTo(Set.copyOf(Games.nextPositions(match)));
    assertThat(Games.moves(match)).doesNotHaveDuplicates();

    Track track = match.rules().runners[match.state().toMove].track();
    for (int from = match.state().next(match.state().toMove, 0);
        from >= 0;
        from = match.state().next(match.state().toMove, from + 1)) {
      int to = Math.floorMod(Math.max(from, Track.FIRST - 1) + random.nextInt(-3, 7), track.size());
      String move = track.name(from) + "-" + track.name(to);
      if (catchThrowable(() -> entry.readPartial(move)) != null) {
        assertThat(Games.refusal(variant, match, move)).contains(move);
      }
    }
  }
}
