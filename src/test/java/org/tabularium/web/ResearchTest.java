package org.tabularium.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;
import org.tabularium.text.Parameters;
import org.w3c.dom.Document;

@QuarkusTest
class ResearchTest extends Curating {
  private static final String POSITION = "/play/mao-naga-tiger-game?moves=b4-a3";

  private static String dossier(String... items) {
    return new Parameters(Map.of("item", List.of(items))).link("/dossier");
  }

  @Test
  void aFragmentLeadsToTheBoardThatItMayBePartOf() {
    JsonPath found =
        api().queryParam("like", "[{squares: {rows: 7 7 7}}]").get("/api/v1/boards").jsonPath();
    assertThat(List.of(found.getString("matches[0].game"), found.getString("matches[0].fit")))
        .containsExactly("senet", "part");
    Visitor.Shown page = stranger.open("/boards?ruleset=mao-naga-tiger-game");
    assertThat(page.text(".match[data-fit=same]"))
        .contains("Mao Naga Tiger Game", "Rongmei Naga Capturing Game");
    assertThat(page.text(".opening")).contains("no proof", found.getInt("compared") + " of");
  }

  @Test
  void recordsSideBySideMarkWhatDiffersAndShowNoDraft() {
    sandbox.add(
        "c.csv",
        "id,title,date,place,rules\n1,A,1900,Peru,Six holes\n2,B,1900,Chile,Seven holes\n3,C,,,\n");
    Visitor.Shown page = stranger.open("/compare?evidence=c.1&evidence=c.2");
    assertThat(page.page().select("th:has(.differs)").eachText())
        .containsExactly("Place differs", "Modern summary of the rules differs");
    assertThat(page.page().select("mark").eachText()).containsExactly("Six", "Seven");
    save("/evidence/c.3", "status", "draft");
    assertThat(stranger.open("/compare?evidence=c.1&evidence=c.3").status()).isEqualTo(404);
    assertThat(stranger.open("/compare?evidence=c.1").status()).isEqualTo(400);
  }

  @Test
  void aLongDateRangeIsNoEarlySighting() throws Exception {
    sandbox.add(
        "s.csv",
        """
        id,title,game,date,place
        1,Loose,Spread,2900-100 BCE,Egypt
        2,Firm,Spread,1500 BCE,Egypt
        3,Later,Spread,500 BCE,Iraq
        4,Undated,Spread,,Iraq
        """);
    Visitor.Shown page =
        stranger.open("/search?game=spread&view=spread&periods=-3000,-2000,-1000,1");
    assertThat(page.page().select(".periods figcaption").eachText())
        .map(caption -> caption.replaceAll(".*?(\\d) records? dated.*(\\d) record.*", "$1 and $2"))
        .containsExactly("0 and 1", "1 and 1", "1 and 1");
    assertThat(page.page().select(".firsts tbody tr").eachText().get(0))
        .containsSubsequence("Egypt", "1500 BCE", "Firm", "2900", "uncertain");
    assertThat(page.text(".spreading"))
        .contains("not where or when a game was played", "No map shows 1 record");
    String plate =
        stranger
            .open(page.page().select(".periods a[download]").get(1).attr("href"))
            .response()
            .body();
    assertThat(parsed(plate.getBytes(UTF_8)).getDocumentElement().getTextContent())
        .contains("2000–1001 BCE", "Game: Spread", "Natural Earth");
  }

  @Test
  void aDossierKeepsItsRevisionsAndSaysWhatIsWithdrawn() {
    sandbox.add(
        "k.csv",
        "id,title,description\n1,Kept,First words\n2,Gone,Lost words\n3,Hidden,Secret words\n");
    String link =
        stranger
            .open(dossier("/evidence/k.1", POSITION, "/evidence/k.2", "/evidence/k.3", "/nothing"))
            .page()
            .select("#lasting")
            .attr("href");
    save("/evidence/k.1", "content", "Other words");
    save("/evidence/k.2", "status", "withdrawn", "withdrawn", "A forgery");
    save("/evidence/k.3", "status", "draft");

    Visitor.Shown page = ada.open(link);
    assertThat(page.text("article"))
        .containsSubsequence(
            "First words",
            "Figure 1",
            "b4-a3",
            "3. Withdrawn",
            "A forgery",
            "4. Not available",
            "5. Not available")
        .doesNotContain("Other words", "Lost words", "Secret");
    assertThat(page.page().select("#notes li")).hasSize(2);
    assertThat(stranger.open(link + "&format=ris").response().body())
        .contains("Item 3 is left out", "TI  - Kept");
  }

  @Test
  void aDossierPastItsLimitIsRefusedWhole() {
    Visitor.Shown page =
        stranger.open(
            dossier(
                IntStream.rangeClosed(1, 51)
                    .mapToObj(n -> "/evidence/x." + n)
                    .toArray(String[]::new)));
    assertThat(page.status()).isEqualTo(400);
    assertThat(page.text(".lead")).contains("at most 50 items");
  }

  @Test
  void theWordDocumentHasRealFootnotesAndKeepsTextAsText() throws Exception {
    sandbox.add("x.csv", "id,title,description\n1,a <w:br/> & {b},c \u000b d\n");
    byte[] file =
        stranger
            .open(dossier(TIGER, POSITION, "/evidence/x.1") + "&format=docx")
            .response()
            .bodyAsBytes();
    Map<String, Document> parts = new HashMap<>();
    try (var zip = new ZipInputStream(new ByteArrayInputStream(file))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (!entry.getName().endsWith(".png")) {
          parts.put(entry.getName(), parsed(zip.readAllBytes()));
        }
      }
    }
    Document body = parts.get("word/document.xml");
    assertThat(body.getElementsByTagName("w:footnoteReference").getLength()).isEqualTo(3);
    assertThat(body.getElementsByTagName("w:drawing").getLength()).isOne();
    assertThat(body.getDocumentElement().getTextContent())
        .contains("twenty-two pieces", "a <w:br/> & {b}", "Bibliography");
    assertThat(parts.get("word/footnotes.xml").getDocumentElement().getTextContent())
        .contains(
            "T. Hodson, The Naga Tribes of Manipur (London: Macmillan and Co., 1911), 62–63.");
  }

  private static Document parsed(byte[] xml) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(xml));
  }
}
