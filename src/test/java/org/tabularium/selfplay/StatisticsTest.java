package org.tabularium.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
  private static final List<String> SIDES = List.of("Light", "Dark");

  @ParameterizedTest
  @CsvSource({
    "81, 263, 0.2553, 0.3662, 31% (25–37)",
    "15, 148, 0.0624, 0.1605, 10% (6–17)",
    "0, 20, 0, 0.1611, 0% (0–17)",
    "1, 29, 0.0061, 0.1718, 3% (0–18)",
    "194, 400, 0.4364, 0.5339, 48% (43–54)",
    "206, 400, 0.4661, 0.5636, 52% (46–57)",
    "399, 400, 0.986, 0.9996, >99% (98–100)"
  })
  void intervalsAreWilsons(int count, int total, double low, double high, String written) {
    assertThat(Share.of(count, total))
        .extracting(Share::low, Share::high, Share::withInterval)
        .containsExactly(low, high, written);
  }

  @Test
  void lengthsHaveTheirPercentiles() {
    assertThat(Length.of(IntStream.rangeClosed(1, 20).map(turns -> 21 - turns).toArray()))
        .isEqualTo(new Length(10.5, 5.9161, 1, 2, 10, 18, 20));
    assertThat(Length.of(new int[] {7})).isEqualTo(new Length(7, 0, 7, 7, 7, 7, 7));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          55 | 45 |  0 |  0 | ''
          79 | 21 |  0 |  0 | ''
          20 | 80 |  0 |  0 | perhaps lopsided
          99 |  1 |  0 | 90 | lopsided, over at once
          10 |  0 | 90 |  0 | mostly drawn
          45 |  0 | 55 |  0 | lopsided, perhaps mostly drawn
          25 | 25 | 50 | 50 | ''
           2 |  0 |  0 |  0 | perhaps lopsided
          """)
  void flagsAreRaisedAtTheirThresholds(int first, int second, int draws, int brief, String flags) {
    int games = first + second + draws;
    List<Flag> raised =
        Flag.raised(
            SIDES,
            List.of(Share.of(first, games), Share.of(second, games)),
            Share.of(draws, games),
            Share.of(brief, games));
    assertThat(String.join(", ", raised.stream().map(Flag::words).toList())).isEqualTo(flags);
  }

  @Test
  void aDifferenceIsNamedOnlyBeyondNoise() {
    Result baseline = result(40, 40, 20, 50);
    assertThat(difference(baseline, result(46, 36, 18, 52)))
        .isEqualTo(
            new Difference(
                true,
                true,
                "The difference in wins and draws is within noise. So is that in average length."));
    assertThat(difference(baseline, result(70, 15, 15, 30)).text())
        .isEqualTo(
            "Wins for Light rise from 40% to 70% and wins for Dark fall from 40% to 15%. Games are"
                + " shorter: 30 turns on average, against 50.");
    assertThat(difference(result(2, 0, 0, 10), result(0, 2, 0, 90)))
        .extracting(Difference::lengthWithinNoise, Difference::text)
        .containsExactly(
            null,
            "The difference in wins and draws is within noise. There are too few games to compare"
                + " lengths.");
  }

  @Test
  void equalReadingsAreToldApartAboutOnceInTwenty() {
    var random = new SplittableRandom(1);
    long alarms =
        IntStream.range(0, 4000)
            .filter(i -> !difference(drawnByLot(random), drawnByLot(random)).resultsWithinNoise())
            .count();
    assertThat(alarms).isBetween(120L, 240L);
  }

  private static Result drawnByLot(SplittableRandom random) {
    int[] counts = new int[3];
    random.ints(100, 0, 3).forEach(outcome -> counts[outcome]++);
    return result(counts[0], counts[1], counts[2], 50);
  }

  private static Difference difference(Result baseline, Result other) {
    return Difference.between(baseline, SIDES, other.shares(), other.length());
  }

  private static Result result(int first, int second, int draws, int turns) {
    int games = first + second + draws;
    return new Result(
        "",
        null,
        Map.of(),
        games,
        games,
        List.of(Share.of(first, games), Share.of(second, games)),
        Share.of(draws, games),
        new Length(turns, 10, 1, 1, turns, 99, 99),
        1,
        List.of(),
        List.of(),
        null);
  }
}
