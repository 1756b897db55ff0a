package org.tabularium.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;
import org.tabularium.text.Fingerprint;

/** The words that rules rest on. The records are made up. */
@QuarkusTest
class TracingTest extends Curating {
  private static final String RULESET =
      """
      id: %s
      name: Traced
      evidence: %s
      source: Example 1900
      sides: {light: {}, dark: {}}
      clauses:
        - text: Pieces step.
          basis: attested
          quotes: [content: {length: %d, hash: %s}]
          step: any
        - text: The rest.
          basis: reported
          board: [grid: {from: a1, to: c3}]
          hand: 3
          first: light
          line: 3
          win: line
          blocked: loses
          repetition: 3
        - {text: It was played in winter., basis: reported}
        - {text: The loser pays., basis: reported, played: no}
      """;

  private void publish(String id, String record, String words) {
    Fingerprint print = Fingerprint.of(words);
    String yaml = RULESET.formatted(id, record, print.length(), print.hash());
    Visitor.Shown shown =
        ada.open("/curate/ruleset").set("yaml", yaml).set("reason", "A test").press("publish");
    assertThat(shown.path()).as(shown.text(".faults")).isEqualTo("/play/" + id + "?v=1");
  }

  private void record(String file, String content) {
    sandbox.add(file + ".tsv", "id\ttitle\tcontent\n1\tMade up\t" + content + "\n");
  }

  @Test
  void aFingerprintIsReportedUntilItsRecordComesAndThenShowsItsWords() {
    publish("awaited", "awaited.1", "each man goes one step");
    JsonPath before = json("/rulesets/awaited");
    assertThat(before.getString("clauses[0].basis")).isEqualTo("reported");
    assertThat(before.getString("clauses[0].quotes[0].text")).isNull();
    assertThat(stranger.open("/play/awaited").text("#clause-1 .missing"))
        .contains("awaited.1", "Importing");

    record("awaited", "He wrote: \"At dusk each man  goes one step, and no more.\"");
    JsonPath after = json("/rulesets/awaited");
    assertThat(after.getString("clauses[0].quotes[0].text"))
        .isEqualToNormalizingWhitespace("each man goes one step");
    assertThat(after.getString("summary"))
        .isEqualTo("1 attested, 1 reported, 1 remark, 1 not played");
    assertThat(after.getList("clauses.role"))
        .containsExactly("played", "played", "remark", "not-played");
    assertThat(after.getMap("counts.played")).isEqualTo(Map.of("attested", 1, "reported", 1));

    save("/evidence/awaited.1", "content", "Later he wrote: \"By night each\nman goes one step.\"");
    Visitor.Shown page = stranger.open("/play/awaited");
    assertThat(page.text(".cited")).isEqualTo("each man goes one step");
    assertThat(page.text("#clause-4 .basis")).isEqualTo("not played reported");
  }

  @Test
  void wordsOutsideTheQuotationMarksEarnNoMoreThanSummarised() {
    publish("prose", "prose.1", "men go one step");
    record("prose", "It seems that men go one step, as in \"another game\".");
    assertThat(json("/rulesets/prose").getString("clauses[0].basis")).isEqualTo("summarised");
  }

  @Test
  void aDraftsWordsAreNotShown() {
    record("hidden", "He wrote: \"a secret step\"");
    publish("hidden", "hidden.1", "a secret step");
    Visitor.Shown form =
        ada.open("/curate/evidence/hidden.1").set("status", "draft").set("reason", "A test").send();
    assertThat(form.set("agreed", "on").send().status()).isEqualTo(200);
    assertThat(stranger.open("/evidence/hidden.1").status()).isEqualTo(404);
    for (String path :
        List.of(
            "/play/hidden", "/api/v1/rulesets/hidden", "/compare?ruleset=hidden&ruleset=mylna")) {
      assertThat(stranger.open(path).response().body())
          .contains("Pieces step.")
          .doesNotContain("secret");
    }
  }

  @Test
  void aBundledRulesetNamesTheImportThatWouldBringItsWords() {
    assertThat(stranger.open("/play/baghchal").text("#clause-3"))
        .contains("reported", "DLP.Evidence.755", "database dump");
  }

  @Test
  void aRecordWithNoGameIsReconstructedAndThenOffersItsRuleset() {
    record("nameless", "He wrote: \"Four tigers hop over goats, which try to hem them in.\"");
    String link =
        stranger.open("/evidence/nameless.1").page().expectFirst(".reconstruct a").attr("href");
    Visitor.Shown editor = ada.open(link);
    assertThat(editor.text("#record-text")).contains("Four tigers hop");
    assertThat(editor.value("yaml"))
        .contains("evidence: nameless.1", "capture: hop")
        .doesNotContain("attested");

    publish("nameless", "nameless.1", "tigers hop");
    assertThat(stranger.open("/evidence/nameless.1").text(".reconstruction .play"))
        .isEqualTo("Play Traced");
    assertThat(json("/evidence?playable=true&q=id:nameless").getList("hits.id"))
        .contains("nameless.1");
  }

  @Test
  void senetsFourStandSideBySideWithWhatDiffersMarked() {
    String link =
        stranger
            .open("/games/senet")
            .page()
            .expectFirst("a[href^='/compare?ruleset']")
            .attr("href");
    Visitor.Shown page = stranger.open(link);
    assertThat(page.page().select("thead th")).hasSize(4);
    assertThat(page.page().select(".compared:contains(three rows of ten)"))
        .hasSize(4)
        .noneMatch(rule -> rule.hasClass("apart"));
    assertThat(page.page().select(".compared:contains(waits for a 4)"))
        .isNotEmpty()
        .allMatch(rule -> rule.hasClass("apart"));
    assertThat(page.page().select(".compared")).allMatch(rule -> !rule.select(".basis").isEmpty());
  }

  @Test
  void theTwoTablutsPartOverTheCaptureOfTheKing() {
    Visitor.Shown page = stranger.open("/compare?ruleset=tablut-linnaeus&ruleset=tablut-smith");
    assertThat(page.page().select("#parting td").eachText())
        .satisfiesExactly(
            linnaeus -> assertThat(linnaeus).contains("the king is captured"),
            smith -> assertThat(smith).contains("Swedes to move.").doesNotContain("captur"));
    assertThat(stranger.open(page.page().expectFirst("#parting a").attr("href")).text("#status"))
        .contains("the king is captured");
    assertThat(page.text(".byline")).containsOnlyOnce("differs");
    assertThat(stranger.open("/compare?ruleset=mylna&ruleset=tapatan").page().select("#parting"))
        .isEmpty();
  }

  @Test
  void aComparisonNeedsTwoToFourRulesetsThatExist() {
    assertThat(stranger.open("/compare?ruleset=mylna").text("main")).contains("two to four");
    assertThat(stranger.open("/compare?ruleset=mylna&ruleset=none").status()).isEqualTo(404);
    assertThat(stranger.open("/compare?ruleset=baghchal:1&ruleset=baghchal").text("thead"))
        .isEqualTo("Baghchal version 1 Baghchal version 2");
  }
}
