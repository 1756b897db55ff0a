package org.tabularium.curation.forms;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabularium.curation.threeway.Run;

class FieldDiffTest {
  @Test
  void theRunsOfAnyComparisonSpellBothTexts() {
    List<String> pieces = List.of("tiger", "men", " ", " ", "\n", "虎", "é", ",", "\uD83D\uDE00");
    var random = new SplittableRandom(6);
    for (int length : IntStream.concat(random.ints(300, 0, 30), IntStream.of(12_000)).toArray()) {
      String before =
          random.ints(length, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      String after = random.ints(length, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      List<Run> runs = FieldDiff.of("", before, after).runs();
      assertThat(runs.stream().filter(run -> !run.added()).map(Run::text).collect(joining()))
          .isEqualTo(before);
      assertThat(runs.stream().filter(run -> !run.removed()).map(Run::text).collect(joining()))
          .isEqualTo(after);
    }
  }
}
