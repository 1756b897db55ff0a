package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.Visitor;

@QuarkusTest
class OpenApiTest extends Curating {
  private static final ObjectMapper JSON = new ObjectMapper();

  private JsonNode api;

  @BeforeEach
  void read() throws IOException {
    api = JSON.readTree(given().get("/q/openapi?format=json").asString());
  }

  /** {@code described} is a request body or a response. */
  private void assertFits(JsonNode described, String type, String json, String what)
      throws IOException {
    JsonNode whole =
        described.has("$ref") ? api.at(described.get("$ref").asText().substring(1)) : described;
    ObjectNode schema = whole.path("content").path(type).path("schema").deepCopy();
    assertThat(schema.size()).as("the schema of %s", what).isPositive();
    schema.set("components", api.get("components"));
    assertThat(
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(schema)
                .validate(JSON.readTree(json)))
        .as(what)
        .isEmpty();
  }

  private void assertFits(JsonNode operation, Response answer, String what) throws IOException {
    String type = answer.contentType().replaceFirst(";.*", "");
    if (type.matches("application/(?:problem\\+)?json")) {
      assertFits(
          operation.path("responses").path(String.valueOf(answer.statusCode())),
          type,
          answer.asString(),
          what);
    }
  }

  @Test
  void writesAndTheirAnswersFitTheirSchemas() throws IOException {
    JsonNode post = api.get("paths").get("/api/v1/evidence").get("post");
    String sent = post.at("/requestBody/content/application~1json/example").toString();
    assertFits(post.get("requestBody"), "application/json", sent, "POST");
    Response made =
        api().body(sent).post("/api/v1/evidence").then().statusCode(201).extract().response();
    assertFits(post, made, "the answer to POST");
    JsonNode put = api.get("paths").get("/api/v1/evidence/{id}").get("put");
    String changed = made.asString().replace("made-up", "changed");
    assertFits(put.get("requestBody"), "application/json", changed, "PUT");
    for (int status : List.of(200, 409)) {
      assertFits(
          put,
          api()
              .body(changed)
              .put(made.header("Location"))
              .then()
              .statusCode(status)
              .extract()
              .response(),
          "the answer to PUT");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/rulesets/{id}, senet-bell",
    "/rulesets/{id}, oware",
    "/rulesets/{id}, shatranj",
    "/rulesets/{id}/position, senet-bell",
    "/rulesets/{id}/position, oware",
    "/rulesets/{id}/position, shatranj",
    "/evidence/{id}, Sackson.1967.063",
    "/evidence/{id}, No.1",
    "/games/{slug}, senet"
  })
  void answersOfOtherKindsFitTheirSchemasToo(String path, String key) throws IOException {
    assertFits(
        api.get("paths").get("/api/v1" + path).get("get"),
        given().get("/api/v1" + path, key),
        path);
  }

  @Test
  void everyRouteIsDescribedAndItsExamplesWork() throws IOException {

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
      Response answer = request.get(path.getKey());
      answer.then().statusCode(200).header("Access-Control-Allow-Origin", "*");
      assertFits(path.getValue().get("get"), answer, path.getKey());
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
