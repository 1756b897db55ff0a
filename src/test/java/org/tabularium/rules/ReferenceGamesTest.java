package org.tabularium.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.tabularium.SharedFiles;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Variant;

/** Holds the engine to boards, counts and whole games that a separately written model produced. */
class ReferenceGamesTest {
  @TestFactory
  Stream<DynamicTest> everyReadingAndCaseAgrees() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(SharedFiles.folder("games"))) {
      files = all.filter(file -> file.toString().endsWith(".json")).sorted().toList();
    }
    assertThat(files).hasSizeGreaterThanOrEqualTo(23);
    List<DynamicTest> tests = new ArrayList<>();
    for (Path file : files) {
      JsonNode reference = new ObjectMapper().readTree(file.toFile());
      String id = reference.get("ruleset").asText();
      for (JsonNode reading : reference.get("readings")) {
        tests.add(
            dynamicTest(
                id + " " + reading.get("options"),
                () -> checkReading(variant(id, reading), reading)));
      }
      for (JsonNode single : reference.path("cases")) {
        tests.add(
            dynamicTest(
                id + ": " + single.get("about").asText(),
                () -> checkCase(variant(id, single), single)));
      }
    }
    return tests.stream();
  }

  private static Variant variant(String id, JsonNode entry) {
    Map<String, String> options = new HashMap<>();
    entry
        .get("options")
        .properties()
        .forEach(option -> options.put(option.getKey(), option.getValue().asText()));
    return BundledRulesets.read(id).variant(options);
  }

  private static void checkReading(Variant variant, JsonNode reading) {
    checkBoard(variant.rules().board(), reading);
    assertThat(Games.position(Games.start(variant))).isEqualTo(reading.get("start").asText());
    for (int depth = 1; depth <= reading.get("perft").size(); depth++) {
      assertThat(Perft.count(variant.rules(), depth))
          .as("perft %d", depth)
          .isEqualTo(reading.get("perft").get(depth - 1).asLong());
    }
    reading.get("games").forEach(game -> checkGame(variant, game));
  }

  private static void checkBoard(Board board, JsonNode reading) {
    assertThat(board.names())
        .containsExactlyInAnyOrderElementsOf(
            reading.get("points").properties().stream().map(Map.Entry::getKey).toList());
    // A board is the same at any size.
    double scale =
        reading
                .get("points")
                .valueStream()
                .mapToDouble(place -> place.get(0).asDouble())
                .max()
                .orElseThrow()
            / board.points().stream().mapToDouble(Board.Point::x).max().orElseThrow();
    for (Board.Point point : board.points()) {
      JsonNode place = reading.get("points").get(point.name());
      assertThat(
              Math.hypot(
                  scale * point.x() - place.get(0).asDouble(),
                  scale * point.y() - place.get(1).asDouble()))
          .as(point.name())
          .isLessThan(0.01);
    }
    if (!board.squares()) {
      assertThat(
              board.lines().stream()
                  .map(line -> line.points().stream().map(board::name).collect(Collectors.toSet())))
          .containsExactlyInAnyOrderElementsOf(
              reading.get("lines").valueStream().map(line -> Set.copyOf(texts(line))).toList());
    }
  }

  private static void checkGame(Variant variant, JsonNode game) {
    List<String> positions = texts(game.get("positions"));
    int last = positions.size() - 1;
    for (int i = 0; i < last; i++) {
      assertThat(Games.nextPositions(Games.at(variant, positions.get(i), 1 + i % 2)))
          .as("after %s", positions.get(i))
          .doesNotHaveDuplicates()
          .hasSize(game.get("choices").get(i).asInt())
          .contains(positions.get(i + 1));
    }
    if (!game.get("winner").isNull()) {
      Outcome outcome = Games.at(variant, positions.get(last), 1 + last % 2).outcome();
      assertThat(outcome).as("the end at %s", positions.get(last)).isNotNull();
      assertThat(outcome.winner() + 1).isEqualTo(game.get("winner").asInt());
    }
  }

  private static void checkCase(Variant variant, JsonNode single) {
    Match match =
        Games.at(variant, single.get("position").asText(), single.path("toMove").asInt(1));
    if (single.has("next")) {
      assertThat(Games.nextPositions(match))
          .containsExactlyInAnyOrderElementsOf(texts(single.get("next")));
      return;
    }
    assertThat(match.outcome().winner() + 1).isEqualTo(single.get("winner").asInt(0));
    for (int side = 0; side < 2; side++) {
      assertThat(variant.rules().display().score(match.state(), side))
          .isEqualTo(single.get("scores").get(side).asInt());
    }
  }

  private static List<String> texts(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }
}
