package org.tabularium.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.Samples;
import org.tabularium.catalogue.Evidence;

class DlpListingTest {
  private static Findings read(String... records) {
    return Findings.read(new DlpListing(), Samples.listing(records));
  }

  @Test
  void readsEveryFieldAndTakesThePlaceFromTheHeading() {
    Findings found = read(Samples.record(7).replace("Source ", "Spaces Outside, Ritual\nSource "));
    Evidence evidence = found.only();
    assertThat(
            List.of(
                evidence.id,
                evidence.type,
                evidence.location,
                evidence.rules,
                evidence.date.label(),
                evidence.confidence))
        .isEqualTo(List.of("DLP.Evidence.7", "Artifact", "Peru", "3x3 board.", "1850–1859", 80));
    assertThat(evidence.social).isEqualTo(Map.of("spaces", List.of("Outside", "Ritual")));
    assertThat(found.records.get(0).games()).containsExactly("Sample Game");
    assertThat(found.records.get(0).line()).isEqualTo(3);
  }

  @Test
  void proseMayBeginALineWithTheNameOfAField() {
    String rules = "3x3 board.\n\nGame ends at three.\nSpaces are square.\nType of piece unknown.";
    assertThat(read(Samples.record(7).replace("3x3 board.", rules)).only().rules).isEqualTo(rules);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Confidence 80     | Confidence high    | 17: Confidence must be a whole number from 0 to 100, not "high"
          Confidence 80     | Confidence 101     | 17: Confidence must be a whole number from 0 to 100, not "101"
          Confidence 80     | ''                 | 11: the record has no Confidence line; it may be cut short
          Type Artifact     | ''                 | 11: the record has no Type
          Type Artifact     | Typ Artifact       | 12: "Typ Artifact" is no field of a record
          Game Sample Game  | Type Artifact      | 13: the record has two Type lines
          Id DLP.Evidence.8 | Id DLP.Evidence.x  | 11: the Id "DLP.Evidence.x" is not of the form DLP.Evidence.1800
          Id DLP.Evidence.8 | ''                 | 12: this record does not begin with an Id line
          """)
  void aMalformedRecordIsNamedWithItsLineAndCostsNoOther(
      String line, String replacement, String problem) {
    Findings found =
        read(Samples.record(7), Samples.record(8).replace(line, replacement), Samples.record(9));
    assertThat(found.problems).containsExactly(problem);
    assertThat(found.records)
        .map(record -> record.evidence().id)
        .containsExactly("DLP.Evidence.7", "DLP.Evidence.9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"|", "     Contact Us"})
  void theEndOfThePageIsNoPartOfTheLastSource(String end) {
    assertThat(read(Samples.record(7) + end).records.get(0).citations())
        .singleElement()
        .asString()
        .endsWith("Test Press.");
  }

  @Test
  void eachOfSeveralPastedPagesHasItsOwnHeading() {
    Findings found =
        Findings.read(
            new DlpListing(),
            Samples.listing(Samples.record(7))
                + Samples.listing(Samples.record(8)).replace("Peru", "Kenya"));
    assertThat(found.problems).isEmpty();
    assertThat(found.records)
        .map(record -> record.evidence().location)
        .containsExactly("Peru", "Kenya");
    assertThat(found.records.get(0).citations()).singleElement().asString().endsWith("Test Press.");
  }

  @Test
  void aWrappedCitationIsOneSourceAndASecondCitationIsAnother() {
    String record =
        Samples.record(7).replace("Book. Nowhere", "Book.\nNowhere") + "Other, B. 1950. More.\n";
    assertThat(read(record).records.get(0).citations())
        .containsExactly(
            "Example, A. 1900. A Made-up Book. Nowhere: Test Press.", "Other, B. 1950. More.");
  }

  @Test
  void aPageWithFewerRecordsThanItAnnouncesIsReported() {
    assertThat(read(Samples.record(7), "").problems)
        .containsExactly("2: the page announces 2 records but holds 1; it may be cut short");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1911-01-01 - 1911-12-31       | 1911              | 1911
          2592-01-01BCE - 2566-01-01BC  | 2592–2566 BCE     | -2592
          0100-01-01BCE - 0699-12-31    | 100 BCE – 699 CE  | -100
          1967-02-12                    | 12 February 1967  | 1967
          1911-02-30                    | 1911-02-30        |
          1920-01-01 - 1911-12-31       | 1920-01-01 - 1911-12-31 |
          0000                          | 0000              |
          the reign of nobody           | the reign of nobody |
          """)
  void aDateIsKeptAsTypedAndNeverBecomesAWrongYear(String typed, String label, Integer year) {
    Evidence evidence = read(Samples.record(7).replace("1850-01-01 - 1859-12-31", typed)).only();
    assertThat(evidence.date.text()).isEqualTo(typed);
    assertThat(evidence.date.label()).isEqualTo(label);
    assertThat(evidence.date.from() == null ? null : evidence.date.from().year()).isEqualTo(year);
    assertThat(evidence.dataNotes).hasSize(year == null ? 1 : 0);
  }
}
