package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.Samples;
import org.tabularium.SharedFiles;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Place;
import org.tabularium.text.BundledData;

/** Each test is rolled back, so the archive keeps its six records for the others. */
@QuarkusTest
class ImporterTest {
  private static final String ID = "DLP.Evidence.7";

  @Inject Importer importer;
  @Inject Catalogue catalogue;

  private ImportReport run(String name, String text, boolean overwrite, boolean dryRun) {
    return importer.run(
        List.of(new Importer.Input(name, () -> TextFile.of(name, text.getBytes(UTF_8)))),
        new ImportOptions("tester", null, overwrite, dryRun));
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
    assertThat(record.places()).map(Place::slug).containsExactly("peru");
    assertThat(record.sources())
        .singleElement()
        .satisfies(
            cited -> {
              assertThat(cited.pages()).isEqualTo("12");
              assertThat(List.of(cited.source().id, cited.source().city, cited.source().publisher))
                  .containsExactly("example-1900-a-made-up-book", "Nowhere", "Test Press.");
            });
  }

  @Test
  @TestTransaction
  void importingTheFoundingDocumentsAgainChangesNothing() {
    ImportReport report =
        importer.run(
            BundledData.list("sources").stream()
                .map(path -> Importer.Input.of(Path.of("data", path)))
                .toList(),
            new ImportOptions("tester", null, false, false));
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
        .containsExactly("a.txt:11: DLP.Evidence.7: the record on line 3 has the same id");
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
