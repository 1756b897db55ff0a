package org.tabularium.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;
import org.tabularium.ingest.ImportReport;

@QuarkusTest
class PrivateValuesTest extends Curating {
  private static final String SECRET = "Vexillum";

  private static String value(String text, Object isPublic) {
    return "[{\"@value\": \"%s\", \"is_public\": %s}]".formatted(text, isPublic);
  }

  /** Every way that a reader can come at a record. */
  private void assertNoReaderSees(String... ids) {
    List<String> paths =
        new ArrayList<>(
            List.of(
                "/search?size=200",
                "/sources",
                "/games",
                "/sitemap.xml",
                "/api/v1/suggestions?q=vexil",
                "/api/v1/evidence?q=vexillun",
                "/api/v1/export?format=csv",
                "/api/v1/export?format=jsonl",
                "/api/v1/export?format=ris",
                "/oai?verb=ListRecords&metadataPrefix=oai_dc"));
    for (String id : ids) {
      String record = "/evidence/" + id;
      assertThat(ada.open(record).text(".received pre")).contains(SECRET);
      paths.addAll(List.of(record, record + "/cite", record + "/history", "/api/v1" + record));
      for (int revision : json(record + "/revisions").getList("number", Integer.class)) {
        paths.addAll(
            List.of(
                record + "?revision=" + revision,
                record + "/history/" + revision,
                "/api/v1" + record + "/revisions/" + revision,
                "/api/v1" + record + "/citation?revision=" + revision));
      }
    }
    for (String path : paths) {
      Visitor.Shown shown = stranger.open(path);
      assertThat(shown.status()).as(path).isEqualTo(200);
      assertThat(shown.response().body()).as(path).doesNotContainIgnoringCase(SECRET);
    }
    assertThat(json("/evidence?q=" + SECRET).getInt("total")).isZero();
  }

  @Test
  void aPrivateValueStaysOutWhereverOmekaRepeatsIt() {
    sandbox.add(
        "kept.json",
        """
        [{"o:id": 1, "dcterms:title": %s, "dcterms:provenance": %s},
         {"o:id": 2, "dcterms:title": "Lid", "dcterms:isPartOf": [{"@id": "items/3", "display_title": "The Vexillum board"}]},
         {"o:id": 3, "@id": "items/3", "o:title": "The Vexillum board", "dcterms:title": %s, "dcterms:type": "Board"},
         {"o:id": 4, "o:title": "Mrs Vexillum", "foaf:name": %s, "dcterms:type": "Board"},
         {"o:id": 5.0, "dcterms:title": [{"@value": "Die", "@annotation": {"dcterms:source": %4$s}}]}]
        """
            .formatted(
                value("Cloth", true),
                value("Given by Mrs Vexillum", false),
                value("The Vexillum board", false),
                value("Mrs Vexillum", "\"0\"")));
    assertNoReaderSees("kept.1", "kept.2", "kept.3", "kept.4", "kept.5");
    assertThat(json("/evidence/kept.1").getString("title")).isEqualTo("Cloth");
  }

  @Test
  void aPageSavedWhileSignedInKeepsItsPrivateValuesToo() {
    sandbox.add(
        "saved.html",
        """
        <html><body><dl>
        <div class=property><dt>Title</dt><dd class=value>Cloth</dd></div>
        <div class=property><dt>Provenance</dt><dd class=value>Mrs Vexillum<span class=o-icon-private></span></dd></div>
        </dl></body></html>
        """);
    assertNoReaderSees("saved.cloth");
  }

  @Test
  void aValueThatBecomesPrivateLeavesTheRecordAndItsHistory() {
    String item =
        """
        {"o:id": 1, "dcterms:title": "Cloth", "dcterms:creator": %s, "dcterms:spatial": %s, "dcterms:source": %s, "dcterms:medium": %s, "dcterms:extent": %s}
        """;
    Function<Boolean, String> export =
        isPublic ->
            item.formatted(
                value("A. Vexillum", isPublic),
                value("Vexillum Hall", isPublic),
                value("Letter of A. Vexillum", isPublic),
                value("Vexillum silk", isPublic),
                value("Good", false));
    sandbox.add("later.json", export.apply(true));
    save("/evidence/later.1", "notes", "Good work, by A. Vexillum alone.");
    assertThat(sandbox.add("later.json", export.apply(false)).updated).isOne();
    assertNoReaderSees("later.1");
    assertThat(json("/evidence/later.1").getList("notes"))
        .containsExactly("Good work, by [private] alone.");
    assertThat(sandbox.add("later.json", export.apply(false)).unchanged).isOne();

    ada.open("/evidence/later.1/history/1").set("reason", "Back").send();
    assertNoReaderSees("later.1");
  }

  @Test
  void anIdIsNeverMadeOfAPrivateValue() {
    ImportReport report =
        sandbox.add(
            "bare.json",
            """
            {"o:title": "Vexillum", "dcterms:title": %s, "dcterms:type": "Board"}
            """
                .formatted(value(SECRET, false)));
    assertNoReaderSees(report.someCreated.get(0).id());
  }

  @Test
  void aValueThatWasRewrittenOrNamedTheRecordLeavesItToo() {
    Function<Boolean, String> export =
        isPublic ->
            "[{\"o:id\": 1, \"o:title\": \"Cloth\", \"x:latitude\": %s, \"x:longitude\": %s, \"x:uncertainty\": %s}, {\"o:id\": 2, \"o:title\": \"Die\", \"dcterms:identifier\": %s}]"
                .formatted(
                    value("27,98", isPublic),
                    value("85,3", isPublic),
                    value("Torn; Vexillum", isPublic),
                    value(SECRET, isPublic));
    sandbox.add("turned.json", export.apply(true));
    sandbox.add("turned.json", export.apply(false));
    assertNoReaderSees("turned.1", "turned.2");
    assertThat(stranger.open("/evidence/turned.1").response().body())
        .doesNotContain("27.98", "Nepal");
    assertThat(stranger.open("/evidence/turned.vexillum").status()).isEqualTo(404);
  }

  @Test
  void aLinkHidesAPrivateTitleWhicheverFileComesFirst() {
    String link =
        "{\"o:id\": 1, \"o:title\": \"Vexillum\", \"dcterms:type\": \"Lid\", \"dcterms:title\":"
            + " [{\"@id\": \"items/2\", \"display_title\": \"Vexillum\"}]}";
    sandbox.add("before.json", link);
    sandbox.add(
        "target.json",
        "{\"o:id\": 2, \"@id\": \"items/2\", \"o:is_public\": false, \"o:title\": \"Vexillum\"}");
    sandbox.add("after.json", link);
    assertNoReaderSees("before.1", "after.1");
    assertThat(sandbox.add("before.json", link).unchanged).isOne();
  }

  @Test
  void aPrivateValueOfAnyLengthSparesTheOtherFields() {
    String words = "Vexillum leaf ".repeat(5000).strip();
    String item =
        "{\"o:id\": 1, \"o:title\": \"Cloth\", \"dcterms:description\": %s, \"x:condition\": %s}";
    sandbox.add("long.json", item.formatted(value("First. " + words, true), value("Good", false)));
    sandbox.add("long.csv", "Identifier,Rules\n1,Played on Good Friday.\n");
    sandbox.add("long.json", item.formatted(value(words, false), value("Good", false)));
    assertNoReaderSees("long.1");
    assertThat(json("/evidence/long.1").getString("rules")).isEqualTo("Played on Good Friday.");
  }
}
