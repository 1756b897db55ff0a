package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.Samples;
import org.tabularium.Visitor;
import org.tabularium.ingest.seed.Seeder;
import org.tabularium.storage.ArchiveSettings;

@QuarkusTest
class EditingTest extends Curating {
  @Inject Seeder seeder;
  @Inject ArchiveSettings settings;

  @Test
  void aHistorianRecordsTheirOwnFieldwork() {
    String source =
        save(
            "/sources",
            "kind",
            "fieldwork",
            "author",
            "Example, A.",
            "year",
            "2020",
            "title",
            "Made-up notes");
    save("/games", "name", "Made-up Pebbles", "types", "sowing", "aliases", "Pebs");
    save("/places", "name", "Nowhereton", "parents", "Manipur", "middle", "25.5, 94.1");
    String record =
        save(
            "/evidence",
            "title",
            "A made-up visit",
            "date",
            "3 March 2020",
            "games",
            "pebs",
            "places",
            "Nowhereton",
            "sources",
            "Example, A. 2020. Made-up notes. Unpublished fieldwork.",
            "pages",
            "4",
            "transcription",
            "Una línea\r\notra",
            "language",
            "Spanish",
            "confidence",
            "80");
    JsonPath saved = json(record);
    assertThat(
            Stream.of(
                    "date.from",
                    "games[0].slug",
                    "places[0].slug",
                    "sources[0].pages",
                    "transcription[0].language",
                    "transcription[0].text",
                    "confidenceBy",
                    "editorial.title")
                .map(saved::getString))
        .containsExactly(
            "2020-03-03",
            "made-up-pebbles",
            "nowhereton",
            "4",
            "es",
            "Una línea\notra",
            "ada",
            "ada");
    assertThat(json("/evidence?region=india&gameType=mancala").getList("hits.title"))
        .containsExactly("A made-up visit");
    assertThat(stranger.open(source).text(".hits")).contains("A made-up visit");
  }

