package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.dates.DateOrder;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;

/** Each test is rolled back. */
@QuarkusTest
class ImportingAgainTest {
  @Inject Importer importer;
  @Inject Catalogue catalogue;
  @Inject EvidenceStore store;

  private ImportReport run(
      String collection, Map<Role, List<String>> columns, String... namesAndTexts) {
    return importer.run(
        IntStream.range(0, namesAndTexts.length / 2)
            .mapToObj(i -> Input.of(namesAndTexts[2 * i], namesAndTexts[2 * i + 1].getBytes(UTF_8)))
            .toList(),
        new ImportOptions(
            "tester",
            new ReadOptions(collection, columns, null, null, null, null, DateOrder.UNKNOWN),
            false,
            false),
        Progress.UNHEARD);
  }

  private static String item(int number, String title) {
    return """
    [{"@id": "https://example.org/api/items/%d", "o:id": %<d, "o:title": "%s", "dcterms:identifier": [{"@value": "Box 1"}]}]
    """
        .formatted(number, title);
  }

  @Test
  @TestTransaction
  void whatWasMisreadIsCorrectedUnderItsOldIdAndAnEditorsValueStays() {
    String table = "legacyId,title,rules,eventDates,note,remark\n7,Papers,ISAD(G),1901,One,Two\n";
    run(
        null,
        Map.of(
            Role.ID,
            List.of(),
            Role.RULES,
            List.of("rules"),
            Role.DATE,
            List.of(),
            Role.CREATOR,
            List.of("note")),
        "a.csv",
        table);
    String id =
        catalogue.ids().stream()
            .filter(each -> each.startsWith("a.papers-"))
            .findFirst()
            .orElseThrow();
    Evidence edited = catalogue.record(id).evidence();
    edited.credits = Map.of("creator", Evidence.Credit.editor("ada"));
    store.save(List.of(new EvidenceStore.Change(edited, 2, "A test")), "ada");

    ImportReport again = run(null, Map.of(), "a.csv", table);
    assertThat(List.of(again.created, again.updated)).containsExactly(0, 1);
    Evidence now = catalogue.record(id).evidence();
    assertThat(Arrays.asList(now.rules, now.date.label(), now.creator))
        .containsExactly(null, "1901", "One");
    assertThat(now.fields).map(Evidence.Field::name).doesNotContain("eventDates");
    assertThat(run(null, Map.of(), "a.csv", table).unchanged).isOne();
  }

  @Test
  @TestTransaction
  void everyGuessIsInTheReport() {
    assertThat(
            run(
                    null,
                    Map.of(),
                    "g.csv",
                    "id,title,date,place\n1,A,1911-12,\n2,B,,probably Peru\n3,C,1911,Peru\n")
                .problems)
        .map(ImportReport.Problem::id)
        .containsExactly("g.1", "g.2");
  }

  @Test
  @TestTransaction
  void omekasPagesAreOneCollectionWhoseItemsMayShareAnIdentifier() {
    ImportReport first =
        run(
            "site",
            Map.of(),
            "1.json",
            item(6, "Board"),
            "2.json",
            item(7, "Counter"),
            "3.json",
            "[ ]\n");
    assertThat(List.of(first.created, first.anyRefused())).containsExactly(2, false);
    ImportReport moved =
        run("site", Map.of(), "1.json", item(7, "Bone counter"), "2.json", item(6, "Board"));
    assertThat(List.of(moved.created, moved.updated, moved.unchanged)).containsExactly(0, 1, 1);
    assertThat(catalogue.records(List.of("site.box-1", "site.box-1-item-7")))
        .map(LinkedRecord::title)
        .containsExactly("Board", "Bone counter");
  }
}
