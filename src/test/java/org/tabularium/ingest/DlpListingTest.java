package org.tabularium.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.Samples;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.text.Refusal;

class DlpListingTest {
  private static final String RECORD =
      Samples.record(7)
          .replace("Artifact", "Rules text")
          .replace("Sample Game", "The Royal Game Of Tests")
          .replace("tests.", "<t>ests. Date unknown.")
          .replace("Source ", "Spaces Outside, Ritual\nSource ");

  private static Findings read(String... records) {
    return Findings.read(Samples.listing(records));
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
    assertThat(found.records.get(0).games)
        .map(UnlinkedRecord.GameName::name)
        .containsExactly("Sample Game");
    assertThat(found.records.get(0).line).isEqualTo(3);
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
        .map(record -> record.evidence.id)
        .containsExactly("DLP.Evidence.7", "DLP.Evidence.9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"|", "     Contact Us"})
  void theEndOfThePageIsNoPartOfTheLastSource(String end) {
    assertThat(read(Samples.record(7) + end).citations())
        .singleElement()
        .asString()
        .endsWith("Test Press.");
  }

  @Test
  void eachOfSeveralPastedPagesHasItsOwnHeading() {
    Findings found =
        Findings.read(
            Samples.listing(Samples.record(7))
                + Samples.listing(Samples.record(8)).replace("Peru", "Kenya"));
    assertThat(found.problems).isEmpty();
    assertThat(found.records)
        .map(record -> record.evidence.location)
        .containsExactly("Peru", "Kenya");
    assertThat(found.citations()).singleElement().asString().endsWith("Test Press.");
  }

  @Test
  void aWrappedCitationIsOneSourceAndASecondCitationIsAnother() {
    String record =
        Samples.record(7).replace("Book. Nowhere", "Book.\nNowhere") + "Other, B. 1950. More.\n";
    assertThat(read(record).citations())
        .containsExactly(
            "Example, A. 1900. A Made-up Book. Nowhere: Test Press.", "Other, B. 1950. More.");
  }

  @Test
  void aPageWithFewerRecordsThanItAnnouncesIsReported() {
    assertThat(read(Samples.record(7), "").problems)
        .containsExactly("2: the page announces 2 records but holds 1; it may be cut short");
  }

  @ParameterizedTest
  @MethodSource
  void everyLayoutGivesTheSameRecord(String layout) {
    Findings found = Findings.read(layout);
    assertThat(found.only().toTree()).isEqualTo(read(RECORD).only().toTree());
    assertThat(found.citations())
        .containsExactly("Example, A. 1900. A Made-up Book. Nowhere: Test Press.");
    assertThat(found.records.get(0).games)
        .map(UnlinkedRecord.GameName::name)
        .containsExactly("The Royal Game Of Tests");
  }

  static Stream<String> everyLayoutGivesTheSameRecord() {
    String label = "(?m)^(Id|Type|Game|Date|Rules|Content|Confidence|Spaces|Source) (.*)";
    String escaped = RECORD.replace("<t>", "&lt;t&gt;");
    return Stream.of(
        Samples.listing(RECORD.replaceAll(label, "$1: $2").replace("DLP.Evidence.", "")),
        Samples.listing(RECORD.replaceAll(label, "$1\t$2")),
        Samples.listing(RECORD.replaceAll(label, "$1\n$2")),
        Samples.listing(RECORD.replace('\n', ' ') + "\n"),
        Samples.listing(RECORD).replace('\n', ' '),
        html(
            "<table>"
                + escaped.replaceAll(label, "<tr><td><b>$1</b></td>\n<td>$2</td></tr>")
                + "</table>"),
        html(RECORD.replaceAll(label, "<b>$1:</b> $2<br>")),
        html("<dl>" + escaped.replaceAll(label, "<dt>$1</dt><dd>$2</dd>") + "</dl>"));
  }

  private static String html(String record) {
    return "<!DOCTYPE html><html><head><title>Ludii Portal</title><script>Id ="
        + " 1</script></head><body><nav>Home Games</nav><h1>Evidence in Peru</h1><p>1 pieces"
        + " of evidence found.</p>"
        + record
        + "<footer>Funded by nobody</footer></body></html>";
  }

  @Test
  void aListingThatIsCutShortIsRefusedWhole() {
    String whole = Samples.listing(Samples.record(7), Samples.record(8), Samples.record(9));
    for (String cut :
        List.of(
            whole.substring(0, whole.lastIndexOf("Confidence")),
            whole.substring(0, whole.indexOf("Test Press")),
            html(RECORD).replace("</body></html>", ""))) {
      assertThatThrownBy(() -> Findings.read(cut))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("cut short");
    }
  }
}
