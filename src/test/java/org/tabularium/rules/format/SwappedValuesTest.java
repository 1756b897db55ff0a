package org.tabularium.rules.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.statement.InvalidRuleset;
import org.tabularium.text.BundledData;

class SwappedValuesTest {
  @ParameterizedTest
  @CsvSource({"pits:, 400", "kinds:, 80", "custodial, 40"})
  void aFileWithOneValueSwappedIsAGameOrIsRefusedByLine(String key, int rounds) {
    var random = new SplittableRandom(16);
    Pattern value =
        Pattern.compile("(?m)(?<=^ {4}(?!basis|because|quotes)[a-z-]{3,14}: .{0,120})\\b[\\w.+-]+");
    List<String> files =
        BundledRulesets.ids().stream()
            .map(id -> BundledData.text(BundledRulesets.path(id)))
            .filter(yaml -> yaml.contains(key))
            .toList();
    for (int round = 0; round < rounds; round++) {
      String yaml = files.get(random.nextInt(files.size()));
      List<MatchResult> values = value.matcher(yaml).results().toList();
      MatchResult old = values.get(random.nextInt(values.size()));
      String changed =
          yaml.substring(0, old.start())
              + values.get(random.nextInt(values.size())).group()
              + yaml.substring(old.end());
      Throwable thrown = catchThrowable(() -> RulesetReader.check("changed.yaml", changed));
      assertThat(thrown == null ? InvalidRuleset.class : thrown.getClass())
          .as("%s in%n%s", thrown, changed)
          .isEqualTo(InvalidRuleset.class);
    }
  }
}
