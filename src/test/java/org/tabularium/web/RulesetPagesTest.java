package org.tabularium.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;
import org.tabularium.text.BundledData;

@QuarkusTest
class RulesetPagesTest extends Curating {
  @Test
  void aRulesetIsCheckedTriedAndPublished() {
    Visitor.Shown editor = ada.open("/curate/ruleset");
    String yaml = editor.value("yaml");
    Visitor.Shown faulty =
        editor
            .set("yaml", yaml.replace("step: any", "stpe: any"))
            .set("reason", "First")
            .press("publish");
    assertThat(faulty.text(".faults")).contains("Line 22", "did you mean \"step\"");

    String trial =
        faulty.set("yaml", yaml).send().page().select("iframe").attr("src").replace("/embed", "");
    assertThat(json("/rulesets" + trial + "/position?moves=a1").getList("legal")).hasSize(15);
    assertThat(stranger.open("/play/my-game").status()).isEqualTo(404);
    assertThat(faulty.press("publish").path()).isEqualTo("/play/my-game?v=1");
  }

  @Test
  void anUploadBecomesTheNextVersionUnlessSomebodyWasQuicker() {
    String yaml = BundledData.text("rulesets/tapatan.yaml");
    Visitor.Shown his =
        bo.open("/curate/ruleset?id=tapatan")
            .set("yaml", yaml.replace("hand: 3", "hand: 2"))
            .set("reason", "Two");
    Visitor.Shown hers =
        ada.open("/curate/ruleset?id=tapatan")
            .upload(
                "mine.yaml",
                yaml.replace("hand: 3", "hand: 4")
                    .getBytes(java.nio.charset.StandardCharsets.UTF_16));
    assertThat(hers.set("reason", "Four").press("publish").path()).isEqualTo("/play/tapatan?v=2");
    Visitor.Shown conflict = his.press("publish");
    assertThat(conflict.status()).isEqualTo(409);
    assertThat(conflict.tick("[value=mine]").press("publish").path())
        .isEqualTo("/play/tapatan?v=3");
    assertThat(
            Stream.of(1, 2, 3)
                .map(v -> json("/rulesets/tapatan/position?v=" + v).getString("position")))
        .containsExactly("- / - / 3 3", "- / - / 4 4", "- / - / 2 2");
  }
}
