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
  void aRecordsFootnoteLeadsWithItsSourceAndPages() {
    String note = "T. Hodson, The Naga Tribes of Manipur (London: Macmillan and Co., 1911), 62–63.";
    assertThat(cite(TIGER, "chicago-note")).startsWith(note + " Digital Ludeme Project");
    Visitor.Shown page = stranger.open(TIGER + "/cite");
    assertThat(page.page().select(".citation").eachText())
        .startsWith(note, "Hodson, The Naga Tribes of Manipur, 62–63.", cite(HODSON, "chicago"));
    assertThat(page.page().expectFirst(".citation i").text())
        .isEqualTo("The Naga Tribes of Manipur");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          format=chicago-note&pages=62-63 | T. Hodson, The Naga Tribes of Manipur (London: Macmillan and Co., 1911), 62–63.
          style=mhra-notes&pages=62       | T. Hodson, The Naga Tribes of Manipur (Macmillan and Co., 1911), p. 62.
          style=mhra-notes&format=short-note&pages=pl. IV | Hodson, The Naga Tribes of Manipur, pl. IV.
          style=apa&pages=62, fig. 1      | (Hodson, 1911, p. 62, fig. 1)
          style=apa                       | Hodson, T. (1911). The Naga Tribes of Manipur. Macmillan and Co.
          style=MLA&pages=62-63           | (Hodson 62–63)
          style=antiquity&pages=62-63     | (Hodson 1911: 62–63)
          style=mhra                      | There is no CSL style
          """)
  void anyStyleGivesANoteOrAnEntry(String query, String expected) {
    assertThat(given().get("/api/v1" + HODSON + "/citation?" + query).asString())
        .contains(expected);
  }

  @Test
  void aSourcesPageCitesThePagesThatAreTyped() {
    assertThat(stranger.open(HODSON + "/cite?pages=pp.+5-6").page().expectFirst(".citation").text())
        .endsWith("1911), 5–6.");
  }

  @Test
  void aChapterNamesItsPeopleInEveryFormatAndNoSearchAddress() {
    String source =
        save(
            "/sources",
            "citation",
            "de Wit, A., Jr. et al. 2007. 'Snakes.' In B. Doe (ed), Boards. Leiden: Brill, 33-45.",
            "url",
            "https://books.example.org/books?id=1&dq=snakes");
    assertThat(cite(source, "chicago-note"))
        .isEqualTo(
            "A. de Wit Jr. et al., “Snakes,” in Boards, ed. B. Doe (Leiden: Brill, 2007), 33–45.");
    assertThat(cite(source, "apa")).contains("In B. Doe (Ed.), Boards (pp. 33–45)");
    assertThat(cite(source, "bibtex"))
        .contains("@incollection", "author = {de Wit, Jr., A. and others}", "editor = {Doe, B.}");
    assertThat(cite(source, "ris").lines())
        .contains("TY  - CHAP", "AU  - de Wit, A., Jr.", "ED  - Doe, B.", "T2  - Boards");
  }

  @Test
  void anArticlesPageTellsProgramsItsIssuePagesAndPeople() {
    org.jsoup.nodes.Document page =
        stranger.open(save("/sources", "citation", "Xu Li. 1927. Pits. Play 3(1/2): 7-19.")).page();
    assertThat(page.select("meta[name=citation_issue], meta[name$=page]").eachAttr("content"))
        .containsExactly("1/2", "7", "19");
    assertThat(
            JsonPath.from(page.select("script[type='application/ld+json']").html())
                .getMap("author[0]"))
        .containsEntry("@type", "Person");
    assertThat(cite(save("/sources", "citation", "Codex Nemo."), "bibtex"))
        .contains("key = {Codex Nemo}");
  }

  @Test
  void anIdThatZoteroSendsUnencodedKeepsOptionsAndMoves() {
    String id =
        stranger
            .open("/play/mao-naga-tiger-game?triangle=median&hemmed=killed&moves=b4-a3,e5xc3")
            .page()
            .select("abbr.unapi-id")
            .attr("title");
    assertThat(given().urlEncodingEnabled(false).get("/unapi?id=" + id + "&format=ris").asString())
        .contains("triangle=median", "hemmed=killed", "moves=b4-a3,e5xc3");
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
        .isEqualTo("{</script><b>x</b> 5\\% \\& \\textbraceleft{}odd \\textbackslash{}input}");
    assertThat(cite("/rulesets/mylna", "bibtex")).contains("title = {{Mylna}}");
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
