package org.tabularium.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.Visitor;

@QuarkusTest
class TwoCuratorsTest extends Curating {
  /** Both open the form. She saves first, and his answer is returned. */
  private Visitor.Shown both(
      String path, UnaryOperator<Visitor.Shown> hers, UnaryOperator<Visitor.Shown> his) {
    Visitor.Shown open = his.apply(bo.open("/curate" + path).set("reason", "His"));
    assertThat(hers.apply(ada.open("/curate" + path).set("reason", "Hers")).send().status())
        .isEqualTo(200);
    return open.send();
  }

  @Test
  void changesToOtherRowsWordsAndCellsAreAllKept() {
    String record =
        save(
            "/evidence",
            "title",
            "One",
            "content",
            "The middle.",
            "notes",
            "An old note on boards.",
            "games",
            "Mylna",
            "confidence",
            "50",
            "fieldName",
            "Wood",
            "fieldValue",
            "Oak");
    Visitor.Shown saved =
        both(
            record,
            form ->
                form.set("content", "Her start. The middle.")
                    .set("notes", -1, "Hers.")
                    .set("notes", 0, "An old note on stone boards.")
                    .set("games", -1, "Tapatan")
                    .set("confidenceBy", "Cy")
                    .set("fieldValue", "Elm"),
            form ->
                form.set("content", "The middle. His end.")
                    .set("notes", -1, "His.")
                    .set("notes", 0, "An old note on boards. See above.")
                    .set("games", 0, "")
                    .set("confidence", "80")
                    .set("fieldName", -1, "Size")
                    .set("fieldValue", -1, "Small"));
    assertThat(saved.text(".receipt")).isEqualTo("Saved, together with what ada saved meanwhile.");
    JsonPath now = json(record);
    assertThat(
            Stream.of(
                    "content",
                    "notes",
                    "games.slug",
                    "confidence",
                    "confidenceBy",
                    "fields.value",
                    "noteAuthors.author")
                .map(now::getString))
        .containsExactly(
            "Her start. The middle. His end.",
            "[An old note on stone boards. See above., Hers., His.]",
            "[tapatan]",
            "80",
            "Cy",
            "[Elm, Small]",
            "[ada, ada, bo]");
    assertThat(bo.open(record).text(".receipt")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "mine, Five tigers hunt. Far more men flee.",
    "theirs, Three tigers hunt. Far more men flee."
  })
  void aClashShowsBothVersionsAndNeedsAChoice(String choice, String result) {
    String record = save("/evidence", "title", "One", "rules", "Two tigers hunt. More men flee.");
    Visitor.Shown clash =
        both(
            record,
            form -> form.set("rules", "Three tigers hunt. Far more men flee.").set("title", "Hers"),
            form -> form.set("rules", "Four tigers hunt. More men flee.").set("rights", "His"));
    assertThat(clash.status()).isEqualTo(409);
    assertThat(clash.page().select("#rules .clash mark").eachText())
        .containsExactly("Three", "Four");
    Visitor.Shown unchosen = clash.send();
    assertThat(List.of(unchosen.status(), json(record).getInt("revision"))).containsExactly(409, 2);
    Visitor.Shown retyped =
        unchosen
            .set("rules", unchosen.value("rules").replace("Four", "Five"))
            .tick("[value=theirs]")
            .send();
    assertThat(retyped.page().select("#rules .clash mark").eachText())
        .containsExactly("Three", "Five");
    retyped.tick("[value=" + choice + "]").send();
    assertThat(Stream.of("rules", "title", "rights").map(json(record)::getString))
        .containsExactly(result, "Hers", "His");
  }

  @Test
  void halvesOfTwoDatesOrOfTwoCitationsAreNeverJoined() {
    String first = save("/sources", "citation", "A made-up leaflet");
    save("/sources", "citation", "Another made-up leaflet");
    String record =
        save(
            "/evidence",
            "title",
            "One",
            "date",
            "12 February 1967",
            "sources",
            first.replace("/sources/", ""));
    Visitor.Shown clash =
        both(
            record,
            form -> form.set("date", "13 February 1967").set("pages", "4"),
            form -> form.set("date", "12 February 1968").set("sources", "Another made-up leaflet"));
    assertThat(clash.page().select("fieldset:has(.clash)").eachAttr("id"))
        .containsExactly("date", "sources");
  }

