package org.tabularium.curation.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Citations;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.Importer;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.Progress;
import org.tabularium.storage.Sql;

/** Each round is rolled back. */
@QuarkusTest
class RandomMergesTest {
  private static final int OF_EACH = 5;
  private static final Attribution BY = new Attribution("tester", "A test");

  @Inject Importer importer;
  @Inject Merging merging;
  @Inject Undoing undoing;
  @Inject Operations operations;
  @Inject Sql sql;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  @TestTransaction
  void mergesThatAreUndoneInAnyOrderLeaveTheSameCatalogue(int seed) {
    var random = new Random(seed);
    fill(random);
    List<String> before = catalogue();
    for (Kind kind : List.of(Kind.GAME, Kind.SOURCE, Kind.PLACE)) {
      List<Integer> live = new ArrayList<>(IntStream.range(0, OF_EACH).boxed().toList());
      for (int i = 0; i < 3; i++) {
        Collections.shuffle(live, random);
        merging.merge(kind, "zz" + live.remove(0), "zz" + live.get(0), BY, Progress.UNHEARD);
      }
    }
    assertThat(catalogue()).isNotEqualTo(before);
    for (List<Operation> standing = operations.standingMerges();
        !standing.isEmpty();
        standing = operations.standingMerges()) {
      int undo =
          undoing.undo(
              standing.get(random.nextInt(standing.size())).id(), "tester", "", Progress.UNHEARD);
      assertThat(operations.get(undo).remarks()).isEmpty();
      assertThat(operations.standingMerges()).hasSize(standing.size() - 1);
    }
    assertThat(catalogue()).containsExactlyElementsOf(before);
  }

  private void fill(Random random) {
    for (int i = 0; i < OF_EACH; i++) {
      Game game = Game.named("zz" + i, "Zz" + i);
      game.aliases = List.of("Also " + random.nextInt(3));
      game.dlpId = random.nextBoolean() ? 90_000 + i : null;
      game.types = random.nextBoolean() ? List.of("hunt") : List.of();
      game.origin = random.nextBoolean() ? "Origin " + i : null;
      var place = new Place();
      place.slug = game.slug;
      place.name = game.name;
      place.kind = "site";
      place.parents = List.of("peru");
      place.needsContext = random.nextInt(4) == 0;
      place.persist();
      game.originPlace = "zz" + random.nextInt(i + 1);
      game.persist();
      Source source = Citations.parse(game.name);
      source.url = random.nextBoolean() ? "https://example.org/" + i : null;
      source.persistAndFlush();
    }
    String records =
        IntStream.range(0, 12)
            .mapToObj(
                id ->
                    """
                    {"id": "r.%d", "title": "R", "games": [%s], "sources": [%s], "location": "Zz%d; Zz%d"}
                    """
                        .formatted(
                            id,
                            some(random, "{\"name\": \"Zz%d\"}"),
                            some(random, "{\"citation\": \"Zz%d\", \"pages\": \"1%<d\"}"),
                            random.nextInt(OF_EACH),
                            random.nextInt(OF_EACH)))
            .collect(Collectors.joining());
    assertThat(
            importer.run(
                    List.of(Input.of("r.jsonl", records.getBytes(UTF_8))),
                    ImportOptions.by("tester"),
                    Progress.UNHEARD)
                .created)
        .isEqualTo(12);
  }

  private static String some(Random random, String pattern) {
    return random
        .ints(3, 0, OF_EACH)
        .distinct()
        .mapToObj(pattern::formatted)
        .collect(Collectors.joining(", "));
  }

  private List<String> catalogue() {
    Panache.flush();
    return sql
        .texts(
            """
            select to_jsonb(game) from game where slug like 'zz%' union all select to_jsonb(source) from source where id like 'zz%'
            union all select to_jsonb(place) from place where slug like 'zz%' union all select document from evidence where id like 'r.%'
            union all select to_jsonb(evidence_game) from evidence_game union all select to_jsonb(evidence_source) from evidence_source
            union all select to_jsonb(evidence_place) from evidence_place
            """)
        .stream()
        .sorted()
        .toList();
  }
}
