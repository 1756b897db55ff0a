package org.tabularium.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;

/** Seeded random games over every bundled ruleset, in every combination of its options. */
class RandomGamesTest {
  private static final int LONGEST_GAME = 20_000;
  private static final int TURNS_BETWEEN_FULL_CHECKS = 17;

  static List<String> rulesets() {
    return BundledRulesets.ids();
  }

  @ParameterizedTest
  @MethodSource("rulesets")
  void piecesAreConservedMovesParseAndEveryGameEnds(String id) {
    Ruleset ruleset = BundledRulesets.read(id);
    var random = new SplittableRandom(id.hashCode());
    for (Map<String, String> options : ruleset.combinations()) {
      for (int game = 0; game < Math.max(1, 8 / ruleset.combinations().size()); game++) {
        playOut(ruleset.variant(options), random);
      }
    }
  }

  private static void playOut(Variant variant, SplittableRandom random) {
    Match match = Games.start(variant);
    for (int played = 0; match.outcome() == null; played++) {
      assertThat(played)
          .as("the length of a game of %s", variant.choices())
          .isLessThan(LONGEST_GAME);
      if (random.nextInt(TURNS_BETWEEN_FULL_CHECKS) == 0) {
        checkListingAgainstEntry(variant, match);
      }
      int mover = match.position().toMove();
      int own = match.position().remaining(mover);
      int enemy = match.position().remaining(1 - mover);
      var entry = new TurnEntry(match);
      Route route = entry.read(entry.write(random.nextInt(match.turns().size())));
      int left = enemy - (int) route.legs().stream().filter(Leg::captures).count();
      entry.play(route);

      assertThat(match.position().remaining(mover)).isEqualTo(own);
      assertThat(match.position().remaining(1 - mover))
          .isBetween(variant.rules().settings(1 - mover).removedWhenHemmed ? 0 : left, left);
    }
    assertThat(variant.clauseFor(match.outcome().ending(), match.outcome().side()))
        .as("the clause of the ending")
        .isPresent();
  }

  /**
   * The fast listing and the leg-by-leg entry are written apart, and must reach the same positions.
   */
  private static void checkListingAgainstEntry(Variant variant, Match match) {
    var entry = new TurnEntry(match);
    Board board = variant.rules().board();
    List<String> listed =
        Games.moves(match).stream()
            .map(move -> PositionText.write(board, entry.read(move).position()))
            .toList();
    Set<String> entered = new HashSet<>();
    Set<String> seen = new HashSet<>();
    Deque<Route> pending = new ArrayDeque<>(entry.continuations(entry.start()));
    while (!pending.isEmpty()) {
      Route route = pending.pop();
      String position = PositionText.write(board, route.position());
      if (seen.add(position + route.origin() + " " + route.last().to())) {
        if (entry.mayEnd(route)) {
          entered.add(position);
        }
        pending.addAll(entry.continuations(route));
      }
    }
    assertThat(listed)
        .as("%s at %s", variant.choices(), Games.position(match))
        .doesNotHaveDuplicates()
        .hasSameSizeAs(entered)
        .allMatch(entered::contains);
    assertThat(Games.position(Games.at(variant, Games.position(match), 1)))
        .isEqualTo(Games.position(match));
  }
}
