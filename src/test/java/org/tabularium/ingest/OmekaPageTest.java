package org.tabularium.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tabularium.Samples;
import org.tabularium.catalogue.Evidence;

class OmekaPageTest {
  private static Findings read(String... namesAndValues) {
    return Findings.read(new OmekaPage(), Samples.page(namesAndValues));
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
    assertThat(page.dataNotes).singleElement().asString().contains("2 March 1950");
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
    assertThat(page.continuesOn).isEqualTo("3/4");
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
}
