package org.tabularium.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.BundledData;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** Where one of these fails after a change, run scripts/compare-packaged-games. */
class BundledComparisonsTest {
  private static final String HUNT = "rongmei-naga-hunt-game";

  private static Map<String, Comparison> runs(String id) {
    return BundledComparisons.of(Sha256.of(BundledData.text(BundledRulesets.path(id))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mao-naga-tiger-game",
        "manipur-capturing-game",
        "rongmei-naga-capturing-game",
        "rongmei-naga-alignment-game",
        HUNT,
        "jum-ping"
      })
  void eachFoundingGameHasResultsThatThisProgramWouldGive(String id) {
    assertThat(runs(id).keySet()).contains("stronger");
    hasResultsThatThisProgramWouldGive(id);
  }

  @ParameterizedTest
  @MethodSource("org.tabularium.rules.track.RandomRacesTest#races")
  void hasResultsThatThisProgramWouldGive(String id) {
    Ruleset ruleset = BundledRulesets.read(id);
    assertThat(runs(id).keySet()).startsWith("standard");
    for (Comparison run : runs(id).values()) {
      assertThat(run.version()).isEqualTo(ruleset.version());
      assertThat(run.method().player()).isEqualTo(Method.PLAYER);
      assertThat(run.readings())
          .extracting(Result::options)
          .isEqualTo(Plan.of(ruleset, run.varied(), run.fixed(), run.method()).readings());
      run.readings().forEach(result -> replay(ruleset.variant(result.options()), result));
    }
    Comparison standard = runs(id).get("standard");
    for (Result result : standard.readings()) {
      Result.Sample sample = result.endings().get(0).sample();
      var worker =
          new Worker(ruleset.variant(result.options()).rules(), standard.method(), () -> {});
      assertThat(String.join(",", worker.moves(sample.game()))).isEqualTo(sample.moves());
    }
  }

  private static void replay(Variant variant, Result result) {
    assertThat(result.endings().stream().mapToInt(Result.Ending::count).sum())
        .isEqualTo(result.games());
    for (Result.Ending ending : result.endings()) {
      Match match = Games.play(Games.start(variant), ending.sample().moves().split(",", -1));
      assertThat(
              match.outcome() == null
                  ? "Counted as a draw: stopped after "
                      + Words.count(ending.sample().turns(), "turn")
                  : variant.rules().display().describe(match.outcome()))
          .isEqualTo(ending.text());
    }
  }

  @Test
  void aWholeReadingRepeatsToTheDigit() {
    Comparison shipped = runs(HUNT).get("standard");
    Ruleset ruleset = BundledRulesets.read(HUNT);
    var baselineOnly =
        new Plan(
            ruleset, List.of(), Map.of(), List.of(ruleset.defaults().choices()), shipped.method());
    assertThat(new SelfPlay(baselineOnly, 2, played -> {}).run("").readings().get(0))
        .isEqualTo(shipped.readings().get(0));
  }

  @Test
  void theHuntsDefaultIsAContestAndSaysWhyItWasChosen() {
    List<Result> readings = runs(HUNT).get("standard").readings();
    assertThat(readings.get(0).flags()).isEmpty();
    assertThat(readings)
        .filteredOn(result -> result.label().equals("kills=all"))
        .flatMap(Result::flags)
        .extracting(Flag::words)
        .contains("lopsided");
    assertThat(Games.variant(HUNT).clauses())
        .anyMatch(
            clause ->
                String.valueOf(clause.because())
                    .contains("chosen for play, and not from evidence"));
  }

  @Test
  void everyFileIsReadWhole() {
    assertThat(BundledData.list("comparisons"))
        .isNotEmpty()
        .allSatisfy(
            path ->
                assertThat(Comparison.read(BundledData.text(path)).json())
                    .isEqualTo(BundledData.text(path)));
  }
}
