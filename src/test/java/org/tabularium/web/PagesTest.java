package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.Visitor;

@QuarkusTest
class PagesTest {

  static Document page(String path) {
    Visitor.Shown shown = new Visitor().open(path);
    assertThat(shown.status()).as(path).isEqualTo(200);
    assertThat(shown.response().contentType()).as(path).startsWith("text/html");
    return shown.page();
  }

  @Test
  void everyPageIsReachedFromTheHomePageAndNoLinkIsBroken() {
    Set<String> seen = new TreeSet<>(Set.of("/"));
    Map<String, CompletableFuture<Document>> asked = new HashMap<>();
    for (Deque<String> pending = new ArrayDeque<>(seen); !pending.isEmpty(); ) {
      // The next pages are fetched meanwhile, since this is the longest of the unit tests.
      pending.stream()
          .limit(3)
          .forEach(
              next ->
                  asked.computeIfAbsent(
                      next, unasked -> CompletableFuture.supplyAsync(() -> page(next))));
      String path = pending.pop();
      Document page = asked.remove(path).join();
      assertThat(page.select("h1")).as(path).hasSize(1);
      assertThat(page.select("[src*='//'], link[href*='//']"))
          .as("what %s loads from other sites", path)
          .isEmpty();
      page.select("a[href^='#']")
          .forEach(
              link ->
                  assertThat(page.getElementById(link.attr("href").substring(1)))
                      .as("%s on %s", link, path)
                      .isNotNull());
      if (!path.contains("?")) {
        // One sample game stands for its page's. BundledComparisonsTest replays them all.
        page.select(".endings a").stream().skip(1).forEach(sample -> sample.remove());
        page.select("a[href^='/']").eachAttr("href").stream()
            .filter(
                link ->
                    !link.matches("/(api|q|oai)\\b.*")
                        && !link.matches(".*\\.(svg|yaml|json)(\\?.*)?"))
            // A few sketches and dossiers stand for all. BoardFinderTest sketches every board.
            .filter(link -> !link.matches("/(boards|dossier)\\?.*") || link.hashCode() % 16 == 0)
            .filter(seen::add)
            .forEach(pending::add);
      }
    }
    assertThat(seen)
        .contains(
            "/evidence/DLP.Evidence.1799",
            "/evidence/Sackson.1967.063",
            "/places/southern-asia",
            "/games/jum-ping",
            "/play/rongmei-naga-hunt-game",
            "/sources/sid-sackson-collection-box-1-object-5");
  }

  @Test
  void aRecordKeepsQuotationSummaryAndNotesApartBesideItsBoard() {
    Document page = page("/evidence/DLP.Evidence.1800");
    assertThat(page.select("blockquote").text())
        .startsWith("The game of the tiger")
        .endsWith("he is killed.");
    assertThat(page.select(".summary").text())
        .contains("5x5 intersecting lines", "Digital Ludeme Project");
    assertThat(page.select(".notes").text()).contains("disagree on the ending", "model-labelled");
    assertThat(page.select("svg [data-side=1][data-height=5]").eachAttr("data-point"))
        .containsExactly("b4", "b6", "d4", "d6");
    assertThat(page.select("figure a.button").attr("href")).isEqualTo("/play/mao-naga-tiger-game");
  }

  @Test
  void aCaptionIsQuotedAndTheProseAroundItIsNot() {
    Document page = page("/evidence/DLP.Evidence.1803");
    assertThat(page.select("blockquote").text()).isEqualTo("Tiger and Men.");
    assertThat(page.select(".caveat").text())
        .startsWith("This is not a record of how the game was played.");
  }

  @Test
  void theDiaryShowsSpanishBesideEnglishAndWhereItBreaksOff() {
    Document page = page("/evidence/Sackson.1967.063");
    Element four = page.selectFirst(".parallel tr:has(th:contains(Rule 4))");
    assertThat(four.select("[lang=es]").text())
        .startsWith("Regla Cuatro")
        .endsWith("(cont. on 2/11)");
    assertThat(four.select("td + td [lang=en]").text()).startsWith("Reg. 4");
    assertThat(four.select(".gap").text()).contains("breaks off", "2/11", "missing");
    assertThat(page.select(".parallel tr:has(th:matches(Rule [567])) [lang=es]")).isEmpty();
    assertThat(page.select("blockquote p[lang], .parallel p[lang]").not(".gap"))
        .as("each line, once")
        .hasSize(20);
    assertThat(page.select("dt:contains(Place) + dd").text())
        .isEqualTo("Colombia, South America, Americas editorial");
  }

