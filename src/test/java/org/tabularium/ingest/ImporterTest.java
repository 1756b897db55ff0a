package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabularium.Samples;
import org.tabularium.SharedFiles;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.dates.DateOrder;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.text.BundledData;

/** Each test is rolled back, so the archive keeps its six records for the others. */
@QuarkusTest
class ImporterTest {
  private static final String ID = "DLP.Evidence.7";

  @Inject Importer importer;
  @Inject Catalogue catalogue;

  private ImportReport run(String name, String text, boolean overwrite, boolean dryRun) {
    return importer.run(
        List.of(Input.of(name, text.getBytes(UTF_8))),
        new ImportOptions("tester", ReadOptions.DEFAULTS, overwrite, dryRun),
        Progress.UNHEARD);
  }

  private ImportReport run(String name, String record) {
    return run(name, Samples.listing(record), false, false);
  }

  private static List<Integer> counts(ImportReport report) {
    return List.of(report.created, report.updated, report.unchanged, report.rejected);
  }

  @Test
  @TestTransaction
  void aNewRecordBringsItsGameSourceAndPlace() {
    assertThat(counts(run("a.txt", Samples.record(7)))).containsExactly(1, 0, 0, 0);
    LinkedRecord record = catalogue.record(ID);
    assertThat(record.title()).isEqualTo("Sample Game: artifact, 1850–1859");
    assertThat(record.places()).map(place -> place.slug).containsExactly("peru");
    assertThat(record.sources())
        .singleElement()
        .satisfies(
            cited -> {
              assertThat(cited.pages()).isEqualTo("12");
              assertThat(List.of(cited.source().id, cited.source().city, cited.source().publisher))
                  .containsExactly("example-1900-a-made-up-book", "Nowhere", "Test Press");
            });
  }

  @Test
  @TestTransaction
  void importingTheFoundingDocumentsAgainChangesNothing() {
    ImportReport report =
        importer.run(
            BundledData.list("sources").stream()
                .map(path -> Input.of(Path.of("data", path)))
                .toList(),
            ImportOptions.by("tester"),
            Progress.UNHEARD);
    assertThat(counts(report)).containsExactly(0, 0, 6, 0);
    assertThat(report.problems).isEmpty();
    assertThat(catalogue.record("Sackson.1967.063").revision()).isEqualTo(1);
    assertThat(catalogue.origins("Sackson.1967.063")).hasSize(1);
  }

  @Test
  @TestTransaction
  void aCorrectedFileMakesARevisionAndKeepsTheOldOne() {
    run("a.txt", Samples.record(7));
    assertThat(
            counts(
                run(
                    "a.txt",
                    Samples.record(7).replace("3x3", "4x4").replace("Sample Game", "Other Game"))))
        .containsExactly(0, 1, 0, 0);
    assertThat(catalogue.record(ID).title()).startsWith("Other Game");
    assertThat(catalogue.record(ID, 2).evidence().rules).isEqualTo("4x4 board.");
    assertThat(catalogue.record(ID, 1).evidence().rules).isEqualTo("3x3 board.");
    assertThat(catalogue.origins(ID)).hasSize(2);
  }

  @Test
  @TestTransaction
  void aSecondFileFillsGapsAndReplacesOnlyWhenTold() {
    run("a.txt", Samples.record(7).replace("Rules 3x3 board.\n", ""));
    String second = Samples.record(7).replace("Sample Game", "Rival Game");
    assertThat(run("b.txt", second).problems)
        .map(ImportReport.Problem::describe)
        .containsExactly(
            "b.txt:3: DLP.Evidence.7: games has \"rival-game\" here, but the \"sample-game\" from"
                + " a.txt is kept; --overwrite replaces it");
    assertThat(catalogue.record(ID).evidence().rules).isEqualTo("3x3 board.");
    assertThat(catalogue.games()).map(game -> game.name).doesNotContain("Rival Game");

    run("b.txt", Samples.listing(second), true, false);
    assertThat(catalogue.record(ID).evidence().games).containsExactly("rival-game");
  }

  @Test
  @TestTransaction
  void spacingIsNoChangeAndAMissingFieldBlanksNothing() {
    run("a.txt", Samples.record(7));
    assertThat(
            counts(
                run(
                    "a.txt",
                    Samples.record(7)
                        .replace("made-up quotation", "made-up\n  quotation")
                        .replace("Example 1900", "Example\n1900")
                        .replace("Rules 3x3 board.\n", ""))))
        .containsExactly(0, 0, 1, 0);
  }

