package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DraftTest extends Curating {
  @Test
  void nothingPublicRevealsADraft() {
    List<String> everywhere =
        List.of(
            "/",
            "/search",
            "/search?view=map",
            "/games",
            "/places",
            "/sources",
            "/places/peru",
            "/evidence/Sackson.1967.063",
            "/api/v1/evidence/Sackson.1967.063",
            "/api/v1/evidence",
            "/api/v1/games",
            "/api/v1/sources",
            "/api/v1/places",
            "/api/v1/export?format=csv",
            "/api/v1/export?format=ris",
            "/sitemap.xml",
            "/api/v1/timeline",
            "/api/v1/suggestions?q=secr",
            "/api/v1/evidence?q=secretiv",
            "/games/secretive-game",
            "/games/secretive-game/history",
            "/sources/secretive-source");
    Map<String, String> before =
        everywhere.stream().collect(toMap(path -> path, path -> given().get(path).asString()));
    String id =
        api()
            .body(
                Map.of(
                    "draft",
                    true,
                    "title",
                    "1967_Sackson_062_February 11.jpg",
                    "transcription",
                    "(cont. from 2/12) secretive words",
                    "date",
                    "1967",
                    "location",
                    "Peru",
                    "games",
                    List.of("Secretive Game"),
                    "sources",
                    List.of("Secretive Source")))
            .post("/api/v1/evidence")
            .then()
            .statusCode(201)
            .extract()
            .path("id");
    before.forEach(
        (path, page) -> assertThat(given().get(path).asString()).as(path).isEqualTo(page));
    for (String path :
        List.of(
            "/evidence/%s",
            "/evidence/%s?revision=1",
            "/evidence/%s/history",
            "/evidence/%s/history/1",
            "/api/v1/evidence/%s",
            "/api/v1/evidence/%s/revisions")) {
      assertThat(
              given()
                  .get(path.formatted(id))
                  .then()
                  .statusCode(404)
                  .extract()
                  .asString()
                  .replace(id, "No.1"))
          .isEqualTo(given().get(path.formatted("No.1")).asString());
    }
    assertThat(ada.open("/evidence/" + id).text(".notice")).contains("draft");

    save("/evidence/" + id, "status", "published", "transcription", "(cont. from 2/12) open words");
    assertThat(stranger.open("/games/secretive-game").status()).isEqualTo(200);
    assertThat(stranger.open("/evidence/Sackson.1967.063").text("main")).contains("open words");
    assertThat(stranger.open("/evidence/" + id + "/history/2").text("main"))
        .doesNotContain("secretive words");
    assertThat(
            Stream.of("?revision=1", "/history/1", "/history/2?against=1")
                .map(path -> stranger.open("/evidence/" + id + path).status()))
        .containsOnly(404);
  }

  @Test
  void wordsThatWereIndexedGoWhenARecordBecomesADraft() {
    String record = save("/evidence", "title", "Xylophonic");
    assertThat(json("/evidence?q=xylophonik").getString("didYouMean")).isEqualTo("xylophonic");
    save(record, "status", "draft");
    assertThat(
            given().get("/api/v1/evidence?q=xylophonik OR tigre").asString()
                + given().get("/api/v1/suggestions?q=xylo").asString())
        .doesNotContain("xylophonic");
  }

  @Test
  void aWithdrawnRecordLeavesAPageThatSaysWhy() {
    String record = save("/evidence", "title", "Forgery");
    save(record, "status", "withdrawn", "withdrawn", "It is a modern copy.");
    for (String path :
        List.of(record, record + "?revision=1", record + "/history", "/api/v1" + record)) {
      assertThat(given().get(path).then().statusCode(410).extract().asString())
          .contains("It is a modern copy.")
          .doesNotContain("Forgery");
    }
    assertThat(json("/evidence?q=forgery").getInt("total")).isZero();
  }
}
