package org.tabularium.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.Allocation;
import org.tabularium.rules.Games;
import org.tabularium.rules.Rules;
import org.tabularium.rules.format.BundledRulesets;

class SelfPlayTest {
  private static final String HUNT = "rongmei-naga-hunt-game";
  private static final Method QUICK = Method.of(20, 1, 4_000);

  private static Plan plan(String id, Method method, Map<String, String> fixed, String... vary) {
    return Plan.of(BundledRulesets.read(id), List.of(vary), fixed, method);
  }

  private static Comparison run(Plan plan, int threads) {
    return new SelfPlay(plan, threads, played -> {}).run("digest");
  }

  private static List<String> labels(Plan plan) {
    return plan.readings().stream().map(plan::label).toList();
  }

  @Test
  void optionsChangeOneAtATimeAndNamedReadingsFollow() {
    assertThat(labels(plan(HUNT, QUICK, Map.of())))
        .containsExactly(
            "default",
            "tigers=2",
            "men=8",
            "men=6",
            "setup=placed",
            "kills=all",
            "setup=placed, kills=all");
    assertThat(labels(plan("tapatan", QUICK, Map.of()))).containsExactly("default");
  }

  @Test
  void aFixedOptionMovesTheBaselineAndStaysPut() {
    Plan plan = plan(HUNT, QUICK, Map.of("men", "8"));
    assertThat(labels(plan)).containsExactly("men=8", "tigers=2", "setup=placed", "kills=all");
    assertThat(plan.readings()).allMatch(reading -> reading.get("men").equals("8"));
  }

  @Test
  void variedOptionsAreCombinedWithTheBaselineFirst() {
    assertThat(labels(plan(HUNT, QUICK, Map.of("tigers", "2"), "kills", "tigers", "kills")))
        .containsExactly(
            "tigers=2, kills=3", "tigers=1, kills=3", "tigers=1, kills=all", "tigers=2, kills=all");
  }

  @Test
  void aSeedRepeatsARunOnAnyNumberOfThreads() {
    Plan plan = plan(HUNT, QUICK, Map.of(), "men");
    assertThat(run(plan, 3).json()).isEqualTo(run(plan, 1).json());
  }

  @Test
  void aReadingPlaysAlikeInAnyCompany() {
    Result alone = run(plan(HUNT, QUICK, Map.of(), "kills"), 2).readings().get(1);
    Result amongOthers = run(plan(HUNT, QUICK, Map.of(), "tigers", "kills"), 2).readings().get(1);
    assertThat(alone).usingRecursiveComparison().ignoringFields("label").isEqualTo(amongOthers);
  }

  @Test
  void neighbouringSeedsShareNoGames() {
    Rules rules = Games.variant("baghchal").rules();
    List<Long> games = new ArrayList<>();
    for (int seed = 1; seed <= 3; seed++) {
      var worker = new Worker(rules, Method.of(5, seed, 1_000), () -> {});
      IntStream.rangeClosed(1, 5).forEach(game -> games.add(worker.play(game).fingerprint()));
    }
    assertThat(games).hasSize(15).doesNotHaveDuplicates();
  }

  @Test
  void aGameThatOutlastsTheLimitIsCutOffAndCountedAsADraw() {
    var method = new Method(4, 1, 1_000, 0, 6, Method.PLAYER);
    Result result = run(plan("baghchal", method, Map.of()), 1).readings().get(0);
    assertThat(result.draws().count()).isEqualTo(4);
    assertThat(result.endings())
        .singleElement()
        .extracting(Result.Ending::mechanism, Result.Ending::winner, Result.Ending::text)
        .containsExactly("cut-off", 0, "Counted as a draw: stopped after 6 turns");
  }

  @Test
  void choicesAreTheLegalTurnsThatThereWere() {
    var twoTurns = new Method(3, 1, 1_000, 0, 2, Method.PLAYER);
    assertThat(run(plan("tapatan", twoTurns, Map.of()), 1).readings().get(0).choicesPerTurn())
        .isEqualTo((9 + 8) / 2.0);
  }

  @Test
  void aWatcherSeesEachGameAndCanEndTheRun() {
    var seen = new AtomicLong();
    var watcher =
        new SelfPlay.Watcher() {
          @Override
          public void checkpoint() {
            if (seen.get() >= 25) {
              throw new CancellationException();
            }
          }

          @Override
          public void played(long games) {
            seen.set(games);
          }
        };
    assertThatThrownBy(() -> new SelfPlay(plan(HUNT, QUICK, Map.of()), 2, watcher).run("digest"))
        .isInstanceOf(CancellationException.class);
    assertThat(seen.get()).isBetween(25L, 26L);
  }

  static List<String> rulesets() {
    return BundledRulesets.ids();
  }

  /** The first playing lets the lists grow to their size. What is left is a seed and a record. */
  @ParameterizedTest
  @MethodSource("rulesets")
  void noTurnAllocates(String id) {
    var worker = new Worker(Games.variant(id).rules(), QUICK, () -> {});
    worker.play(1);
    assertThat(Allocation.during(() -> worker.play(1))).isLessThan(200);
  }
}