  @Test
  void choosingARegionInsideAChosenOneNarrowsTheSearch() {
    Document page = page("/search?q=tiger&region=asia");
    assertThat(page.select("mark").eachText()).contains("tigers", "Tiger");
    assertThat(page.select(".filters a:matches(^Manipur)").attr("href"))
        .isEqualTo("/search?q=tiger&region=manipur");
    assertThat(page.select(".chips a").attr("href")).isEqualTo("/search?q=tiger");
  }

  @Test
  void aComparisonGameSaysThatNoEvidenceIsHeldAndShowsItsRelatives() {
    Document page = page("/games/baghchal");
    assertThat(page.text())
        .contains(
            "The archive holds no evidence for this game.",
            "Nepal",
            "1933–1986",
            "Hora 1933: 8-9.");
    assertThat(page.select(".relatives li").eachText())
        .contains(
            "Alquerque The same board",
            "Bagh Guti The same points, with fewer lines",
            "Bouge Shodra As Bouge Shodra, in its main rules. Compare with Bouge Shodra");
    assertThat(page("/games/fox-and-geese").select(".relatives li").text())
        .contains("As Baghchal. Only in Baghchal: pieces are placed one by one.");
    assertThat(page.select(".more-relatives a").eachText())
        .contains("Mao Naga Tiger Game")
        .doesNotContain("Mylna");
  }

  @Test
  void theHuntGamesConjecturesLinkToWhatTheyBorrowFrom() {
    assertThat(
            page("/play/rongmei-naga-hunt-game")
                .select(".clause:has(.conjectured) .ground a")
                .eachAttr("href"))
        .contains(
            "/games/mao-naga-tiger-game",
            "/games/baghchal",
            "/games/bagh-guti",
            "/games/main-tapak-empat");
  }

  @Test
  void aClauseSaysWhoseWordsItQuotes() {
    assertThat(page("/play/jum-ping").select(".clause q[lang=es]").eachText())
        .contains("Una ficha avanza paso a paso")
        .doesNotContain("It is possible, and mandatory");
    assertThat(
            page("/play/mao-naga-tiger-game")
                .select(".clause:contains(may hop along a line) .ground")
                .eachText())
        .map(ground -> ground.substring(0, ground.indexOf(':')))
        .containsExactly("The source", "The modern summary");
  }

  @Test
  void aDiagramIsAnSvgFileWithACaption() throws Exception {
    InputStream file =
        given()
            .get("/play/mao-naga-tiger-game/board.svg?hemmed=killed&moves=b4-a3")
            .then()
            .statusCode(200)
            .contentType("image/svg+xml")
            .extract()
            .asInputStream();
    var svg =
        javax.xml.parsers.DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(file)
            .getDocumentElement();
    assertThat(svg.getTextContent())
        .contains(
            "version 1",
            "After turn 1 (b4-a3). Tigers to move.",
            "hemmed=killed",
            "/play/mao-naga-tiger-game?v=1&hemmed=killed&triangle=plain&chain=no&restack=no&first=people&moves=b4-a3");
  }

  @Test
  void aGameCanBePlayedByLinksAlone() {
    Document page = page("/play/rongmei-naga-hunt-game");
    for (var random = new SplittableRandom(3);
        page.select(".status").text().endsWith("to move."); ) {
      List<String> moves = page.select("a[rel=nofollow][href^=?][href*=moves]").eachAttr("href");
      page = page("/play/rongmei-naga-hunt-game" + moves.get(random.nextInt(moves.size())));
    }
    assertThat(page.select(".status").text()).matches("(Win for|Draw).*");
  }

  @ParameterizedTest
  @CsvSource({
    "/evidence/%3Cb%3E, 404",
    "/games/%00, 404",
    "/places/%3Cb%3E, 404",
    "/sources/x, 404",
    "/play/x, 404",
    "/nothing, 404",
    "/play/jum-ping?moves=%3Cb%3E, 400",
    "/search?q=%22%3E%3Cb%3E&region=%3Cb%3E, 200"
  })
  void whatAUserTypesStaysText(String path, int status) {
    Document page =
        Jsoup.parse(
            given()
                .urlEncodingEnabled(false)
                .get(path)
                .then()
                .statusCode(status)
                .contentType("text/html")
                .extract()
                .asString());
    assertThat(page.select("b")).isEmpty();
    assertThat(page.select("h1")).hasSize(1);
  }
}
