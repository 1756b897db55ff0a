package org.tabularium.rules.pieces;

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
import org.tabularium.rules.Action;
import org.tabularium.rules.Display;
import org.tabularium.rules.Games;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;

/** Seeded random games over every bundled ruleset, in every combination of its options. */
class RandomGamesTest {
  private static final int LONGEST_GAME = 20_000;
  private static final int TURNS_BETWEEN_FULL_CHECKS = 17;

  static List<String> rulesets() {
    return BundledRulesets.ids().stream()
        .filter(id -> Games.variant(id).rules() instanceof PieceRules)
        .toList();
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
    PieceMatch match = (PieceMatch) Games.start(variant);
    for (int played = 0; match.outcome() == null; played++) {
      assertThat(played)
          .as("the length of a game of %s", variant.choices())
          .isLessThan(LONGEST_GAME);
      if (random.nextInt(TURNS_BETWEEN_FULL_CHECKS) == 0) {
        checkListingAgainstEntry(variant, match);
      }
      int mover = match.state().toMove();
      int own = match.state().remaining(mover);
      int enemy = match.state().remaining(1 - mover);
      var entry = match.entry();
      int chosen = random.nextInt(match.turns().size());
      Outcome foreseen = match.outcomeAfter(chosen);
      PartTurn turn = entry.read(entry.write(chosen));
      int left =
          enemy - (int) turn.actions().stream().filter(action -> action.captures() != null).count();
      turn.play();
      assertThat(match.outcome()).isEqualTo(foreseen);

      assertThat(match.state().remaining(mover)).isEqualTo(own);
      assertThat(match.state().remaining(1 - mover))
          .isBetween(match.rules().settings(1 - mover).removedWhenHemmed ? 0 : left, left);
    }
    assertThat(variant.clauseFor(match.outcome().ending(), match.outcome().side()))
        .as("the clause of the ending")
        .isPresent();
  }

  /**
   * The fast listing and the leg-by-leg entry are written apart, and must reach the same positions.
   */
  private static void checkListingAgainstEntry(Variant variant, PieceMatch match) {
    var entry = match.entry();
    Display display = variant.rules().display();
    List<String> listed =
        Games.moves(match).stream().map(move -> display.write(entry.read(move).state())).toList();
    Set<String> entered = new HashSet<>();
    Set<String> seen = new HashSet<>();
    Deque<PartTurn> pending = new ArrayDeque<>(entry.start().continuations());
    while (!pending.isEmpty()) {
      PartTurn turn = pending.pop();
      String position = display.write(turn.state());
      List<Action> actions = turn.actions();
      if (seen.add(position + actions.get(0).from() + " " + actions.get(actions.size() - 1).to())) {
        if (turn.mayEnd()) {
          entered.add(position);
        }
        pending.addAll(turn.continuations());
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
