package org.tabularium.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.Visitor;

@QuarkusTest
class WitnessesTest extends Curating {
  private void link(String id, String relation, String other) {
    save(
        "/evidence/" + id,
        "linkRelation",
        relation,
        "linkEvidence",
        other,
        "linkNote",
        "<b>Seen</b>");
  }

  private static int witnesses(String game) {
    return json("/games/" + game).getInt("witnesses");
  }

  @Test
  void copiesAndOneObjectCountOnceAndLinksOutliveAnImport() {
    String table = "id,title,game\n1,A,Seen\n2,B,Seen\n3,C,Seen\n4,D,Seen\n5,E,Seen\n";
    sandbox.add("w.csv", table);
    link("w.2", "repeats", "w.1");
    link("w.3", "same-object", "w.4");
    link("w.4", "same-object", "w.3");
    link("w.5", "corrects", "w.1");
    sandbox.add("w.csv", table.replace(",B,", ",Bee,"));

    assertThat(witnesses("seen")).isEqualTo(3);
    assertThat(json("/evidence/w.2").getList("links"))
        .containsExactly(Map.of("relation", "repeats", "evidence", "w.1", "note", "<b>Seen</b>"));
    assertThat(json("/evidence/w.2?revision=1").getList("links")).isEmpty();
    assertThat(stranger.open("/evidence/w.1").text(".tie")).contains("Bee", "<b>Seen</b>", "E");
    assertThat(stranger.open("/games/seen").text("#witnesses, #ties"))
        .contains("5 records, and 3 witnesses", "Bee repeats A");
    link("w.5", "same-object", "w.2");
    assertThat(witnesses("seen")).isEqualTo(2);
    assertThat(
            ada.call("POST", "/api/v1/evidence", "{\"title\": \"x\", \"links\": \"repeats w.1\"}")
                .response()
                .body())
        .contains("must be a list");
  }

  @ParameterizedTest
  @ValueSource(strings = {"jsonl", "csv"})
  void anExportCarriesLinks(String format) {
    sandbox.add(format + ".csv", "id,title\n1,Carried\n2,Carried\n");
    link(format + ".2", "repeats", format + ".1");
    String exported = api().get("/api/v1/export?q=id:" + format + "&format=" + format).asString();
    sandbox.add("again." + format, exported.replace(format + ".2", format + ".9"));
    assertThat(json("/evidence/" + format + ".9").getList("links"))
        .isEqualTo(json("/evidence/" + format + ".2").getList("links"))
        .hasSize(1);
  }

  @Test
  void aLinkNeverRevealsADraft() {
    sandbox.add("d.csv", "id,title,game\n1,Open,Veiled\n2,Secret,Veiled\n3,Secret,Veiled\n");
    link("d.1", "repeats", "d.2");
    link("d.3", "repeats", "d.1");
    save("/evidence/d.2", "status", "draft");
    save("/evidence/d.3", "status", "draft");
    for (String path :
        List.of(
            "/evidence/d.1",
            "/evidence/d.1?revision=2",
            "/evidence/d.1/history/2",
            "/games/veiled",
            "/api/v1/evidence/d.1",
            "/api/v1/evidence/d.1?revision=2",
            "/api/v1/evidence/d.1/revisions/2",
            "/api/v1/export?game=veiled&format=jsonl",
            "/api/v1/export?game=veiled&format=csv")) {
      Visitor.Shown shown = stranger.open(path);
      assertThat(shown.status()).as(path).isEqualTo(200);
      assertThat(shown.response().body()).as(path).doesNotContain("d.2", "d.3", "Secret", "Seen");
    }
    assertThat(witnesses("veiled")).isEqualTo(1);
    assertThat(ada.open("/evidence/d.1").text(".tie")).contains("Secret", "not public");
    ada.call(
        "PUT",
        "/api/v1/evidence/d.1",
        ada.call("GET", "/api/v1/evidence/d.1", null).response().body().replace("Open", "Opened"));
    save("/evidence/d.2", "status", "published");
    assertThat(stranger.open("/evidence/d.1").text("h1, .tie")).contains("Opened", "Secret");
  }

  @ParameterizedTest
  @CsvSource({"repeats, nowhere.1, nowhere.1", "copies, DLP.Evidence.1800, copies"})
  void aLinkToNothingIsRefusedByItsCause(String relation, String other, String cause) {
    Visitor.Shown refused =
        ada.call(
            "POST",
            "/api/v1/evidence",
            "{\"title\": \"x\", \"links\": [{\"relation\": \""
                + relation
                + "\", \"evidence\": \""
                + other
                + "\"}]}");
    assertThat(refused.status()).isEqualTo(400);
    assertThat(refused.response().body()).contains(cause);
  }

  @Test
  void aRepeatedAuthorIsOfferedAndLinkedOnlyWhenAsked() {
    sandbox.add(
        "s.csv",
        """
        id,title,game,source,description
        1,First,Told,"Alder, A. 1873. A Made-up Book. London: Nobody.","Alder 1873: 3. Birch 1951: 9 repeats Alder's description."
        2,Second,Told,"Birch, B. 1951. Another Made-up Book. London: Nobody.",Birch 1951: 9.
        """);
    assertThat(witnesses("told")).isEqualTo(2);
    ada.open("/curate/links?game=told").send(".offer");
    assertThat(json("/evidence/s.2").getList("links.evidence")).containsExactly("s.1");
    assertThat(witnesses("told")).isEqualTo(1);
    assertThat(ada.open("/curate/links?game=told").page().select(".offer")).isEmpty();
  }
}
