package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A sowing game, through the API and through pages without JavaScript. */
@QuarkusTest
class SowingPlayTest {
  private static final String OWARE = "/api/v1/rulesets/oware/position";

  private static JsonPath get(String path, int status) {
    return given().get(path).then().statusCode(status).extract().jsonPath();
  }

  private static Document page(String path) {
    return Jsoup.parse(given().get(path).then().statusCode(200).extract().asString());
  }

  @Test
  void aPositionSaysWhereEachLastSeedFallsAndHowTheLastTurnWent() {
    String start = OWARE + "?start=f1*2 e2 f2*4 / 20 21";
    assertThat(get(start, 200).getString("next.collect { [it.from, it.to, it.captures] }"))
        .isEqualTo("[[f1, e2, e2]]");
    JsonPath after = get(start + "&moves=f1", 200);
    assertThat(after.getString("position")).isEqualTo("f2*5 / 22 21");
    assertThat(after.getString("transfers.collect { [it.kind, it.count, it.to] }"))
        .isEqualTo("[[lift, 2, []], [sow, 2, [f2, e2]], [take, 2, [off1]]]");
    assertThat(after.getString("history[0].text")).contains("South takes 2 seeds from e2");
  }

  @Test
  void aRefusalNamesItsClause() {
    assertThat(get(OWARE + "?start=a1 f1 / 23 23&moves=a1", 400).getString("clause.text"))
        .startsWith("A side whose enemy has no seeds must sow");
  }

  @Test
  void withoutJavaScriptEachMoveIsALink() {
    assertThat(page("/play/oware?moves=c1").select("a[href*='moves=c1,']").eachText())
        .contains("a2", "b2", "c2", "d2", "e2", "f2");
  }

  @ParameterizedTest
  @MethodSource("org.tabularium.rules.sowing.RandomSowingTest#rulesets")
  void everyGameHasAPageAndPicturesThatAreXml(String id) throws Exception {
    assertThat(page("/play/" + id).select(".point .seeds")).isNotEmpty();
    for (String picture : new String[] {"board.svg", "thumbnail.svg"}) {
      assertThat(
              DocumentBuilderFactory.newInstance()
                  .newDocumentBuilder()
                  .parse(given().get("/play/" + id + "/" + picture).asInputStream())
                  .getDocumentElement()
                  .getTagName())
          .isEqualTo("svg");
    }
  }

  @Test
  void theNearestRelativeSaysWhatDiffers() {
    assertThat(page("/games/woli").select(".relatives li").eachText())
        .anyMatch(
            relative ->
                relative.contains("As Oware, but there are 72 seeds; sowing goes clockwise."));
  }

  @Test
  void theHomePageOfANewArchiveShowsTheGamesWhoseRecordsItHolds() {
    assertThat(page("/").select(".card .hint").eachText())
        .hasSize(6)
        .allMatch(hint -> hint.contains(" record"));
  }

  @Test
  void theListOfGamesIsByFamily() {
    Document games = page("/games");
    assertThat(games.select("main nav a").eachText()).contains("Hunt", "Race", "Sowing");
    assertThat(games.select("h2:containsOwn(Sowing) + ul .card-name").eachText())
        .contains("Oware", "Mweso")
        .doesNotContain("Senet");
  }
}
