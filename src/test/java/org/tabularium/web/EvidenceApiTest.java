package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.text.BundledData;

@QuarkusTest
class EvidenceApiTest {
  private static JsonPath get(String path) {
    return given().get("/api/v1/evidence" + path).then().statusCode(200).extract().jsonPath();
  }

  private static String numbers(JsonPath found) {
    return found.getList("hits.id", String.class).stream()
        .map(id -> id.substring(id.lastIndexOf('.') + 1))
        .sorted()
        .collect(joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              q=tigers                           | 1800 1802 1803
              q="tiger and the men"              | 1800 1802
              q=“tiger and the men”              | 1800 1802
              q=tiger -draughts                  | 1800 1803
              q=vacio                            | 063
              q=VACÍO                            | 063
              q=fichas                           | 063
              q=draugh*                          | 1801 1802
              q=draughts*                        | 1801 1802
          q=ficha*                           | 063
          q=colocar                          | 063
          q=crowning OR fichas               | 063 1801
          q=tiger AND men NOT draughts       | 1800 1803
          q=DLP.Evidence.1800&size=1         | 1800
          q=india                            | 1799 1800 1801 1802 1803
              q=senet                            | ''
              region=manipur                     | 1799 1800 1801 1802 1803
              region=india                       | 1799 1800 1801 1802 1803
              region=southern-asia               | 1799 1800 1801 1802 1803
              region=Colombia                    | 063
              region=south-america               | 063
              region=-asia                       | 063
              region=atlantis                    | ''
              gameType=hunt                      | 1800 1803
              gameType=merels                    | 1799
              gameType=war&gameType=race         | 063 1801 1802
              type=Ethnography&q=crowning        | 1801
              game=jum-ping                      | 063
              language=es                        | 063
              from=1912                          | 063
              from=1911&to=1911&size=2&page=3    | 1803
              minConfidence=100&sort=title&size=1 | 063
              playable=false                     | ''
          """)
  void findsExactlyTheseRecords(String query, String expected) {
    assertThat(numbers(get("?" + query))).isEqualTo(expected);
  }

  @Test
  void aFacetCountsItsOtherValuesWithTheOtherFiltersInForce() {
    JsonPath found = get("?gameType=hunt&q=tiger");
    assertThat(found.getInt("total")).isEqualTo(2);
    assertThat(found.getList("facets.gameType.collect { it.value + '=' + it.count }"))
        .containsExactly("hunt=2", "leaping=1", "war=1");
    assertThat(found.getMap("facets.region.find { it.value == 'india' }"))
        .isEqualTo(Map.of("value", "india", "label", "India", "count", 2));
  }

  @ParameterizedTest
  @CsvSource({
    "games/mylna, 21",
    "places/india, 9",
    "sources/sid-sackson-collection-box-1-object-5, 23"
  })
  void anEntryShowsNoneOfItsBookkeeping(String path, int members) {
    assertThat(given().get("/api/v1/" + path).jsonPath().<String, Object>getMap(""))
        .hasSize(members)
        .doesNotContainKeys("draft", "edited", "mergedInto", "fingerprint");
  }

  @Test
  void aSnippetMarksTheWordAsItIsWritten() {
    assertThat(get("?q=vacio").getString("hits[0].snippet"))
        .contains("cajón <mark>vacío</mark> intermedio");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2/11",
        "\"unclosed",
        "*",
        "-",
        "a:b",
        "((",
        "\\",
        "\0",
        "-tiger",
        "\"\"",
        "**a",
        "虎"
      })
  void noQueryIsAnError(String query) {
    given().queryParam("q", query).get("/api/v1/evidence").then().statusCode(200);
    given().queryParam("q", query).get("/search").then().statusCode(200);
  }

  @ParameterizedTest
  @CsvSource({
    "?size=201, 400, size",
    "?page=0, 400, page",
    "?from=soon, 400, from",
    "?from=2&to=1, 400, later",
    "?sort=size, 400, relevance",
    "/Nothing.1, 404, Nothing.1",
    "/DLP.Evidence.1800?revision=2, 404, revision 2"
  })
  void aBadRequestGetsAProblemThatNamesTheCause(String path, int status, String cause) {
    JsonPath problem =
        given()
            .get("/api/v1/evidence" + path)
            .then()
            .statusCode(status)
            .contentType("application/problem+json")
            .extract()
            .jsonPath();
    assertThat(problem.getString("detail")).contains(cause);
    assertThat(problem.getInt("status")).isEqualTo(status);
  }

  @Test
  void aSearchPastTheLimitsIsRefused() {
    assertThat(
            given()
                .queryParam("q", "word ".repeat(51))
                .get("/api/v1/evidence")
                .then()
                .statusCode(400)
                .extract()
                .jsonPath()
                .getString("detail"))
        .contains("at most 50 words");
  }

  @ParameterizedTest
  @CsvSource({"1799, 32-63", "1800, 62-63", "1801, 62-63", "1802, 62-63", "1803, 63"})
  void hodsonsRecordsHaveEveryField(int number, String pages) {
    JsonPath record = get("/DLP.Evidence." + number);
    assertThat(record.getString("sources[0].pages")).isEqualTo(pages);
    assertThat(record.getString("sources[0].citation"))
        .isEqualTo("Hodson, T. 1911. The Naga Tribes of Manipur. London: Macmillan and Co.");
    assertThat(record.getMap("date"))
        .isEqualTo(
            Map.of(
                "text",
                "1911-01-01 - 1911-12-31",
                "fromYear",
                1911,
                "toYear",
                1911,
                "from",
                "1911-01-01",
                "to",
                "1911-12-31",
                "precision",
                "year",
                "approximate",
                false));
    assertThat(
            Stream.of("type", "confidence", "confidenceBy", "places[0].slug")
                .map(record::getString)
                .toList()
                .toString())
        .isEqualTo("[Ethnography, 100, Digital Ludeme Project, manipur]");
    assertThat(record.getList("games.slug")).hasSize(1);
    // Another game's ruleset may quote the record too.
    assertThat(record.getList("rulesets"))
        .containsAll(record.getList("games.slug"))
        .hasSize(number == 1801 ? 2 : 1);
    assertThat(BundledData.text("sources/dlp-evidence-in-manipur.txt"))
        .contains(
            "Rules "
                + record.getString("rules")
                + "\nContent "
                + record.getString("content")
                + "\n");
  }

  @Test
  void theDiaryPageSaysWhatIsEditorial() {
    JsonPath record = get("/Sackson.1967.063");
    assertThat(
            Stream.of(
                    "date.from",
                    "date.precision",
                    "places[0].slug",
                    "confidence",
                    "continuesOn[0].day")
                .map(record::getString)
                .toList()
                .toString())
        .isEqualTo("[1967-02-12, day, colombia, 100, 2/11]");
    assertThat(record.getList("transcription.language")).containsExactly("en", "es");
    assertThat(BundledData.text("sources/sackson-1967-02-12.txt"))
        .endsWith(
            "English\n"
                + String.join("\n", record.getList("transcription.text", String.class))
                + "\n");
    assertThat(record.getList("uncertainty"))
        .containsExactly("Incomplete", "Translated from another language");
    assertThat(record.getMap("editorial"))
        .containsKeys("places", "games", "confidence", "uncertainty")
        .doesNotContainKeys("transcription", "date");
  }
}
