package org.tabularium.rules.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.rules.Action;
import org.tabularium.rules.Board;
import org.tabularium.rules.Display;
import org.tabularium.rules.Games;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.State;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;

/**
 * Seeded random games, of every bundled ruleset in every combination of options and of made-up
 * ones.
 */
class RandomGamesTest {
  private static final int LONGEST_GAME = 20_000;

  /** Later turns are played without being entered, which is many times quicker. */
  private static final int TURNS_ENTERED = 60;

  private static final int TURNS_BETWEEN_FULL_CHECKS = 17;
  private static final int MOST_LINKS_FOLLOWED = 60;
  private static final int MADE_UP_ON_EACH_BOARD = 40;

  static List<String> rulesets() {
    return BundledRulesets.ids().stream()
        .filter(id -> Games.variant(id).rules() instanceof PieceRules)
        .toList();
  }

  static Stream<String> boards() {
    return Stream.concat(
        ListersTest.boards().stream(), Stream.of("{grid: {from: a1, to: i9, diagonals: crosses}}"));
  }

  @ParameterizedTest
  @MethodSource("rulesets")
  void piecesAreConservedMovesParseAndEveryGameEnds(String id) {
    Ruleset ruleset = BundledRulesets.read(id);
    var random = new SplittableRandom(id.hashCode());
    for (Map<String, String> options : ruleset.combinations()) {
      for (int game = 0; game < Math.max(1, 4 / ruleset.combinations().size()); game++) {
        Variant variant = ruleset.variant(options);
        PieceMatch match = (PieceMatch) Games.start(variant);
        for (int played = 0; match.outcome() == null; played++) {
          assertThat(played).as("the length of a game of %s", options).isLessThan(LONGEST_GAME);
          if (played < TURNS_ENTERED || random.nextInt(TURNS_BETWEEN_FULL_CHECKS) == 0) {
            enterOne(variant, match, random.nextInt(TURNS_BETWEEN_FULL_CHECKS) == 0, random);
          } else {
            match.play(match.turns().draw(random));
          }
        }
        assertThat(variant.clauseFor(match.outcome().ending(), match.outcome().side()))
            .as("the clause of the ending")
            .isPresent();
        assertThat(Games.result(match)).matches("(Win|Draw).*: .*");
      }
    }
  }

  @ParameterizedTest(name = "board {index}")
  @MethodSource("boards")
  void anyMixtureOfKeysIsListedAsItIsEntered(String board) {
    var rules = new MadeUpRules(board, board.length());
    var random = new SplittableRandom(1);
    for (int i = 0; i < MADE_UP_ON_EACH_BOARD; i++) {
      Variant variant = rules.any();
      PieceMatch match = (PieceMatch) Games.start(variant);
      for (int played = 0; played < 16 && match.outcome() == null; played++) {
        enterOne(variant, match, played % 3 == 0, random);
      }
    }
  }

  static List<String> clauses(Variant variant) {
    return variant.clauses().stream().map(Clause::text).toList();
  }

  private static void enterOne(
      Variant variant, PieceMatch match, boolean checksAll, SplittableRandom random) {
    if (checksAll && match.turns().listed().links() < MOST_LINKS_FOLLOWED) {
      checkListingAgainstEntry(variant, match);
      checkRefusals(variant, match, random);
    }
    Army army = match.rules().army(match.state().toMove());
    Army enemy = match.rules().army(1 - army.side);
    int own = match.state().remaining(army.side);
    var entry = match.entry();
    int chosen = random.nextInt(match.turns().size());
    int left = match.state().remaining(enemy.side) - match.turns().captures(chosen);
    Outcome foreseen = match.outcomeAfter(chosen);
    State next = match.after(chosen);
    String move = entry.write(chosen);
    String where = move + " at " + Games.position(match) + " under " + clauses(variant);
    assertThat(entry.read(move).play()).as(where).startsWith(army.player().name());
    assertThat(match.state().key()).as(where).isEqualTo(next.key());
    assertThat(match.outcome()).as(where).isEqualTo(foreseen);
    boolean mayLoseOne =
        army.anyKind(kind -> kind.promotions().stream().anyMatch(Promotion::otherwiseLost));
    assertThat(match.state().remaining(army.side))
        .as(where)
        .isBetween(own - (mayLoseOne ? 1 : 0), own);
    boolean royalIsShown = enemy.royalty != null && enemy.royalty.isLost(match.state());
    assertThat(match.state().remaining(enemy.side))
        .as(where)
        .isBetween(enemy.removedWhenHemmed ? 0 : left, left + (royalIsShown ? 1 : 0));
  }

  /** The listing takes short cuts that entry, leg by leg, does not. Both must reach the same. */
  private static void checkListingAgainstEntry(Variant variant, PieceMatch match) {
    var entry = match.entry();
    Display display = variant.rules().display();
    List<String> listed =
        IntStream.range(0, match.turns().size())
            .mapToObj(turn -> result(match, match.after(turn)))
            .toList();
    Set<String> entered = new HashSet<>();
    Set<String> seen = new HashSet<>();
    Deque<PartTurn> pending = new ArrayDeque<>(entry.start().continuations());
    while (!pending.isEmpty()) {
      PartTurn turn = pending.pop();
      if (turn.mayEnd()) {
        entered.add(result(match, match.after(entry.indexOf(turn.move()))));
      }
      if (seen.add(display.write(turn.state()) + shape(turn.actions()))) {
        pending.addAll(turn.continuations());
      }
    }
    boolean removesHemmed = match.rules().army(1 - match.state().toMove()).removedWhenHemmed;
    assertThat(removesHemmed ? listed.stream().distinct().toList() : listed)
        .as("%s at %s", clauses(variant), Games.position(match))
        .containsExactlyInAnyOrderElementsOf(entered);
    assertThat(Games.at(variant, Games.position(match), match.state().toMove() + 1).state().key())
        .as("%s at %s", clauses(variant), Games.position(match))
        .isEqualTo(match.state().key());
  }

  /** What can bear on how a turn goes on, besides the position. */
  private static String shape(List<Action> actions) {
    List<String> visited =
        actions.size() > 4 && actions.stream().allMatch(action -> action.captures() == null)
            ? List.of()
            : actions.stream().map(action -> action.to() + "").sorted().distinct().toList();
    return actions.get(actions.size() - 1) + " " + visited;
  }

  private static String result(PieceMatch match, State state) {
    return match.rules().display().write(state) + " with " + state.toMove() + " to move";
  }

  /** Whatever is typed is played or refused, and a refusal for a rule finds its clause. */
  private static void checkRefusals(Variant variant, PieceMatch match, SplittableRandom random) {
    Board board = match.rules().board();
    var entry = match.entry();
    for (int i = 0; i < 12; i++) {
      String legal = entry.write(random.nextInt(match.turns().size()));
      String point = board.name(random.nextInt(board.size()));
      String sign = List.of("-", "x", ":").get(random.nextInt(3));
      String move =
          List.of(legal + sign + point, legal.split("[-x:]", -1)[0] + sign + point, point)
              .get(random.nextInt(3));
      try {
        assertThat(entry.read(move).mayEnd()).isTrue();
      } catch (IllegalMove refused) {
        assertThat(refused.reason()).doesNotContain("null");
        assertThat(refused.mechanism() == null || variant.clauseAgainst(refused).isPresent())
            .as("%s at %s under %s", refused.reason(), Games.position(match), clauses(variant))
            .isTrue();
      }
    }
  }
}
