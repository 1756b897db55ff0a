package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabularium.SharedFiles;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.diary.Diary;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.json.RecordCodec;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.quote.ReferenceCheck;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.BundledData;

/** The real files that historians bring. Each test is rolled back. */
@QuarkusTest
class ReferenceInputsTest {
  @Inject Importer importer;
  @Inject Catalogue catalogue;
  @Inject ObjectMapper json;
  @Inject RulesetLibrary library;

  private static List<Input> files(String folder, String ending) throws IOException {
    try (Stream<Path> files = Files.list(SharedFiles.folder("inputs").resolve(folder))) {
      return files
          .filter(file -> file.toString().endsWith(ending))
          .sorted()
          .map(Input::of)
          .toList();
    }
  }

  private ImportReport run(List<Input> inputs) {
    return importer.run(inputs, ImportOptions.by("tester"), Progress.UNHEARD);
  }

  private static List<Integer> counts(ImportReport report) {
    return List.of(report.created, report.updated, report.unchanged, report.rejected);
  }

  private LinkedRecord dlp(int number) {
    return catalogue.record("DLP.Evidence." + number);
  }

  private void assertTheBundledRulesetsFindTheirWords() {
    List<Ruleset> rulesets = library.latest();
    QuotedRecords records = QuotedRecords.of(rulesets, catalogue);
    for (Ruleset ruleset : rulesets) {
      assertThat(ReferenceCheck.inArchive(ruleset, catalogue, library).unchecked()).isEmpty();
      assertThat(ruleset.clauses())
          .as(ruleset.id())
          .allMatch(clause -> records.trace(clause).basis() == clause.basis());
    }
    assertThat(rulesets).filteredOn(ruleset -> !ruleset.quotedRecords().isEmpty()).hasSize(180);
  }

  private void assertNearlyEveryRecordHasAType(List<LinkedRecord> all) {
    Tree<GameType> tree = catalogue.gameTypes();
    Function<Game, List<String>> types =
        game -> tree.withAncestors(game.types).stream().map(type -> type.slug).toList();
    List<List<String>> ofRecords =
        all.stream()
            .map(record -> record.games().stream().map(types).flatMap(List::stream).toList())
            .toList();
    assertThat(ofRecords).filteredOn(List::isEmpty).hasSize(10);
    assertThat(ofRecords)
        .filteredOn(each -> each.contains("sowing"))
        .hasSizeGreaterThanOrEqualTo(135);
    BundledData.yaml("typed-games.yaml")
        .entries("types")
        .forEach(
            (type, games) ->
                games
                    .entries()
                    .forEach(
                        (id, name) -> {
                          Game game = Game.find("dlpId", Integer.valueOf(id)).singleResult();
                          assertThat(List.of(game.name, game.typedBy))
                              .containsExactly(name.text(), "Tabularium (model-labelled)");
                          assertThat(types.apply(game)).contains(type);
                        }));
    assertThat(
            Stream.of("mehen", "senet", "seega")
                .map(slug -> Game.<Game>findById(slug))
                .map(game -> types.apply(game) + " " + (game.typedBy != null)))
        .containsExactly("[war] false", "[race, escape] false", "[custodial, war] true");
    // The mechanisms check the types.
    for (Ruleset ruleset : library.latest()) {
      List<String> typed = types.apply(Game.findById(ruleset.heading().game()));
      String yaml = library.yaml(ruleset.id(), null);
      assertThat(typed.contains("sowing")).as(ruleset.id()).isEqualTo(yaml.contains("seeds:"));
      assertThat(typed).as(ruleset.id()).isNotEmpty();
    }
  }

  private List<LinkedRecord> wholeDump() {
    return catalogue.records(
        IntStream.range(1, 1799).mapToObj(number -> "DLP.Evidence." + number).toList());
  }

  @Test
  @TestTransaction
  void theDumpComesInWholeAndItsListingsChangeNothing() throws IOException {
    ImportReport report = run(files("dlp", ".sql"));
    assertThat(counts(report)).containsExactly(1266, 0, 0, 0);
    assertThat(report.anyRefused()).isFalse();

    List<LinkedRecord> all = wholeDump();
    List<String> unplaced =
        all.stream().filter(record -> record.places().isEmpty()).map(LinkedRecord::id).toList();
    assertThat(unplaced).hasSizeLessThan(1266 / 10);
    assertThat(report.problems).map(ImportReport.Problem::id).containsAll(unplaced);
    assertThat(List.of(dlp(2).evidence().places, dlp(160).evidence().places))
        .containsExactly(List.of("egypt"), List.of("cyprus"));
    assertThat(all).filteredOn(record -> record.evidence().games.contains("senet")).hasSize(346);
    assertThat(all).filteredOn(record -> record.sources().isEmpty()).hasSize(108);
    assertThat(all).filteredOn(record -> !record.evidence().uncertainty.isEmpty()).hasSize(694);
    assertThat(all)
        .filteredOn(record -> record.evidence().games.contains("alquerque"))
        .isNotEmpty()
        .allMatch(record -> !record.rulesets().isEmpty());
    assertThat(Stream.of(742, 871, 1257, 1281).map(this::dlp))
        .allMatch(record -> record.evidence().dataNotes.containsKey("date"))
        .map(record -> record.evidence().date.label())
        .containsExactly(
            "1923", "2900–2600 BCE", "0122-01-01BCE - 1220-12-31BCE", "202 BCE – 220 CE");
    assertThat(Game.<Game>findById("awithlaknan-mosona").aliases).contains("Awithlaknannai");
    assertThat(
            catalogue.games().stream()
                .flatMap(game -> catalogue.dlpEntry(game.slug).stream())
                .mapToInt(entry -> entry.rulesets().size())
                .sum())
        .isEqualTo(666);

    assertTheBundledRulesetsFindTheirWords();
    assertNearlyEveryRecordHasAType(all);
    ImportReport again = run(files("dlp", ""));
    assertThat(counts(again)).containsExactly(0, 0, 1266 + 9, 0);
    assertThat(again.problems).isEmpty();
    assertTheApisDocumentsComeBackAsTheSameRecords();
  }