  @Test
  void errorsStandBesideTheirFieldsAndKeepWhatWasTyped() {
    Visitor.Shown form =
        ada.open("/curate/evidence")
            .set("title", "Kept <b>")
            .set("confidence", "high")
            .set("games", "No Such Game")
            .set("coordinates", "north")
            .set("status", "withdrawn")
            .send();
    assertThat(form.status()).isEqualTo(400);
    assertThat(form.page().select("fieldset:has(.error)").eachAttr("id"))
        .containsExactly("games", "coordinates", "confidence", "status");
    assertThat(Stream.of("title", "confidence", "games").map(form::value))
        .containsExactly("Kept <b>", "high", "No Such Game");
    assertThat(form.page().select("textarea[name=content], select[name=status], input[data-date]"))
        .hasSize(3);
    assertThat(
            ada.open("/curate/places/asia")
                .set("parents", "India")
                .set("reason", "x")
                .send()
                .text("#parents .error"))
        .contains("within itself");
    assertThat(ada.open("/curate/games").set("name", "baghchal").send().text("#name .error"))
        .contains("/games/baghchal");
    assertThat(ada.open("/curate/games/mylna").set("name", "Other").send().text("#reason .error"))
        .startsWith("Say why");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/evidence/Sackson.1967.063",
        "/evidence/DLP.Evidence.1803",
        "/games/terhuchu-small",
        "/places/manipur",
        "/sources/sid-sackson-collection-box-1-object-5"
      })
  void aFormThatIsSavedUntouchedChangesNothing(String path) {
    List<Object> before = json(path + "/revisions").getList("");
    save(path);
    assertThat(json(path + "/revisions").getList("")).isEqualTo(before);
  }

  @Test
  void aRevisionIsOpenedComparedAndRestoredAndTheReceivedTextStaysInView() {
    sandbox.add("listing.txt", Samples.listing(Samples.record(7)));
    String record =
        save(
            "/evidence/DLP.Evidence.7",
            "content",
            "\"A corrected quotation for tests.\" Example 1900: 12.");
    Visitor.Shown change = stranger.open(record + "/history/2");
    assertThat(List.of(change.text("dd del"), change.text("dd ins"), change.text(".lead")))
        .containsExactly("made-up", "corrected", "A test");
    assertThat(stranger.open(record).text("details[open] pre")).contains("A made-up quotation");
    assertThat(stranger.open(record + "?revision=1").text("blockquote"))
        .isEqualTo("A made-up quotation for tests.");
    assertThat(sandbox.add("listing.txt", Samples.listing(Samples.record(7))).problems)
        .singleElement()
        .asString()
        .contains("that ada set is kept");

    Visitor.Shown first = bo.open(record + "/history/1").set("reason", "It was right");
    assertThat(first.send().text("blockquote")).isEqualTo("A made-up quotation for tests.");
    assertThat(json(record + "/revisions").getList("collect { it.author + ': ' + it.reason }"))
        .containsExactly(
            "bo: Restored revision 1: It was right",
            "ada: A test",
            "tester: Imported from listing.txt, line 3");
    assertThat(first.set("reason", "Again").send().status()).isEqualTo(409);
  }

  @Test
  void restoringLeavesPlacesToFollowTheLocation() {
    String record = save("/evidence", "title", "Moving", "location", "Egypt");
    save(record, "location", "Greece", "places", "Chile");
    ada.open(record + "/history/1").set("reason", "Back").send();
    assertThat(json(record).getList("places.slug")).containsExactly("egypt");
    save(record, "location", "Japan");
    assertThat(json(record).getList("places.slug")).containsExactly("japan");
  }

  @Test
  void aCitationMadeFromItsPartsFollowsThemAndADraftIsNotMergedIntoView() {
    String source =
        save("/sources", "author", "Smiht, J.", "year", "2001", "title", "Notes", "draft", "true");
    assertThat(ada.open(save(source, "author", "Smith, J.")).text(".facts"))
        .contains("Smith, J. 2001. Notes.");
    assertThat(
            ada.open("/curate" + source + "/merge")
                .set("into", "hodson-1911-the-naga-tribes-of-manipur")
                .set("reason", "x")
                .send()
                .text(".trouble"))
        .contains("draft");
  }

  @Test
  void aGamesEditOutlastsNewBundledDataAndCanBeUndone() {
    save("/games/tapatan", "description", "A curator's words.", "to_year", "1999");
    save("/places/nepal", "aliases", "Made-up Kingdom");
    settings.put("bundled-data", "older");
    seeder.seed(true);
    assertThat(stranger.open("/games/tapatan").text("main"))
        .contains("A curator's words.", "1999", "by ada");
    assertThat(ada.open("/curate/places/nepal").value("aliases")).isEqualTo("Made-up Kingdom");
    assertThat(ada.open("/games/tapatan/history/1").set("reason", "Back").send().text(".notes"))
        .contains("Three pieces a side", "by Tabularium (model-labelled)");
  }

  @Test
  void anEditThatTakesQuotedWordsIsFlaggedToTheCuratorAndOnTheClause() {
    Visitor.Shown form = ada.open("/curate" + TIGER).set("reason", "A test");
    Visitor.Shown warned =
        form.set("rules", form.value("rules").replace("win by blocking", "win by stopping")).send();
    assertThat(warned.text(".notice"))
        .contains("of Mao Naga Tiger Game quotes \"the people win by blocking");
    assertThat(json(TIGER).getInt("revision")).isOne();
    assertThat(warned.set("agreed", "on").send().text(".trouble")).contains("no longer shows");
    assertThat(stranger.open("/play/mao-naga-tiger-game").text(".clause strong"))
        .isEqualTo("These words were in revision 1 of the record, and have since been changed.");
    assertThat(
            ada.open("/curate/problems?topic=quotations").page().select("main li a").attr("href"))
        .isEqualTo("/curate" + TIGER + "#content");
  }

  @Test
  void restoringAsksBeforeItTakesQuotedWords() {
    String record = "/evidence/DLP.Evidence.1799";
    String rules = ada.open("/curate" + record).value("rules");
    ada.open("/curate" + record)
        .set("rules", "None.")
        .set("content", "None.")
        .set("reason", "x")
        .send()
        .set("agreed", "on")
        .send();
    assertThat(ada.open(record + "/history/1").set("reason", "Back").send().text(".receipt"))
        .isEqualTo("Restored revision 1.");
    Visitor.Shown asked = ada.open(record + "/history/2").set("reason", "Forth").send();
    assertThat(asked.text(".notice")).contains("which the record would no longer show");
    assertThat(json(record).getString("rules")).isEqualTo(rules);
    asked.set("agreed", "on").send();
    assertThat(json(record).getString("rules")).isEqualTo("None.");
    assertThat(ada.open(record + "/history/2").set("reason", "Same").send().text(".trouble"))
        .startsWith("Nothing was restored");
    ada.open(record + "/history/1").set("reason", "Back").send();
  }

  @Test
  void mergedGamesAndSourcesRedirectAndLaterImportsFollow() {
    String table = "id,title,game,source,pages\n1,Made up,Bag Chal,Hodson's book,62\n";
    sandbox.add("dup.csv", table);
    assertThat(
            ada.open("/curate/games/bag-chal/merge")
                .set("into", "Baghchal")
                .set("reason", "A misspelling")
                .send()
                .text("main"))
        .contains("Also called Bag Chal", "Made up");
    ada.open("/curate/sources/hodsons-book/merge")
        .set("into", "hodson-1911-the-naga-tribes-of-manipur")
        .set("reason", "The same")
        .send();
    given()
        .redirects()
        .follow(false)
        .get("/games/bag-chal")
        .then()
        .statusCode(301)
        .header("Location", "/games/baghchal");
    assertThat(stranger.open("/sources/hodsons-book").text("h1"))
        .isEqualTo("The Naga Tribes of Manipur");
    assertThat(json("/evidence?game=bag-chal&source=hodsons-book").getList("hits.id"))
        .containsExactly("dup.1");
    assertThat(stranger.open("/sources").text("main")).doesNotContain("Hodson's book");
    assertThat(json("/evidence/dup.1?revision=1").getString("games[0].name")).isEqualTo("Bag Chal");
    assertThat(sandbox.add("dup.csv", table).unchanged).isOne();
  }

  @Test
  void aPlayableGameThatIsMergedTakesItsBoardAlong() {
    save("/games", "name", "Made-up Fox");
    assertThat(
            ada.open("/curate/games/bagh-guti/merge")
                .set("into", "made-up-fox")
                .set("reason", "x")
                .send()
                .text(".reconstruction"))
        .contains("Play Bagh Guti");
    assertThat(
            ada.open("/curate/games/bagh-guti")
                .set("name", "x")
                .set("reason", "x")
                .send()
                .text(".trouble"))
        .contains("has been merged");
    assertThat(
            ada.open("/games/bagh-guti/history/1")
                .set("reason", "Undone")
                .send()
                .text(".reconstruction"))
        .contains("Play Bagh Guti");
  }

  @Test
  void aCorrectedCitationStillMatchesTheFileThatBroughtIt() {
    String table = "id,title,source\n1,Made up,A Mispelt Leaflet\n";
    sandbox.add("leaflet.csv", table);
    save("/sources/a-mispelt-leaflet", "citation", "A Misspelt Leaflet");
    assertThat(sandbox.add("leaflet.csv", table).unchanged).isOne();
  }

  @Test
  void theOpenProblemsLeadToTheirFields() {
    sandbox.add("odd.csv", "id,title,date,place\n1,Made up,whenever,Atlantis\n");
    assertThat(ada.open("/curate/problems").page().select("main li a").eachAttr("href"))
        .contains(
            "/curate/evidence/odd.1#date",
            "/curate/evidence/odd.1#places",
            "/curate/evidence/odd.1#sources",
            "/curate/evidence/Sackson.1967.063#transcription");
    save("/evidence/odd.1", "date", "1900", "places", "Greece");
    assertThat(
            ada.open("/curate/problems").page().select("main li a[href*=odd.1]").eachAttr("href"))
        .containsExactly("/curate/evidence/odd.1#sources");
  }

  @Test
  void whatACuratorTypesStaysText() {
    String markup = "<b>x</b>\"'{it}</textarea>";
    String game = save("/games", "name", "G " + markup, "description", markup);
    String place = save("/places", "name", "P " + markup, "parents", "Peru", "middle", "-9, -75");
    String source = save("/sources", "citation", "S " + markup, "note", markup);
    String record =
        save(
            "/evidence",
            "title",
            markup,
            "content",
            "zebra " + markup,
            "games",
            "G " + markup,
            "places",
            "P " + markup,
            "sources",
            "S " + markup,
            "date",
            "1900",
            "reason",
            markup);
    for (String path :
        List.of(
            game,
            place,
            source,
            record,
            record + "/history",
            record + "/history/1",
            "/curate" + record,
            "/curate" + game,
            "/search?q=zebra&view=map")) {
      Visitor.Shown shown = ada.open(path);
      assertThat(shown.text("body")).as(path).contains(markup);
      assertThat(shown.page().select("b")).as(path).isEmpty();
    }
    assertThat(stranger.open("/search?q=zebra&view=map").text("svg.wide title")).contains(markup);
  }
}
