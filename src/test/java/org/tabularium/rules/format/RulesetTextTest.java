package org.tabularium.rules.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.rules.Games;
import org.tabularium.text.BundledData;

class RulesetTextTest {
  @Test
  void anyBundledGameCanBeBorrowedAndThenClaimsNoEvidenceOrAuthor() {
    for (String id : BundledRulesets.ids()) {
      Ruleset model = BundledRulesets.read(id);
      String yaml =
          RulesetText.borrowing(
              model,
              BundledData.text(BundledRulesets.path(id)),
              Map.of("id", "mine", "name", "No: #1"));
      Ruleset mine = RulesetReader.read(id, yaml);
      assertThat(mine.name()).isEqualTo("No: #1");
      assertThat(mine.heading().author()).isNull();
      assertThat(mine.clauses())
          .allMatch(
              clause -> clause.basis() == Basis.CONJECTURED && clause.like().equals(List.of(id)));
      assertThat(Games.nextPositions(Games.start(mine.defaults())))
          .isEqualTo(Games.nextPositions(Games.start(model.defaults())));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "he said: \"hop\" # twice",
        "- no",
        "null",
        "{a: [b",
        "it's 𓏠 \\n",
        "*men &c.",
        "007",
        "$5"
      })
  void anyWordsStayTheSameWordsInTheFile(String words) {
    String yaml = "# 𓏠 stays\n" + BundledData.text("rulesets/tapatan.yaml");
    var quote = new Quote("my.1", "content", words, null, 0);
    String changed = RulesetText.quoting(yaml, 2, quote, Basis.ATTESTED);
    assertThat(changed).startsWith(yaml.substring(0, yaml.indexOf("clauses:")));
    Clause clause = RulesetReader.read("mine", changed).clauses().get(1);
    assertThat(clause.basis()).isEqualTo(Basis.ATTESTED);
    assertThat(clause.quotes()).map(Quote::text).containsExactly(words);
  }
}
