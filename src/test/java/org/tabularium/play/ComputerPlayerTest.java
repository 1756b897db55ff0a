package org.tabularium.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.Rules;
import org.tabularium.rules.format.BundledRulesets;

class ComputerPlayerTest {
  /** Even the top level draws most games of these against random play. */
  private static final List<String> DRAWISH = List.of("komikan", "pong-hau-ki");

  private static String choice(Match match, Level level, long seed) {
    return match
        .entry()
        .write(
            new ComputerPlayer(match.rules(), level, new SplittableRandom(seed))
                .choose(match, () -> false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mao-naga-tiger-game | b2 c3 d2 / a1 / 0 0    | 1 | d2-e1
          mao-naga-tiger-game | b5 / a5 e9 / 0 0       | 2 | a5xc5
          tapatan             | a1 b1 / a3 b3 / 1 1    | 1 | c1
          tapatan             | a1 b1 / b2 / 1 2       | 2 | c1
          peralikatuma        | c3 / d3 f3 g4 / 0 0    | 1 | c3xe3xg3xg5
          """)
  void takesAWinAndStopsALoss(String id, String position, int toMove, String move) {
    for (Level level : List.of(Level.MEDIUM, Level.HARD)) {
      assertThat(choice(Games.at(Games.variant(id), position, toMove), level, 1)).isEqualTo(move);
    }
  }

  @Test
  void withNoEffortAtAllItStillTakesAWinInOne() {
    Match match = Games.at(Games.variant("mao-naga-tiger-game"), "b2 c3 d2 / a1 / 0 0", 1);
    for (int seed = 0; seed < 10; seed++) {
      var player = new ComputerPlayer(match.rules(), Budget.of(0, 0), new SplittableRandom(seed));
      assertThat(match.entry().write(player.choose(match, () -> false))).isEqualTo("d2-e1");
    }
  }

  @Test
  void doesNotFinishARaceThatItWouldLose() {
    assertThat(choice(Games.at(Games.variant("jum-ping"), "i9 / e5 h1 / 0 0", 1), Level.HARD, 1))
        .doesNotEndWith("10");
  }

  @Test
  void aSeedRepeatsItsGames() {
    Rules rules = Games.variant("baghchal").rules();
    Trial first = Trial.againstRandom(rules, 0, Level.EASY, 30, 7);
    assertThat(Trial.againstRandom(rules, 0, Level.EASY, 30, 7))
        .usingRecursiveComparison()
        .ignoringFields("slowest")
        .isEqualTo(first);
  }

  @Test
  void whenTimeIsUpItStillAnswers() {
    Match match = Games.start(Games.variant("mao-naga-tiger-game", "chain=yes", "first=tigers"));
    var looks = new AtomicInteger();
    int turn =
        new ComputerPlayer(match.rules(), Level.HARD, new SplittableRandom(1))
            .choose(match, () -> looks.incrementAndGet() > 0);
    assertThat(looks).hasValue(1);
    assertThat(match.turns().captures(turn)).isPositive();
  }

  static List<String> rulesets() {
    return BundledRulesets.ids().stream()
        .filter(id -> !Games.variant(id).rules().hasChance() && !DRAWISH.contains(id))
        .toList();
  }

  @Test
  void evenTheMiddleLevelWinsFourGamesOfUrInFive() {
    Rules rules = Games.variant("royal-game-of-ur-finkel").rules();
    assertThat(
            Trial.againstRandom(rules, 0, Level.MEDIUM, 50, 1).wins()
                + Trial.againstRandom(rules, 1, Level.MEDIUM, 50, 2).wins())
        .isGreaterThanOrEqualTo(80);
  }

  @ParameterizedTest
  @CsvSource({"senet-kendall, 0", "senet-piccione, 1", "backgammon, 1", "pachisi, 0"})
  void itOutplaysRandomPlayWithSavedDividedAndSeveralThrowsAndWithAPartner(String id, int team) {
    assertThat(Trial.againstRandom(Games.variant(id).rules(), team, Level.MEDIUM, 6, 1).wins())
        .isGreaterThan(4);
  }

  @Test
  void itWeighsTheThrowsToComeAndChoosesNone() {
    Match match = Games.at(Games.variant("royal-game-of-ur-finkel"), "a2 f2 / h2 / 0 3", 1);
    assertThatThrownBy(() -> choice(match, Level.HARD, 1))
        .isInstanceOf(IllegalStateException.class);
    assertThat(choice(Games.play(match, "2"), Level.HARD, 1)).isEqualTo("f2xh2");
  }

  @ParameterizedTest
  @FieldSource("DRAWISH")
  void theMiddleLevelNeverLosesADrawishGameToRandomPlay(String id) {
    for (int side = 0; side < 2; side++) {
      assertThat(Trial.againstRandom(Games.variant(id).rules(), side, Level.MEDIUM, 20, 1).losses())
          .isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({"tablut-linnaeus, 0", "tablut-linnaeus, 1", "english-draughts, 1", "shatranj, 0"})
  void theTopLevelFinishesOffRandomPlay(String id, int side) {
    assertThat(Trial.againstRandom(Games.variant(id).rules(), side, Level.HARD, 2, 1).wins())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("rulesets")
  void evenTheMiddleLevelOutscoresRandomPlay(String id) {
    Rules rules = Games.variant(id).rules();
    assertThat(
            Trial.againstRandom(rules, 0, Level.MEDIUM, 3, 1).score()
                + Trial.againstRandom(rules, 1, Level.MEDIUM, 3, 2).score())
        .as(id)
        .isGreaterThan(1);
  }
}
