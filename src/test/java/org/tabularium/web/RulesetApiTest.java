package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.rules.format.BundledRulesets;

@QuarkusTest
class RulesetApiTest {
  private static final String TIGER = "/mao-naga-tiger-game";

  private static JsonPath get(String path, int status) {
    return given().get("/api/v1/rulesets" + path).then().statusCode(status).extract().jsonPath();
  }

  @Test
  void listsTheBundledRulesets() {
    assertThat(get("", 200).getList("id", String.class))
        .containsExactlyInAnyOrderElementsOf(BundledRulesets.ids());
  }

  @Test
  void aRulesetGivesItsOptionsAndTheWordsThatItsClausesQuote() {
    JsonPath ruleset = get(TIGER, 200);
    assertThat(
            ruleset.getString(
                "options.find { it.name == 'hemmed' }.with { [it.get('values'), it.get('default')]"
                    + " }"))
        .isEqualTo("[[blocked, killed], blocked]");
    assertThat(ruleset.getMap("clauses.find { it.basis == 'attested' }.quotes[0]"))
        .isEqualTo(
            Map.of(
                "evidence",
                "DLP.Evidence.1800",
                "revision",
                1,
                "field",
                "content",
                "text",
                "two tigers and twenty men. the men are placed in groups of five"));
  }

  @Test
  void theStartingPositionListsOneMoveForEachResult() {
    JsonPath start = get(TIGER + "/position", 200);
    assertThat(Stream.of("position", "toMove", "result").map(start::getString).toList().toString())
        .isEqualTo("[b4*5 b6*5 d4*5 d6*5 / a5 e5 / 0 0, 1, null]");
    assertThat(start.getList("legal")).hasSize(28);
    assertThat(start.getMap("legal.find { it.move == 'b4-a3' }").toString())
        .isEqualTo(
            "{move=b4-a3, position=a3 b4*4 b6*5 d4*5 d6*5 / a5 e5 / 0 0, toMove=2, chance=false,"
                + " result=null}");
  }

  @Test
  void aFinishedGameHasAResultAndNoMoves() {
    JsonPath end = get(TIGER + "/position?start=b5 / a5 / 0 0&toMove=2&moves=a5xc5", 200);
    assertThat(end.getInt("result.winner")).isEqualTo(2);
    assertThat(end.getList("legal")).isEmpty();
    assertThat(end.getString("history[0].text"))
        .isEqualTo("Tigers: a5 to c5, capturing 1 man on b5.");
  }

  @Test
  void theClausesFollowTheChosenReading() {
    assertThat(get(TIGER, 200).getList("clauses.text", String.class))
        .noneMatch(text -> text.contains("is killed"));
    JsonPath hodson = get(TIGER + "?reading=hodson&first=tigers", 200);
    assertThat(hodson.getList("clauses.text", String.class))
        .contains("A tiger that can neither step nor hop is killed.", "The tigers move first.");
    assertThat(hodson.getString("summary"))
        .isEqualTo("2 attested, 6 summarised, 3 inferred, 3 conjectured, 1 remark");
  }

  @Test
  void anIllegalMoveIsAnsweredWithItsClause() {
    assertThat(get(TIGER + "/position?moves=b4-b6", 400).getString("clause.text"))
        .contains("One piece steps along a line");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "2", "3", "hard", ""})
  void theComputerSuggestsALegalMove(String level) {
    assertThat(get(TIGER + "/suggestion?moves=b4-a3&level=" + level, 200).getString("move"))
        .isIn(get(TIGER + "/position?moves=b4-a3", 200).getList("legal.move"));
  }

  @Test
  void theComputerRefusesAnUnknownLevelAndAFinishedGame() {
    assertThat(get(TIGER + "/suggestion?level=4", 400).getString("detail")).contains("from 1 to 3");
    assertThat(get(TIGER + "/suggestion?start=- / a5 / 0 0", 400).getString("detail"))
        .contains("the game is over");
  }

  @Test
  void partialGivesTheJumpsThatCanFollow() {
    JsonPath half = get(TIGER + "/position?chain=yes&first=tigers&partial=a5xc3", 200);
    assertThat(half.getList("legal.move")).containsExactly("a5xc3xa5");
    assertThat(half.getBoolean("mayEnd")).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moves=b4-a3,b4-b3       | 400 | "b4-b3" is not legal
          moves=b4-a3,            | 400 | "" is not legal
          moves=tiger             | 400 | moves are written like
          hemed=killed            | 400 | unknown option "hemed"; did you mean "hemmed"?
          hemmed=eaten            | 400 | "eaten"; use blocked or killed
          chain=no&chain=yes      | 400 | more than once
          reading=mine            | 400 | unknown reading "mine"
          start=b4*500 / a5 / 0 0 | 400 | at most 120 pieces
          start=b4 / b4 / 0 0     | 400 | b4 is named twice
          start=b4                | 400 | must have the form
          toMove=3                | 400 | from 1 to 2
          v=99                    | 404 | version 99
          """)
  void aBadGameIsRefusedByName(String query, int status, String cause) {
    assertThat(get(TIGER + "/position?" + query, status).getString("detail")).contains(cause);
  }
}