  @Test
  void aGamesAliasesAreJoinedAndItsNewNameBreaksNoOpenForm() {
    String game = save("/games", "name", "Old Name", "aliases", "First");
    String record = save("/evidence", "title", "One", "games", "Old Name");
    Visitor.Shown open = bo.open("/curate" + record).set("games", -1, "Mylna").set("reason", "x");
    both(
        game,
        form -> form.set("name", "New Name").set("aliases", -1, "Hers"),
        form -> form.set("aliases", -1, "His"));
    assertThat(json(game).getList("aliases")).containsExactly("First", "Hers", "His");
    save("/games/tapatan", "name", "Old Name");
    open.send();
    assertThat(json(record).getList("games.name")).containsExactly("New Name", "Mylna");
    save("/games/tapatan", "name", "Tapatan");
  }

  @Test
  void captionsAndRightsOfSeveralScansAreJoined() {
    String scans = "/curate" + save("/evidence", "title", "Scanned") + "/scans";
    Stream.of("1", "2")
        .forEach(n -> ada.open(scans).upload(n + ".pdf", ("%PDF-1.4 " + n).getBytes(UTF_8)));
    Visitor.Shown his = bo.open(scans).set("caption", 0, "Recto").set("caption", 1, "Verso");
    Visitor.Shown late = bo.open(scans).set("rights", 0, "His");
    ada.open(scans).set("rights", 0, "Hers").send("#scans");
    Visitor.Shown saved = his.send("#scans");
    assertThat(List.of(saved.values("caption"), saved.values("rights")))
        .containsExactly(List.of("Recto", "Verso"), List.of("Hers"));
    Visitor.Shown clash = late.send("#scans");
    assertThat(clash.page().select(".clash mark").eachText()).containsExactly("Hers", "His");
    assertThat(clash.tick("[value=mine]").send("#scans").values("rights")).containsExactly("His");
  }

  @Test
  void twoChangesToARulesetAreJoinedBeforeItIsPublished() {
    List<Visitor.Shown> open =
        Stream.of(ada, bo, bo)
            .map(who -> who.open("/curate/ruleset?id=tapatan").set("reason", "x"))
            .toList();
    String yaml = open.get(0).value("yaml");
    open.get(0).set("yaml", "# Hers\n" + yaml).press("publish");
    Visitor.Shown joined = open.get(1).set("yaml", yaml + "\n# His\n").press("publish");
    assertThat(joined.text(".notice ins")).isEqualTo("# Hers");
    joined.press("publish");
    assertThat(ada.open("/curate/ruleset?id=tapatan").value("yaml"))
        .contains("# Hers")
        .endsWith("# His");
    Visitor.Shown clash =
        open.get(2).set("yaml", "# Other\n" + yaml).press("publish").press("publish");
    assertThat(clash.page().select(".clash mark").eachText()).containsExactly("Hers", "Other");
    clash.tick("[value=mine]").press("publish");
    assertThat(ada.open("/curate/ruleset?id=tapatan").value("yaml"))
        .contains("# Other")
        .endsWith("# His");
  }

  @Test
  void aFormThatIsSentTwiceActsOnceAndSaysSo() {
    Visitor.Shown blank = ada.open("/curate/evidence").set("title", "Doubly clicked");
    List<Visitor.Shown> answers =
        Stream.of(blank, blank).parallel().map(Visitor.Shown::send).toList();
    assertThat(answers).map(Visitor.Shown::path).containsOnly(answers.get(0).path());
    assertThat(json("/evidence?q=doubly").getInt("total")).isOne();
    Visitor.Shown edit =
        ada.open("/curate" + answers.get(0).path()).set("rules", "Some").set("reason", "x");
    edit.send();
    assertThat(edit.send().text(".receipt")).isEqualTo("Saved.");
    assertThat(
            ada.open("/curate" + answers.get(0).path()).set("reason", "x").send().text(".receipt"))
        .startsWith("Nothing was different");
    Visitor.Shown ruleset = ada.open("/curate/ruleset").set("reason", "x");
    ruleset.press("publish");
    assertThat(ruleset.press("publish").text(".receipt")).isEqualTo("Published as version 1.");
  }
}
