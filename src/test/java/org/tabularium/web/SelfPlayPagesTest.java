package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.selfplay.Comparison;
import org.tabularium.text.BundledData;

@QuarkusTest
class SelfPlayPagesTest extends Curating {
  private static final String HUNT = "rongmei-naga-hunt-game";
  private static final String FORM = "/curate/self-play/new/";

  @Test
  void aVisitorGoesFromTheBoardToResultsAndReplaysEachSample() {
    Visitor.Shown page =
        stranger.open(
            stranger.open("/play/" + HUNT).page().expectFirst("#options p a").attr("href"));
    assertThat(page.text("#caveat")).contains("not whether it is the historical one");
    assertThat(page.text("#reading-6"))
        .contains("kills=all", "How many men must be killed", "lopsided", "wins for Tigers fall");
    assertThat(page.page().select("#figures tbody tr")).hasSize(7);
    assertThat(page.text("#reading-1 .stronger"))
        .matches("With a stronger player: People \\d+%.* of 100 games.*");
    assertThat(page.text("#command"))
        .isEqualTo("tabularium rules compare " + HUNT + " --games 400 --seed 1 --effort 50000");
    List<Element> endings = page.page().select("#reading-3 .endings li > span:last-child");
    assertThat(endings).hasSizeGreaterThan(2);
    for (Element ending : endings) {
      String link = ending.expectFirst("a").attr("href");
      assertThat(json(link.replace("/play/", "/rulesets/").replace("?", "/position?")).prettify())
          .contains(ending.ownText().strip());
    }
  }

  @Test
  void theDownloadsHoldWhatThePageShows() {
    Visitor.Shown page = stranger.open("/play/" + HUNT + "/compare?run=combined");
    var sheet = given().urlEncodingEnabled(false).get(page.page().expectFirst("#csv").attr("href"));
    assertThat(sheet.header("Content-Disposition")).contains(HUNT + "-v2-self-play-combined.csv");
    Comparison run =
        Comparison.read(
            given().get("/api/v1/rulesets/" + HUNT + "/comparisons/combined").asString());
    assertThat(sheet.asString().lines())
        .hasSize(25)
        .element(1)
        .asString()
        .contains(",People," + run.readings().get(0).wins().get(0).count() + ",");
    assertThat(page.text("#figures tbody tr:first-child"))
        .contains(run.readings().get(0).wins().get(0).withInterval());
  }

  @Test
  void resultsBelongToOneVersion() {
    assertThat(stranger.open("/play/" + HUNT + "/compare?v=1").text("main"))
        .contains("has not yet played", "version 2");
    assertThat(stranger.open("/play/" + HUNT + "/compare?v=1&run=standard").status())
        .isEqualTo(404);
    assertThat(stranger.open("/play/nothing/compare").status()).isEqualTo(404);
    assertThat(json("/rulesets/" + HUNT + "?v=1").prettify()).contains("lose when all the men");
  }

  @Test
  void aCuratorsRunIsShownToAllUntilItIsRemoved() {
    Visitor.Shown results =
        bo.awaited(
            bo.open(FORM + HUNT)
                .set("option-men", "*")
                .set("option-kills", "all")
                .set("games", "5")
                .set("effort", "2,000")
                .send());
    Visitor.Shown seen = stranger.open(results.path());
    assertThat(seen.page().select("#figures tbody th").eachText())
        .containsExactly("men=10", "men=8", "men=6");
    assertThat(seen.text("#command"))
        .endsWith("--vary men -o kills=all --games 5 --seed 1 --effort 2000");
    assertThat(seen.text(".runs")).contains("by bo");
    assertThat(seen.page().select("main form")).isEmpty();
    assertThat(stranger.open("/play/" + HUNT + "/compare").text("#command"))
        .contains("--games 400");

    assertThat(results.send().text(".runs")).doesNotContain("by bo");
    assertThat(stranger.open(results.path()).status()).isEqualTo(404);
  }

  @Test
  void runsWaitTheirTurnAndACancelledOneLeavesNothing() {
    Visitor.Shown form =
        bo.open(FORM + "peralikatuma").set("games", "10000").set("effort", "2000000");
    Visitor.Shown endless = form.send();
    assertThat(endless.text("#progress")).contains("of 10,000 games");
    assertThat(endless.response().header("Refresh")).isNotNull();
    assertThat(form.send().path()).as("a second press").isEqualTo(endless.path());

    Visitor.Shown waiting = bo.open(FORM + "tapatan").set("games", "2").send();
    assertThat(waiting.text("#progress")).isEqualTo("Waiting behind 1 other run.");
    assertThat(ada.open("/curate/self-play").page().select(".revisions li")).hasSize(2);
    assertThat(json("/rulesets/tapatan/suggestion").getString("move")).isNotEmpty();

    assertThat(endless.send().text("#progress")).startsWith("Cancelled");
    assertThat(bo.awaited(waiting).text("#summary")).contains("2 times", "So few games");
    assertThat(json("/rulesets/peralikatuma/comparisons").getList("")).isEmpty();
  }

  @Test
  void aMistakeInTheFormIsNamedAndNothingTypedIsLost() {
    Visitor.Shown refused = bo.open(FORM + HUNT).set("option-men", "*").set("games", "many").send();
    assertThat(refused.status()).isEqualTo(400);
    assertThat(refused.text(".trouble")).contains("games must be a whole number from 1 to 10000");
    assertThat(refused.value("games")).isEqualTo("many");
    assertThat(refused.page().select("[name=option-men] [selected]").val()).isEqualTo("*");
  }

  @Test
  void aChangedRulesetHasNoResultsUntilItIsPlayedAndItsNamesStayText() {
    String id = "rongmei-naga-alignment-game";
    String yaml =
        BundledData.text(BundledRulesets.path(id))
            .replace("light: {", "light: {name: \"=<i>x</i>\", ");
    assertThat(
            bo.open("/curate/ruleset?id=" + id)
                .set("yaml", yaml)
                .set("reason", "A test")
                .press("publish")
                .path())
        .isEqualTo("/play/" + id + "?v=2");
    assertThat(stranger.open("/play/" + id + "/compare").text("main"))
        .contains("has not yet played");
    assertThat(stranger.open("/play/" + id + "/compare?v=1").text(".caveat")).contains("version 2");

    Visitor.Shown results =
        bo.awaited(bo.open(FORM + id).set("games", "1").set("effort", "1000").send());
    assertThat(results.text("#wins .legend")).contains("=<i>x</i>");
    assertThat(results.page().select("main i")).isEmpty();
    assertThat(results.text("#command")).contains(id + ".yaml");
    assertThat(
            given()
                .urlEncodingEnabled(false)
                .get(results.page().expectFirst("#csv").attr("href"))
                .asString())
        .contains(",\"'=<i>x</i>\",");
  }
}
