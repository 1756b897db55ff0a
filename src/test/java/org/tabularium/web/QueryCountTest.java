package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tabularium.Samples;
import org.tabularium.Sandbox;

@QuarkusTest
class QueryCountTest {
  private static final List<String> PAGES =
      List.of(
          "/",
          "/search?size=200",
          "/search?view=map",
          "/search?view=timeline",
          "/games",
          "/games/baghchal",
          "/places",
          "/places/asia",
          "/sources",
          "/sources/example-1900-a-made-up-book",
          "/evidence/few.1",
          "/api/v1/evidence?size=200");

  @Inject Sandbox sandbox;

  @AfterEach
  void reset() {
    sandbox.reset();
  }

  @Test
  void aPageMakesTheSameFewQueriesWhateverItLists() {
    sandbox.add("few.csv", Samples.table(3));
    Map<String, Integer> withFew = counts();
    sandbox.add("many.csv", Samples.table(400));
    assertThat(counts()).isEqualTo(withFew).containsEntry("/search?size=200", 0);
    assertThat(Collections.max(withFew.values())).isBetween(1, 9);
  }

  private static Map<String, Integer> counts() {
    Map<String, Integer> counts = new TreeMap<>();
    for (String page : PAGES) {
      QueryCounter.COUNT.set(0);
      given().get(page).then().statusCode(200);
      counts.put(page, QueryCounter.COUNT.get());
    }
    return counts;
  }
}
