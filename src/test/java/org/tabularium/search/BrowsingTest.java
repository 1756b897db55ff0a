package org.tabularium.search;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.Samples;
import org.tabularium.Sandbox;
import org.tabularium.catalogue.revision.ChangeLog;
import org.tabularium.search.index.Facet;

@QuarkusTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BrowsingTest {
  private static final int RECORDS = 306;

  @Inject Sandbox sandbox;
  @Inject Search search;
  @Inject ChangeLog changeLog;

  @BeforeAll
  void addMadeUpRecords() {
    sandbox.add("made.csv", Samples.table(RECORDS - 6));
  }

  @AfterAll
  void reset() {
    sandbox.reset();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size=0",
        "q=board",
        "region=asia&type=artifact",
        "gameType=hunt&to=1920&uncertainty=-incomplete",
        "minConfidence=70&playable=true"
      })
  void aCountIsWhatChoosingItsValueFinds(String query) {
    Map<String, List<Map<String, Object>>> facets = Finding.filtered(query).getMap("facets");
    assertThat(facets.get("region")).isNotEmpty();
    facets.forEach(
        (facet, counts) -> {
          for (Map<String, Object> count : counts.subList(0, Math.min(4, counts.size()))) {
            String others =
                ("page=1&" + query)
                    .replaceAll("&" + facet + "=(?!-(?!" + count.get("value") + "))[^&]*", "");
            String chosen = others + "&" + facet + "=" + count.get("value");
            assertThat(Finding.total(chosen)).as(chosen).isEqualTo(count.get("count"));
          }
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "region=southern-asia",
        "gameType=hunt",
        "gameType=unclassified",
        "period=undated",
        "uncertainty=incomplete",
        "type=artifact",
        "game=baghchal",
        "language=es",
        "minConfidence=70",
        "playable=true"
      })
  void aValueAndItsExclusionDivideTheArchive(String filter) {
    int with = Finding.total(filter);
    assertThat(with).isBetween(1, RECORDS - 1);
    assertThat(Finding.total(filter.replace("=", "=-"))).isEqualTo(RECORDS - with);
  }

  @ParameterizedTest
  @ValueSource(strings = {"relevance", "date", "latest", "title"})
  void pagingNeitherRepeatsNorSkips(String order) {
    List<String> paged = new ArrayList<>();
    for (int page = 1; page <= 12; page++) {
      paged.addAll(
          Finding.names(
              Finding.filtered("q=board id:made&size=29&sort=" + order + "&page=" + page)));
    }
    assertThat(paged).hasSize(RECORDS - 6).doesNotHaveDuplicates();
    assertThat(paged.subList(0, 200))
        .isEqualTo(Finding.names(Finding.filtered("q=board id:made&size=200&sort=" + order)));
  }

  @Test
  void aClusterFiltersToTheRecordsThatItCounts() {
    JsonPath map = given().get("/api/v1/map").jsonPath();
    List<Map<String, Object>> clusters = map.getList("clusters");
    for (Map<String, Object> cluster : clusters) {
      assertThat(Finding.total("area=" + cluster.get("area")))
          .isEqualTo((int) cluster.get("exact") + (int) cluster.get("inexact"));
    }
    assertThat(map.getInt("clusters.exact.sum()")).isEqualTo(50);
    assertThat(map.getInt("unplaced")).isEqualTo(50);
    assertThat(map.getInt("clusters.inexact.sum()")).isEqualTo(RECORDS - 100);
  }

  @Test
  void aStepOfTheTimelineFiltersToTheRecordsThatItCounts() {
    JsonPath timeline = given().get("/api/v1/timeline").jsonPath();
    List<Map<String, Integer>> steps = timeline.getList("steps");
    for (Map<String, Integer> step : steps) {
      assertThat(Finding.total("from=" + step.get("from") + "&to=" + step.get("to")))
          .isEqualTo(step.get("count"));
    }
    assertThat(steps.get(0).get("from")).isNegative();
    assertThat(timeline.getInt("undated")).isEqualTo(60);
  }

  @Test
  void aRebuildDoesNotInterruptSearching() {
    changeLog.markEverything();
    CompletableFuture<Void> rebuild = CompletableFuture.runAsync(sandbox::settle);
    Set<Integer> totals = new HashSet<>();
    do {
      totals.add(search.find(SearchRequest.within(Facet.PLAYABLE, "-unknown")).total());
    } while (!rebuild.isDone());
    rebuild.join();
    assertThat(totals).containsExactly(RECORDS);
  }
}