  @Test
  @TestTransaction
  void anUnknownPlaceKeepsItsNameAndGetsNoRegion() {
    run("a.txt", Samples.record(7));
    run("a.txt", Samples.record(7).replace("Date ", "Location Atlantis\nDate "));
    assertThat(catalogue.record(ID).places()).isEmpty();
    assertThat(catalogue.record(ID).dataNotes()).singleElement().asString().contains("Atlantis");
  }

  @Test
  @TestTransaction
  void anIdGivenTwiceIsRejectedTheSecondTime() {
    ImportReport report =
        run("a.txt", Samples.listing(Samples.record(7), Samples.record(7)), false, false);
    assertThat(counts(report)).containsExactly(1, 0, 0, 1);
    assertThat(report.problems)
        .map(ImportReport.Problem::describe)
        .containsExactly("a.txt:11: DLP.Evidence.7: the record on line 3 is identical");
  }

  private ImportReport table(String name, String text) {
    var reading = new ReadOptions("museum", Map.of(), null, null, null, null, DateOrder.UNKNOWN);
    return importer.run(
        List.of(Input.of(name, text.getBytes(UTF_8))),
        new ImportOptions("tester", reading, false, false),
        Progress.UNHEARD);
  }

  @Test
  @TestTransaction
  void aTableIsKnownByItsColumnsUnderAnyNameAndAnotherTableOnlyFillsGaps() {
    table("v1.csv", "id,title,date,Wood\n1,Board,1911,oak\n");
    assertThat(counts(table("v2.csv", "ID;WOOD;Title;Date\n1;oak;Board;1911-01-01 - 1911-12-31\n")))
        .containsExactly(0, 0, 1, 0);
    assertThat(counts(table("v3.csv", "id,title,date,Wood\n1,Board,,ash\n")))
        .containsExactly(0, 1, 0, 0);

    ImportReport other = table("other.csv", "id,date,Wood,Size\n1,1912,ash,small\n");
    assertThat(other.anyRefused()).isFalse();
    assertThat(other.problems)
        .singleElement()
        .asString()
        .contains("date has \"1912\" here, but the \"1911\" from v1.csv is kept");
    assertThat(catalogue.record("museum.1").evidence().fields)
        .map(field -> field.name() + "=" + field.value())
        .containsExactly("id=1", "Wood=ash", "Size=small");
  }

  @Test
  @TestTransaction
  void aNoteGoesWithTheFaultThatItSpeaksOf() {
    table("a.csv", "id,date,place\n1,long ago,Atlantis\n");
    assertThat(catalogue.record("museum.1").dataNotes()).hasSize(2);
    table("a.csv", "id,date,place\n1,1911,Peru\n");
    assertThat(catalogue.record("museum.1").dataNotes()).isEmpty();
    assertThat(catalogue.record("museum.1").title()).isEqualTo("museum.1: Peru, 1911");
  }

  @Test
  @TestTransaction
  void anEditorsValueIsKeptEvenFromOverwrite() {
    String line = "{\"id\": \"Sackson.1967.063\", \"confidence\": 3, \"places\": [\"peru\"]}\n";
    ImportReport report = run("a.jsonl", line, true, false);
    assertThat(counts(report)).containsExactly(0, 0, 1, 0);
    assertThat(report.problems)
        .hasSize(2)
        .allMatch(problem -> problem.message().endsWith("set is kept"));
  }

