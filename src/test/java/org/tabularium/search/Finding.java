package org.tabularium.search;

import static io.restassured.RestAssured.given;

import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.tabularium.Visitor;

/** Searches over HTTP. */
final class Finding {
  private Finding() {}

  static JsonPath filtered(String query) {
    return given().get("/api/v1/evidence?" + query).then().statusCode(200).extract().jsonPath();
  }

  static int total(String query) {
    return Visitor.totalAt(
        "http://localhost:" + io.restassured.RestAssured.port + "/api/v1/evidence?" + query);
  }

  static JsonPath words(String words) {
    return given()
        .queryParam("q", words)
        .get("/api/v1/evidence")
        .then()
        .statusCode(200)
        .extract()
        .jsonPath();
  }

  /** The last parts of the hits' ids, in their order. */
  static List<String> names(JsonPath found) {
    return // A path into the answer would be compiled as a script, each time.
    found.<Map<String, List<Map<String, String>>>>get("$").get("hits").stream()
        .map(hit -> hit.get("id"))
        .map(id -> id.substring(id.lastIndexOf('.') + 1))
        .toList();
  }
}
