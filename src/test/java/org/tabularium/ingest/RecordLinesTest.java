package org.tabularium.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.catalogue.evidence.Evidence;

class RecordLinesTest {
  static final String LINE =
      """
      {"id": "museum.1", "revision": 4, "title": "A board", "date": {"text": "1967", "from": "1967-02-12", "to": "1967-02-12", "precision": "day"}, \
      "games": [{"slug": "sample", "name": "Sample"}], "transcription": [{"language": "es", "text": "Uno"}], "shelf": "B"}
      """;

  @Test
  void aRecordKeepsItsIdItsDaysAndMembersThatAreUnknown() {
    Evidence evidence = Findings.read(LINE).only();
    assertThat(List.of(evidence.id, evidence.date.text(), evidence.date.label()))
        .containsExactly("museum.1", "1967", "12 February 1967");
    assertThat(evidence.fields).containsExactly(new Evidence.Field("shelf", "B"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"id": "a.2", "title": }                   | the line is not valid JSON
          {"id": "a.2", "title": {"en": "A"}}        | "title" must be text
          {"id": "../a.2", "title": "A"}             | "id" may have only
          {"id": "a.2", "date": {"from": "1911-2"}}  | "date.from" must be a day
          {"id": "a.2", "sources": [{"pages": "1"}]} | "sources.citation" is missing
          {"id": "a.2", "confidence": 101}           | Confidence must be
          {"id": "a.2"}                              | "id" is all that the record has
          [1]                                        | a record must be a JSON object
          """)
  void aBadLineIsRejectedAlone(String line, String cause) {
    Findings found = Findings.read(LINE + line + "\n" + LINE.replace("museum.1", "museum.3"));
    assertThat(found.ids()).containsExactly("museum.1", "museum.3");
    assertThat(found.problems).singleElement().asString().startsWith("2: " + cause);
  }

  @Test
  void aTitleThatWasMadeForTheRecordCountsOnlyOnceItIsEdited() {
    String made =
        LINE.replace("\"title\"", "\"derivedTitle\": true, \"heading\": \"A board\", \"title\"");
    assertThat(Findings.read(made).only().title).isNull();
    Evidence edited = Findings.read(made.replace("\"title\": \"A", "\"title\": \"My")).only();
    assertThat(Arrays.asList(edited.title, edited.heading)).containsExactly("My board", null);
  }

  @Test
  void aBadFirstLineDoesNotMakeItATable() {
    assertThat(Findings.read("// notes\n" + LINE).ids()).containsExactly("museum.1");
  }

  @Test
  void aLastLineThatIsCutShortRefusesTheFile() {
    assertThatThrownBy(() -> Findings.read(LINE + LINE.substring(0, 40)))
        .hasMessageContaining("cut short");
  }
}
