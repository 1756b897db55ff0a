package org.tabularium.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabularium.Visitor;

/** Whose words a page says that it shows. */
@QuarkusTest
class AuthorshipTest extends Curating {
  private static final String MODEL = "Tabularium (model-labelled)";

  private static void addNote(Visitor curator, String path, String note) {
    Visitor.Shown form = curator.open("/curate" + path).set("reason", "A test");
    assertThat(form.set(form.page().select("[name=notes]").last(), note).send().status())
        .isEqualTo(200);
  }

  private static List<String> authors(String path) {
    return json(path).getList("noteAuthors.author");
  }

  @Test
  void eachNoteKeepsItsAuthorThroughEditsAndRestores() {
    addNote(bo, TIGER, "A curator's remark.");
    assertThat(authors(TIGER)).containsExactly(MODEL, MODEL, MODEL, "bo");
    assertThat(stranger.open(TIGER).page().select(".notes .credit").eachText())
        .satisfiesExactly(
            first -> assertThat(first).startsWith("By " + MODEL + ". Added on 20"),
            second -> assertThat(second).startsWith("By bo."));
    save(TIGER, "notes", "Reworded by another.");
    assertThat(authors(TIGER)).containsExactly("ada", MODEL, MODEL, "bo");
    ada.open(TIGER + "/history/2").send("form[action*=restore]");
    assertThat(authors(TIGER)).containsExactly(MODEL, MODEL, MODEL, "bo");
    assertThat(authors(TIGER + "?revision=1")).containsExactly(MODEL, MODEL, MODEL);
  }

  @Test
  void aMuseumsCommentStaysItsOwnAlsoInAnotherArchive() {
    sandbox.add("museum.csv", "id,title,notes\n1,A quokka board,Chipped at one end.\n");
    addNote(bo, "/evidence/museum.1", "Perhaps a copy.");
    assertThat(stranger.open("/evidence/museum.1").page().select(".notes h2").eachText())
        .containsExactly("Notes, as received", "Editorial notes");
    save("/evidence/museum.1", "notes", "Chipped at each end.");
    sandbox.settle();
    assertThat(authors("/evidence/museum.1")).containsExactly(null, "bo");
    assertThat(stranger.open("/evidence/museum.1").text(".notes")).contains("changed by ada");
    for (String format : List.of("jsonl", "csv")) {
      String export = given().get("/api/v1/export?q=id:museum.1&format=" + format).asString();
      sandbox.add("copy." + format, export.replace("museum.1", "copy." + format));
      assertThat(json("/evidence/copy." + format).getList("noteAuthors"))
          .isEqualTo(json("/evidence/museum.1").getList("noteAuthors"));
    }
  }

  @Test
  void nobodyCanSignANoteWithAnothersName() {
    String id =
        api()
            .body(
                "{\"title\": \"T\", \"notes\": [\"Mine.\"], \"noteAuthors\": [{\"text\": \"Mine.\","
                    + " \"author\": \"ada\"}]}")
            .post("/api/v1/evidence")
            .path("id");
    assertThat(authors("/evidence/" + id)).containsExactly("bo");
  }

  @Test
  void unmarkedGreekInEnglishIsListedAmongTheProblems() {
    sandbox.add(
        "greek.csv",
        """
        id,title,description
        1,A poem,It has και νυν δε ουτος τον λιθον κινει. This is of the game.
        """);
    assertThat(ada.open("/curate/problems?topic=voices").text("main")).contains("greek.1");
  }

  @Test
  void unsureWordsAreNobodysUntilACuratorMarksThem() {
    String content = "A drawing. Ludus est antiquus, est bonus.\" Example 1900: 1.";
    sandbox.add(
        "made.jsonl",
        "{\"id\": \"made.1\", \"compiler\": \"Example Project\", \"content\": \""
            + content.replace("\"", "\\\"")
            + "\"}");
    assertThat(stranger.open("/evidence/made.1").text(".content"))
        .contains("nobody is credited")
        .doesNotContain("Example Project");
    assertThat(ada.open("/curate/problems?topic=voices").text("main")).contains("made.1");

    Visitor.Shown form =
        ada.open("/curate/evidence/made.1").set("reason", "A test").set("spanVoice", "source");
    assertThat(form.set("spanFrom", "est").send().text("#spanVoice .error"))
        .contains("more than once");
    assertThat(form.set("spanFrom", "Ludo").send().text("#spanVoice .error"))
        .contains("does not have \"Ludo\"");
    form.set("spanFrom", "Ludus").set("spanTo", "bonus.").send();
    Visitor.Shown again = bo.open("/curate/evidence/made.1").set("reason", "A test");
    again.set(again.page().select("[name=spanVoice]").last(), "compiler");
    again.set(again.page().select("[name=spanTo]").last(), "drawing.").send();

    Visitor.Shown marked = stranger.open("/evidence/made.1");
    assertThat(marked.text(".content blockquote")).isEqualTo("Ludus est antiquus, est bonus.");
    assertThat(marked.text(".content")).contains("marked by ada and bo").doesNotContain("nobody");
    assertThat(json("/evidence/made.1").getString("content")).isEqualTo(content);
    assertThat(ada.open("/curate/problems?topic=voices").text("main")).doesNotContain("made.1");
  }
}