  @Test
  @TestTransaction
  void theDumpFillsTheListingsGapsWithoutAConflict() throws IOException {
    assertThat(counts(run(files("dlp", ".txt")))).containsExactly(6, 0, 3, 0);
    ImportReport report = run(files("dlp", ".sql"));
    assertThat(counts(report)).containsExactly(1260, 6, 0, 0);
    assertThat(report.problems).noneMatch(problem -> problem.message().contains("is kept;"));
    assertThat(Game.<Game>findById("senet").dlpId).isEqualTo(3);
  }

  @Test
  @TestTransaction
  void theOmekaFilesComeIn() throws IOException {
    ImportReport report = run(files("omeka", ""));
    assertThat(counts(report)).containsExactly(4, 0, 1, 0);
    assertThat(report.problems)
        .map(ImportReport.Problem::message)
        .allMatch(guess -> guess.endsWith("The day is taken from the title."));
    Evidence second = catalogue.record("Sample.1950.061").evidence();
    assertThat(second.date.label()).isEqualTo("2 March 1950");
    assertThat(catalogue.diaryOf(second).passages().get(0).parts())
        .map(Diary.Part::id)
        .containsExactly("Sample.1950.062", "Sample.1950.061");
    assertThat(catalogue.record("omeka-item-resources-2.coliseum").evidence().creator)
        .isEqualTo("Vespasian; Titus");
  }

  @Test
  @TestTransaction
  void theTablesComeInButForOneRow() throws IOException {
    ImportReport report = run(files("tables", ""));
    assertThat(counts(report)).containsExactly(458 + 7 + 3 + 3 + 2 + 1, 0, 0, 1);
    assertThat(report.problems).noneMatch(problem -> problem.message().contains("display"));
    assertThat(catalogue.record("csvimport-cyrillic.coliseum").evidence().creator)
        .contains("Михайлович");
    assertThat(catalogue.record("british-museum-game-boards.no-2008-6028-1").title())
        .isEqualTo("Backgammon-board: Bayramaly, 1900–1999");
    assertThat(counts(run(files("tables", "")))).containsExactly(0, 0, 474, 1);
  }

  private void assertTheApisDocumentsComeBackAsTheSameRecords() throws IOException {
    run(files("omeka", ""));
    List<LinkedRecord> originals = new ArrayList<>(wholeDump());
    originals.add(catalogue.record("Sample.1950.061"));
    originals.addAll(catalogue.records(List.of("DLP.Evidence.1800", "Sackson.1967.063")));
    assertThat(counts(run(List.of(lines(originals, "")))))
        .containsExactly(0, 0, originals.size(), 0);

    // The editorial data is keyed by id, so the copies of the four records that have any would lose
    // it.
    List<LinkedRecord> imported =
        originals.stream().filter(record -> record.editors().isEmpty()).toList();
    assertThat(imported).hasSize(originals.size() - 4);
    run(List.of(lines(imported, "copy.")));
    Map<String, LinkedRecord> copies = new HashMap<>();
    catalogue
        .records(imported.stream().map(record -> "copy." + record.id()).toList())
        .forEach(copy -> copies.put(copy.id(), copy));
    for (LinkedRecord original : imported) {
      assertThat(
              copies
                  .get("copy." + original.id())
                  .evidence()
                  .toTree()
                  .<ObjectNode>without(List.of("id", "firstCredit")))
          .isEqualTo(
              original.evidence().toTree().<ObjectNode>without(List.of("id", "firstCredit")));
    }
  }

  private Input lines(List<LinkedRecord> records, String prefix) {
    return Input.of(
        "export.jsonl",
        records.stream()
            .map(
                record ->
                    json.<ObjectNode>valueToTree(
                                RecordCodec.write(
                                    record, catalogue.diaryOf(record.evidence()), List.of()))
                            .put("id", prefix + record.id())
                        + "\n")
            .collect(joining())
            .getBytes(UTF_8));
  }
}
