package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.io.StringReader;
import java.util.stream.Stream;
import org.jbibtex.BibTeXEntry;
import org.jbibtex.BibTeXParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.Visitor;

@QuarkusTest
class CitationsTest extends Curating {
  private static final String HODSON = "/sources/hodson-1911-the-naga-tribes-of-manipur";
  private static final String DIARY = "/sources/sid-sackson-collection-box-1-object-5";

  private static String cite(String path, String format) {
    return given()
        .queryParam("format", format)
        .get("/api/v1" + path + "/citation")
        .then()
        .statusCode(200)
        .extract()
        .asString()
        .strip();
  }

  @Test
  void hodsonIsABookAndTheDiaryAManuscript() {
    assertThat(Stream.of("chicago", "mla", "apa").map(style -> cite(HODSON, style)))
        .containsExactly(
            "Hodson, T. The Naga Tribes of Manipur. London: Macmillan and Co., 1911.",
            "Hodson, T. The Naga Tribes of Manipur. Macmillan and Co., 1911.",
            "Hodson, T. (1911). The Naga Tribes of Manipur. Macmillan and Co.");
    assertThat(cite(HODSON, "ris").lines())
        .contains("TY  - BOOK", "AU  - Hodson, T.", "PY  - 1911", "CY  - London");
    assertThat(JsonPath.from(cite(DIARY, "csl-json")).getMap("[0]"))
        .containsEntry("type", "manuscript")
        .containsEntry("archive_location", "Box 1, Object 5");
    assertThat(
            Stream.of("chicago", "mla", "apa", "bibtex", "ris").map(format -> cite(DIARY, format)))
        .allSatisfy(
            citation ->
                assertThat(citation)
                    .contains("Sackson, S", "1967", "Box 1, Object 5", "Sid Sackson collection"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"chicago", "mla", "apa", "bibtex", "ris", "csl-json"})
  void aRecordAndAReconstructionAreCitedAtTheirLastingAddresses(String format) {
    assertThat(cite(TIGER, format))
        .contains("Digital Ludeme Project", "/evidence/DLP.Evidence.1800?revision=1");
    assertThat(cite("/rulesets/rongmei-naga-alignment-game", format))
        .contains(
            "ersion 1, with board=two-sides, pieces=7, fly=no",
            "?v=1&board=two-sides&pieces=7&fly=no");
  }

  @Test
  void aTitleKeepsItsCapitalsAndANameInDoubtIsNotShortened() {
    String source =
        save(
            "/sources",
            "citation",
            "Nowhere, Earl of. 1900. \"Un jeu dans l’antiquité.\" Revue des exemples 45(5): 1-9.");
    assertThat(cite(source, "chicago"))
        .contains("Un jeu dans l’antiquité", "Revue des exemples 45, no. 5 (1900)");
    assertThat(cite(source, "mla"))
        .contains("Un jeu dans l’antiquité", "Revue des exemples, vol. 45, no. 5");
    assertThat(cite(source, "apa")).startsWith("Nowhere, Earl of");
  }

  @Test
  void aCitationInDoubtIsGivenWhole() {
    String whole = "Example, A. 1900. Notes, in vol. 2 of something; or see Other 1901";
    String source = save("/sources", "citation", whole);
    assertThat(cite(source, "apa")).isEqualTo(whole);
    assertThat(JsonPath.from(cite(source, "csl-json")).getMap("[0]"))
        .containsOnlyKeys("id", "type", "title")
        .containsEntry("title", whole);
  }

  @Test
  void whatACuratorTypesStaysTextInEveryCitation() throws Exception {
    String title = "</script><b>x</b> 5% & {odd \\input";
    String record = save("/evidence", "title", title, "rights", "Made up");
    BibTeXEntry entry =
        new BibTeXParser()
            .parse(new StringReader(cite(record, "bibtex")))
            .getEntries()
            .values()
            .iterator()
            .next();
    assertThat(entry.getField(BibTeXEntry.KEY_TITLE).toUserString())
        .isEqualTo("</script><b>x</b> 5\\% \\& \\textbraceleft{}odd \\textbackslash{}input");
    Visitor.Shown page = stranger.open(record + "/cite");
    assertThat(page.page().select("b")).isEmpty();
    assertThat(page.text(".citation")).contains(title);
    assertThat(
            JsonPath.from(page.page().select("script[type='application/ld+json']").html())
                .getMap(""))
        .containsEntry("name", title)
        .containsEntry("copyrightNotice", "Made up");
  }

  @ParameterizedTest
  @CsvSource({
    "/evidence/DLP.Evidence.1800, ELEC",
    "/play/jum-ping, ELEC",
    "/sources/sid-sackson-collection-box-1-object-5, MANSCPT"
  })
  void aPageLeadsZoteroAndReadersToItsCitation(String path, String type) {
    org.jsoup.nodes.Document page = stranger.open(path).page();
    assertThat(
            page.select("meta[name=citation_title], meta[name=DC.title], link[rel=unapi-server]"))
        .hasSize(3);
    assertThat(
            given()
                .queryParam("id", page.select("abbr.unapi-id").attr("title"))
                .queryParam("format", "ris")
                .urlEncodingEnabled(true)
                .get("/unapi")
                .asString())
        .startsWith("TY  - " + type);
    assertThat(
            stranger
                .open(page.select("a:containsOwn(Cite this)").attr("href"))
                .text(".notice")
                .contains("only on this computer"))
        .isEqualTo(type.equals("ELEC"));
  }
}
