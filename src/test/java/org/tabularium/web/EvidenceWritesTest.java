package org.tabularium.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class EvidenceWritesTest extends Curating {
  private static Map<String, Object> document(String path) {
    return new HashMap<>(json(path).getMap(""));
  }

  private static JsonPath put(String path, Object document, int status) {
    return api()
        .body(document)
        .put("/api/v1" + path)
        .then()
        .statusCode(status)
        .extract()
        .jsonPath();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/evidence/Sackson.1967.063", "/evidence/DLP.Evidence.1803"})
  void aDocumentPutBackChangesOnlyWhatWasChangedInIt(String path) {
    Map<String, Object> document = document(path);
    assertThat(put(path, document, 200).getMap("")).isEqualTo(document);
    document.putAll(Map.of("rights", "Made up", "reason", "A test"));
    Map<String, Object> saved = put(path, document, 200).getMap("");
    assertThat(
            saved.keySet().stream()
                .filter(name -> !Objects.equals(saved.get(name), document.get(name))))
        .containsExactlyInAnyOrder("revision", "editorial");
    assertThat(put(path, document, 409).getString("detail")).contains("revision 2, by bo");
  }

  @Test
  void aTitleADateAndLinksAreChanged() {
    String path = "/evidence/DLP.Evidence.1799";
    Map<String, Object> document = document(path);
    Map<String, Object> date = new HashMap<>(json(path).getMap("date"));
    date.put("text", "c. 1850");
    document.putAll(
        Map.of(
            "title",
            "New",
            "date",
            date,
            "places",
            List.of(Map.of("slug", "nepal")),
            "sources",
            List.of(Map.of("id", "sid-sackson-collection-box-1-object-5")),
            "content",
            "Gone"));
    JsonPath saved = put(path, document, 200);
    assertThat(
            Stream.of("heading", "date.approximate", "places[0].name", "sources[0].id")
                .map(saved::getString))
        .containsExactly("New", "true", "Nepal", "sid-sackson-collection-box-1-object-5");
    assertThat(saved.getString("warnings[0]")).contains("Rongmei Naga Alignment Game");
  }

  @Test
  void ofManyWritesToOneRevisionJustOneIsTaken() {
    String path =
        api()
            .body(Map.of("title", "Contested"))
            .post("/api/v1/evidence")
            .header("Location")
            .replace("/api/v1", "");
    List<CompletableFuture<Integer>> writes =
        IntStream.range(0, 8)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () ->
                            api()
                                .body(Map.of("revision", 1, "title", "Writer " + i))
                                .put("/api/v1" + path)
                                .statusCode(),
                        task -> new Thread(task).start()))
            .toList();
    assertThat(writes.stream().map(CompletableFuture::join))
        .containsOnly(200, 409)
        .containsOnlyOnce(200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"title":                                            | not JSON
          []                                                   | one JSON object
          {"title": "x"}                                       | revision
          {"revision": 1, "id": "Other.1", "title": "x"}       | cannot be changed
          {"revision": 1, "title": "x", "confidence": 500}     | 100
          {"revision": 1, "title": "\\u0000"}                  | NUL
          {"revision": 1, "title": "x", "heading": "a\\u0000"} | NUL
          {"revision": 1, "title": "x", "places": ["Narnia"]}  | Narnia
          {"revision": 1, "title": "x", "draft": "perhaps"}    | true or false
          """)
  void aBadDocumentIsRefusedByItsCause(String body, String cause) {
    assertThat(put(TIGER, body, 400).getString("detail")).contains(cause);
    assertThat(json(TIGER).getInt("revision")).isOne();
  }
}
