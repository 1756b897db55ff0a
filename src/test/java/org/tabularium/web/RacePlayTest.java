package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.Sandbox;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.format.Variant;

/** A game of chance, through the API and through pages without JavaScript. */
@QuarkusTest
class RacePlayTest {
  private static final String UR = "/api/v1/rulesets/royal-game-of-ur-finkel";

  @Inject Sandbox sandbox;

  private static JsonPath get(String path, int status) {
    return given().get(path).then().statusCode(status).extract().jsonPath();
  }

  @Test
  void whereAThrowIsDueTheThrowsAreListedWithTheirProbabilities() {
    JsonPath start = get(UR + "/position", 200);
    assertThat(Stream.of("position", "toMove", "chance").map(start::getString))
        .containsExactly("- / - / 7 7", "1", "true");
    assertThat(
            start.getString("legal.collect { [it.move, it.probability * 16 as int, it.chance] }"))
        .isEqualTo("[[0, 1, false], [1, 4, false], [2, 6, false], [3, 4, false], [4, 1, false]]");
  }

  @Test
  void eachMoveSaysWhoActsAfterIt() {
    JsonPath thrown = get(UR + "/position?start=d1 / - / 6 7&moves=3", 200);
    assertThat(thrown.getString("legal.collect { [it.move, it.toMove, it.chance] }"))
        .isEqualTo("[[start-b1, 2, true], [d1-a1, 1, true]]");
    assertThat(thrown.getList("thrown[0].faces.shows")).containsExactly(1, 1, 1, 0);
    assertThat(
            get(UR + "/position?start=g1 / a3 / 0 0&moves=1", 200).getInt("legal[0].result.winner"))
        .isEqualTo(1);
  }

  @Test
  void aSuggestionThrowsWhereAThrowIsDueAndIsNeverCached() {
    Set<String> thrown = new HashSet<>();
    for (int i = 0; i < 60; i++) {
      thrown.add(
          given()
              .get(UR + "/suggestion")
              .then()
              .header("Cache-Control", "no-store")
              .extract()
              .path("move"));
    }
    assertThat(thrown).contains("1", "2", "3").isSubsetOf("0", "1", "2", "3", "4");
  }

  @Test
  void aRefusalNamesItsClause() {
    assertThat(
            get(UR + "/position?start=b2 / d2 / 6 6&moves=2,b2-d2", 400).getString("clause.text"))
        .contains("rosette");
  }

  @Test
  void withoutJavaScriptAThrowIsALinkThatPutsItInTheAddress() {
    String page = given().get("/play/nyout").asString();
    assertThat(page).contains("_throw=yes\">Throw</a>", "Enter 5 (1 in 16)");
    assertThat(
            given()
                .redirects()
                .follow(false)
                .get("/play/nyout?moves=4&_throw=yes")
                .then()
                .statusCode(303)
                .extract()
                .header("Location"))
        .matches("/play/nyout\\?v=1&pieces=4&reward=none&moves=4,[1-5]");
    assertThat(given().get("/play/nyout?moves=2&_throw=yes").asString())
        .contains("Light to move, with 2.", "moves=2,start-a2");
  }

  @Test
  void aVeryLongGameOfSenetFitsInALink() {
    Variant variant = Games.variant("senet-jequier");
    var random = new SplittableRandom(1);
    List<String> moves = new ArrayList<>();
    Match match = Games.start(variant);
    while (moves.size() < 11_000) {
      int turn = match.turns().draw(random);
      // Sticks that only ever fall so that nothing is borne off.
      if (!match.entry().write(turn).endsWith("off")
          && (!match.state().isChance() || leavesAnotherMove(match, turn))) {
        moves.add(match.entry().write(turn));
        match.play(turn);
      }
    }
    String link = "/senet-jequier?moves=" + String.join(",", moves);
    assertThat(given().get("/play" + link).then().statusCode(200).extract().asString())
        .contains(match.entry().status());
    assertThat(get("/api/v1/rulesets" + link.replace("?", "/position?"), 200).getString("position"))
        .isEqualTo(Games.position(match));
  }

  private static boolean leavesAnotherMove(Match match, int thrown) {
    return !Games.moves(match.rules().begin(match.after(thrown))).stream()
        .allMatch(move -> move.endsWith("off"));
  }

  @ParameterizedTest
  @MethodSource("org.tabularium.rules.track.RandomRacesTest#races")
  void everyRaceHasAPageAndADiagramThatIsXml(String id) throws Exception {
    assertThat(given().get("/play/" + id).then().statusCode(200).extract().asString())
        .contains("The route of", "Enter a real throw");
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(given().get("/play/" + id + "/board.svg").asInputStream())
                .getDocumentElement()
                .getTextContent())
        .contains("waiting", "to throw");
  }

  @Test
  void aRecordOffersEveryRivalAndSaysThatItAttestsNoneOfThem() {
    try {
      sandbox.add("finds.csv", "id,title,game,type\nfind-1,A scratched slab,Senet,Artifact\n");
      assertThat(
              given()
                  .get(
                      "/evidence/"
                          + get("/api/v1/evidence?game=senet", 200).getString("hits[0].id"))
                  .asString())
          .contains(
              "This object attests a board or its pieces, and not these rules.",
              "Play one of 4 reconstructions")
          .contains(
              "/play/senet-bell",
              "/play/senet-jequier",
              "/play/senet-kendall",
              "/play/senet-piccione");
      assertThat(given().get("/evidence/DLP.Evidence.1800").asString())
          .doesNotContain("id=\"attests\"");
    } finally {
      sandbox.reset();
    }
  }

  @Test
  void rivalRulesetsAreOneGameAndOneRelative() {
    assertThat(get("/api/v1/games/senet", 200).getList("rulesets"))
        .containsExactly("senet-bell", "senet-jequier", "senet-kendall", "senet-piccione");
    assertThat(given().get("/games/senet").asString())
        .contains("4 rival reconstructions", "None is known to be the true one");
    JsonPath nard = get("/api/v1/games/nard", 200);
    assertThat(nard.getList("relatives.findAll { it.by == 'board' }.game"))
        .containsExactly("backgammon");
    assertThat(nard.getList("relatives.findAll { it.by == 'mechanism' }.game"))
        .startsWith("backgammon")
        .contains("senet")
        .doesNotHaveDuplicates();
  }
}
