package org.tabularium.rules.sowing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.Transfer;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;

/** Seeded random games of every bundled sowing ruleset, in every combination of its options. */
class RandomSowingTest {
  private static final int LONGEST_GAME = 50_000;
  private static final int TURNS_BETWEEN_FULL_CHECKS = 7;

  static List<String> rulesets() {
    return BundledRulesets.ids().stream()
        .filter(id -> Games.variant(id).rules() instanceof SowingRules)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("rulesets")
  void seedsAreConservedMovesParseAndEveryGameEndsByAClause(String id) {
    Ruleset ruleset = BundledRulesets.read(id);
    var random = new SplittableRandom(id.hashCode());
    for (Map<String, String> options : ruleset.combinations()) {
      for (int game = 0; game < Math.max(1, 6 / ruleset.combinations().size()); game++) {
        playOut(ruleset.variant(options), random);
      }
    }
  }

  private static void playOut(Variant variant, SplittableRandom random) {
    var match = (SowingMatch) Games.start(variant);
    int seeds = IntStream.of(match.state().seeds).sum();
    for (int played = 0; match.outcome() == null; played++) {
      assertThat(played).isLessThan(LONGEST_GAME);
      int chosen = random.nextInt(match.turns().size());
      Outcome foreseen = match.outcomeAfter(chosen);
      if (random.nextInt(TURNS_BETWEEN_FULL_CHECKS) == 0) {
        enterAndCheck(match, chosen);
      } else {
        match.play(chosen);
      }
      assertThat(match.outcome()).isEqualTo(foreseen);
      assertThat(IntStream.of(match.state().seeds).filter(count -> count >= 0).sum())
          .isEqualTo(seeds);
    }
    checkEnding(variant, match, seeds);
  }

  /** The move as typed, and the steps that a page animates, lead where the listed turn does. */
  private static void enterAndCheck(SowingMatch match, int chosen) {
    int[] shown = match.state().seeds.clone();
    long listed = match.after(chosen).key();
    String store = match.rules().holes.name(match.rules().holes.store(match.state().toMove));
    var entry = match.entry();
    PartTurn turn = entry.read(entry.write(chosen));
    List<String> places =
        IntStream.range(0, shown.length).mapToObj(match.rules().holes::name).toList();
    for (Transfer step : turn.transfers()) {
      if (step.from() != null) {
        shown[places.indexOf(step.from())] -= step.count();
      }
      int each = step.kind() == Transfer.Kind.SOW ? 1 : step.count();
      step.to().forEach(place -> shown[places.indexOf(place)] += each);
    }
    // A turn that was listed without being played must not turn out to capture.
    assertThat(match.turns().captures(chosen))
        .isGreaterThanOrEqualTo(
            turn.transfers().stream()
                .filter(step -> step.kind() == Transfer.Kind.TAKE && step.to().contains(store))
                .mapToInt(Transfer::count)
                .sum());
    assertThat(turn.play()).endsWith(".");
    assertThat(match.state().key()).isEqualTo(listed);
    if (!turn.transfers().isEmpty()) {
      assertThat(shown).isEqualTo(match.state().seeds);
    }
  }

  private static void checkEnding(Variant variant, SowingMatch match, int seeds) {
    Outcome outcome = match.outcome();
    assertThat(variant.clauseFor(outcome.ending(), outcome.side())).isPresent();
    if (outcome.scored()) {
      Ending ending = match.rules().ending;
      boolean stopped = Ending.isDeadlock(outcome.ending());
      int first = ending.score(match.state(), 0, stopped);
      int second = ending.score(match.state(), 1, stopped);
      assertThat(outcome.winner())
          .isEqualTo(first == second ? Outcome.DRAW : first > second ? 0 : 1);
      assertThat(first + second).isBetween(ending.rest == Ending.Rest.OWNER ? seeds : 0, seeds);
    }
  }
}
