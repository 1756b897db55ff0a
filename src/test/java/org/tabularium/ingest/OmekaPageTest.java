package org.tabularium.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabularium.Samples;
import org.tabularium.catalogue.evidence.Evidence;

class OmekaPageTest {
  private static Findings read(String... namesAndValues) {
    return Findings.read(Samples.page(namesAndValues));
  }

  @Test
  void aDiaryPageGetsItsIdAndDayFromItsTitle() {
    Evidence page =
        read("Title", "1950_Sample_061_March 02.jpg", "Date", "1950", "Shelf", "B").only();
    assertThat(page.id).isEqualTo("Sample.1950.061");
    assertThat(page.date.text()).isEqualTo("1950");
    assertThat(page.date.label()).isEqualTo("2 March 1950");
    assertThat(page.fields).containsExactly(new Evidence.Field("Shelf", "B"));
  }

  @Test
  void aTitleThatContradictsTheDateFieldIsNotedAndNotFollowed() {
    Evidence page = read("Title", "1950_Sample_061_March 02.jpg", "Date", "1951").only();
    assertThat(page.date.label()).isEqualTo("1951");
    assertThat(page.dataNotes.get("date")).contains("2 March 1950");
  }

  @Test
  void anyOtherItemIsNamedWithinItsCollection() {
    assertThat(read("Title", "A board", "Identifier", "No. 1").only().id).isEqualTo("sample.no-1");
  }

  @Test
  void aTranscriptionIsSplitWhereItsLanguageChanges() {
    Evidence page =
        read(
                "Title",
                "A page",
                "transcription",
                """
                English
                He has sent me the rules of La Liebre
                Reglas para el juego
                Dos jugadores
                That is the end of it (cont. on 3/4)
                """)
            .only();
    assertThat(page.transcription)
        .containsExactly(
            new Evidence.Passage("en", "He has sent me the rules of La Liebre"),
            new Evidence.Passage("es", "Reglas para el juego\nDos jugadores"),
            new Evidence.Passage("en", "That is the end of it (cont. on 3/4)"));
  }

  @Test
  void aMalformedPageIsNamedWithItsLine() {
    assertThat(read("Creator", "Nobody").problems).containsExactly("2: the item has no Title");
    assertThat(read("Title", "A page", "Date").problems)
        .containsExactly("6: the field \"Date\" has no value; the page may be cut short");
    assertThat(read("Title", "A page", "1950", "Type", "image").problems)
        .singleElement()
        .asString()
        .startsWith("6: expected the name of a field, but found \"1950\"");
  }

  private static final String TITLE = "1950_Sample_061_March 02.jpg";
  private static final String TEXT = "Rcd. a sample of the game.\nIt has 8 pcs. (cont. on 3/4)";

  @ParameterizedTest
  @MethodSource
  void everyLayoutGivesTheSameRecord(String layout) {
    assertThat(Findings.read(layout).only().toTree())
        .isEqualTo(
            read(
                    "Title",
                    TITLE,
                    "Date",
                    "1950",
                    "Language",
                    "English",
                    "transcription",
                    "English\n" + TEXT)
                .only()
                .toTree());
  }

  static Stream<String> everyLayoutGivesTheSameRecord() {
    String plain = "Title\n" + TITLE + "\nDate\n1950\nLanguage\nEnglish\ntranscription\n";
    String property =
        "<div class=property><dt>%s<span class=field-term>dc:x</span></dt><dd class=value><span"
            + " class=language>en</span><span class=value-content>%s</span></dd></div>";
    String metadata =
        property.formatted("Date", "1950") + property.formatted("Language", "English");
    return Stream.of(
        plain + TEXT,
        TITLE
            + "\nDate\n1950\nItem sets\nFull Metadata\n"
            + TITLE
            + "\n"
            + plain
            + TEXT
            + "\nPowered by Omeka S",
        plain + "English\n" + TEXT + "\nEnglish\n" + TEXT,
        plain + TEXT + "\ntranscription\n" + TEXT,
        "<html><body><dl>"
            + property.formatted("Title", TITLE)
            + metadata
            + property.formatted("transcription", TEXT.replace("\n", "<br>"))
            + "</dl></body></html>",
        "<html><body><h1 class=post-title>"
            + TITLE
            + "</h1>"
            + metadata
            + "<textarea class=wikitext-editor-text>"
            + TEXT
            + "</textarea></body></html>",
        """
        [{"o:id": 3, "dcterms:title": [{"@value": "%s"}], "dcterms:date": [{"@value": "1950"}],
          "dcterms:language": [{"@value": "English", "property_label": "Language"}],
          "scripto:transcription": [{"@value": "%s"}]}]
        """
            .formatted(TITLE, TEXT.replace("\n", "\\n")));
  }

  @Test
  void aPrivateItemIsADraftAndAPrivateValueStaysOut() {
    Findings found =
        Findings.read(
            """
            [{"o:id": 1, "o:is_public": false, "o:title": "Secret"},
             {"o:id": 2, "o:title": "Open", "dcterms:provenance": [{"@value": "Donor", "is_public": false}]}]
            """);
    assertThat(found.records)
        .map(record -> record.evidence.published())
        .containsExactly(false, true);
    assertThat(found.records)
        .last()
        .satisfies(
            open ->
                assertThat(open.evidence.toTree().toString())
                    .contains("sample.2")
                    .doesNotContain("Donor"));
  }

  @Test
  void theSurestPropertyIsTakenWhereverItStands() {
    Evidence item =
        Findings.read(
                """
                {"o:id": 4, "dcterms:issued": "2019", "foaf:name": "Donor", "bibo:number": "4",
                 "dcterms:title": "Board", "dcterms:date": "1850", "dcterms:identifier": "X7"}
                """)
            .only();
    assertThat(List.of(item.id, item.title, item.date.label()))
        .containsExactly("sample.x7", "Board", "1850");
  }
}