  @Test
  @TestTransaction
  void aFileThatIsCutShortLeavesNothingAndCostsNoOtherFile() {
    String rows =
        IntStream.range(0, 700).mapToObj(row -> row + ",Lost Game,Lost Book\n").collect(joining());
    ImportReport report =
        importer.run(
            List.of(
                Input.of("cut.csv", ("id,game,source\n" + rows + "700,\"Lost").getBytes(UTF_8)),
                Input.of("whole.csv", "id,game,source\n1,Lost Game,Other Book\n".getBytes(UTF_8))),
            ImportOptions.by("tester"),
            Progress.UNHEARD);
    assertThat(counts(report)).containsExactly(1, 0, 0, 0);
    assertThat(QuarkusTransaction.isRollbackOnly()).isFalse();
    assertThat(report.problems).singleElement().asString().contains("cut.csv", "702", "cut short");
    assertThat(catalogue.records(List.of("cut.1", "whole.1")))
        .map(LinkedRecord::title)
        .containsExactly("Lost Game");
    assertThat(catalogue.sources())
        .map(source -> source.citation)
        .contains("Other Book")
        .doesNotContain("Lost Book");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\u0000", "\\ud800"})
  @TestTransaction
  void aCharacterThatCannotBeStoredCostsOnlyItsRecord(String escape) {
    String lines =
        "{\"id\": \"a.1\", \"games\": [\"x"
            + escape
            + "\"]}\n{\"id\": \"a.2\", \"n"
            + escape
            + "\": 1}\n{\"id\": \"a.3\", \"title\": \"Sound\"}\n";
    assertThat(counts(run("a.jsonl", lines, false, false))).containsExactly(1, 0, 0, 2);
  }

  private static String diaryPage(int day, String text) {
    return Samples.page(
        "Title", "1950_Sample_00" + day + "_March " + day + ".jpg", "transcription", text);
  }

  private List<String> passageOn(int day) {
    return catalogue
        .diaryOf(catalogue.record("Sample.1950.00" + day).evidence())
        .passages()
        .get(0)
        .parts()
        .stream()
        .map(part -> part.day() + " " + part.text())
        .toList();
  }

  @Test
  @TestTransaction
  void diaryPagesAreJoinedInAnyOrderAndFromAMarkOnEitherPage() {
    run("2.txt", diaryPage(2, "Own day.\n(cont.from 3/3) middle (cont. on 3/1)"), false, false);
    assertThat(passageOn(2)).containsExactly("3/3 null", "3/2 middle", "3/1 null");
    run("1.txt", diaryPage(1, "end"), false, false);
    run("3.txt", diaryPage(3, "beginning"), false, false);
    for (int day = 1; day <= 3; day++) {
      assertThat(passageOn(day)).containsExactly("3/3 beginning", "3/2 middle", "3/1 end");
    }
  }

  @Test
  @TestTransaction
  void diaryPagesThatPointAtEachOtherMakeNoCircle() {
    run(
        "1.txt",
        diaryPage(1, "(cont. from 3/2) one (cont. on 3/2)")
            + diaryPage(2, "(cont. from 3/1) two (cont. on 3/1)"),
        false,
        false);
    assertThat(passageOn(1)).hasSize(4);
  }

  @Test
  @TestTransaction
  void aPassageRunsIntoAnotherYearOnlyWhereItsMarkSaysSo() {
    run("1.txt", diaryPage(1, "start (cont. on 3/2/51)") + diaryPage(2, "unrelated"), false, false);
    assertThat(passageOn(1)).containsExactly("3/1 start", "3/2/51 null");
    run("2.txt", diaryPage(2, "end").replace("1950", "1951"), false, false);
    assertThat(passageOn(1)).containsExactly("3/1 start", "3/2/51 end");
    assertThat(catalogue.diaryOf(catalogue.record("Sample.1951.002").evidence()).passages())
        .hasSize(1);
  }

  @Test
  @TestTransaction
  void twoTablesOfOneNameAreNotMixed() {
    ImportReport report =
        importer.run(
            List.of(
                Input.of("a/boards.csv", "id,title\n1,One\n".getBytes(UTF_8)),
                Input.of("b/boards.csv", "id,title\n1,Other\n".getBytes(UTF_8))),
            ImportOptions.by("tester"),
            Progress.UNHEARD);
    assertThat(report.problems).singleElement().asString().contains("b/boards.csv", "--collection");
    assertThat(catalogue.record("boards.1").title()).isEqualTo("One");
  }

  @Test
  void aDryRunWritesNothing() {
    assertThat(counts(run("a.txt", Samples.listing(Samples.record(7)), false, true)))
        .containsExactly(1, 0, 0, 0);
    assertThat(catalogue.records(List.of(ID))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'', the file is empty",
    "a shopping list, the format is not one that can be imported"
  })
  void aFileThatIsNotUnderstoodIsRefusedByName(String text, String cause) {
    ImportReport report = run("odd.txt", text, false, false);
    assertThat(report.anyRefused()).isTrue();
    assertThat(report.problems.get(0).describe()).startsWith("odd.txt: " + cause);
  }

  @Test
  void theFoundingDocumentsAreKeptByteForByte() throws IOException {
    Path seeds = SharedFiles.folder("seeds");
    assertThat(BundledData.list("sources")).hasSize(2);
    for (String path : BundledData.list("sources")) {
      assertThat(BundledData.bytes(path))
          .isEqualTo(Files.readAllBytes(seeds.resolve(Path.of(path).getFileName())));
    }
  }
}
