package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;

@QuarkusTest
class OpenApiTest {
  @Test
  void everyRouteIsDescribedAndItsExamplesWork() throws IOException {
    JsonNode api = new ObjectMapper().readTree(given().get("/q/openapi?format=json").asString());
    assertThat(api.path("paths").size()).isGreaterThan(20);
    for (var path : api.path("paths").properties()) {
      assertThat(path.getKey()).startsWith("/api/v1/");
      assertThat(path.getValue())
          .as(path.getKey())
          .allMatch(operation -> operation.hasNonNull("summary"));
      var request = given().header("Origin", "https://example.org");
      for (JsonNode listed : path.getValue().path("get").path("parameters")) {
        JsonNode parameter =
            listed.has("$ref") ? api.at(listed.get("$ref").asText().substring(1)) : listed;
        JsonNode example = parameter.path("example");
        assertThat(example.isMissingNode())
            .as("%s of %s lacks an example", parameter, path.getKey())
            .isFalse();
        if (parameter.path("in").asText().equals("path")) {
          request.pathParam(parameter.get("name").asText(), example.asText());
        } else if (example.isObject()) {
          example
              .properties()
              .forEach(option -> request.queryParam(option.getKey(), option.getValue().asText()));
        } else {
          request.queryParam(
              parameter.get("name").asText(),
              (example.isArray() ? example.get(0) : example).asText());
        }
      }
      request.get(path.getKey()).then().statusCode(200).header("Access-Control-Allow-Origin", "*");
    }
  }

  @Test
  void otherSitesMayReadAndNotWrite() {
    given()
        .header("Access-Control-Request-Method", "PUT")
        .options("/api/v1/evidence/x")
        .then()
        .header("Access-Control-Allow-Methods", "GET, HEAD");
    assertThat(given().get("/login").header("Access-Control-Allow-Origin")).isNull();
  }

  @Test
  void theSitemapListsPagesThatExist() {
    List<String> pages = given().get("/sitemap.xml").xmlPath().getList("urlset.url.loc");
    assertThat(pages)
        .anyMatch(page -> page.endsWith("/evidence/Sackson.1967.063"))
        .allMatch(page -> new Visitor("").open(page).status() == 200);
  }
}
