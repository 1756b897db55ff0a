package org.tabularium.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.tabularium.SharedFiles;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Reading;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Node;
import org.tabularium.text.YamlReader;

/**
 * Holds the races and sowing games to games that another program played, as far as it keeps to the
 * written rules.
 */
class PeerGamesTest {
  private static final String READING = "dlp-playable";

  /** The peer's boards do not say which way a piece is going, or who has claimed a hole. */
  private static final Pattern KIND = Pattern.compile("=[\\w-]+");

  @TestFactory
  Stream<DynamicTest> races() throws IOException {
    return eachAgreesWhollyOrUpToAListedDifference("race", 17, 6);
  }

  @TestFactory
  Stream<DynamicTest> sowingGames() throws IOException {
    return eachAgreesWhollyOrUpToAListedDifference("sowing", 70, 39);
  }

  private static Stream<DynamicTest> eachAgreesWhollyOrUpToAListedDifference(
      String family, int leastShipped, int leastWhole) throws IOException {
    Node differences =
        YamlReader.read(
            "differences.yaml",
            Files.readString(Path.of("src/test/resources/peer-games/differences.yaml")));
    List<DynamicTest> tests = new ArrayList<>();
    int whole = 0;
    try (Stream<Path> files = Files.list(SharedFiles.folder("peer-games/" + family))) {
      for (Path file : files.sorted().toList()) {
        JsonNode peer = new ObjectMapper().readTree(file.toFile());
        String id = peer.get("id").asText();
        if (!BundledRulesets.ids().contains(id)) {
          continue;
        }
        String expected =
            differences
                .find(id)
                .map(at -> "game " + at.get("game").text() + ", turn " + at.get("turn").text())
                .orElse("none");
        whole += expected.equals("none") && !peer.get("games").isEmpty() ? 1 : 0;
        tests.add(dynamicTest(id, () -> assertThat(firstDifference(peer)).isEqualTo(expected)));
      }
    }
    assertThat(tests).hasSizeGreaterThanOrEqualTo(leastShipped);
    assertThat(whole).isGreaterThanOrEqualTo(leastWhole);
    return tests.stream();
  }

  private static String firstDifference(JsonNode peer) {
    Ruleset ruleset = BundledRulesets.read(peer.get("id").asText());
    Rules rules =
        ruleset
            .variant(
                ruleset.readings().stream()
                    .filter(reading -> reading.id().equals(READING))
                    .findFirst()
                    .map(Reading::options)
                    .orElse(Map.of()))
            .rules();
    peer.path("points")
        .fieldNames()
        .forEachRemaining(name -> assertThat(rules.board().names()).contains(name));
    int number = 0;
    for (JsonNode game : peer.get("games")) {
      number++;
      State state = rules.start();
      if (!board(rules, state).equals(board(game.get("start").asText()))) {
        return "game " + number + ", turn 0";
      }
      JsonNode turns = game.get("turns");
      for (int i = 0; i < turns.size(); i++) {
        Outcome early = rules.begin(state).outcome();
        if (early != null && early.winner() == Outcome.DRAW) {
          // The peer has other rules for a deadlock.
          break;
        }
        state = follow(rules, state, turns.get(i), turns.path(i + 1).path("side").asInt());
        if (state == null) {
          return "game " + number + ", turn " + (i + 1);
        }
      }
      if (game.has("winner")) {
        assertThat(rules.begin(state).outcome().winner() + 1).isEqualTo(game.get("winner").asInt());
      }
    }
    return "none";
  }

  /** Where the peer's turn leads, or null where we offer other boards than it did. */
  private static State follow(Rules rules, State state, JsonNode turn, int nextSide) {
    int side = turn.get("side").asInt() - 1;
    List<State> ends = new ArrayList<>();
    playOn(rules, turn.has("throw") ? thrown(rules, state, turn.get("throw")) : state, side, ends);
    boolean fits =
        state.toMove() == side
            && rules.begin(state).outcome() == null
            && ends.stream().map(end -> board(rules, end)).distinct().count()
                == turn.get("choices").asInt();
    return ends.stream()
        .filter(end -> fits && board(rules, end).equals(board(turn.get("to").asText())))
        .filter(
            end ->
                nextSide == 0 || end.toMove() == nextSide - 1 || rules.begin(end).outcome() != null)
        .findFirst()
        .orElse(null);
  }

  private static State thrown(Rules rules, State state, JsonNode shown) {
    List<Integer> faces = shown.valueStream().map(JsonNode::asInt).toList();
    List<Throw> possible = rules.display().possibleThrows();
    boolean alike =
        possible.get(0).faces().stream().map(Throw.Face::lot).distinct().count() == 1
            && !possible.get(0).faces().get(0).lot().equals("knucklebone");
    List<Integer> fallen =
        alike ? faces.stream().sorted(Comparator.reverseOrder()).toList() : faces;
    return rules
        .begin(state)
        .after(
            possible.stream()
                .map(fall -> fall.faces().stream().map(Throw.Face::shows).toList())
                .toList()
                .indexOf(fallen));
  }

  private static void playOn(Rules rules, State state, int side, List<State> ends) {
    Match match = rules.begin(state);
    if (state.isChance() || state.toMove() != side || match.outcome() != null) {
      ends.add(state);
      return;
    }
    IntStream.range(0, match.turns().size())
        .forEach(turn -> playOn(rules, match.after(turn), side, ends));
  }

  private static List<Set<String>> board(Rules rules, State state) {
    String position = KIND.matcher(rules.display().write(state)).replaceAll("");
    // The last group counts hands or stores, which the peer leaves out.
    return board(position.substring(0, position.lastIndexOf('/')));
  }

  private static List<Set<String>> board(String text) {
    return Stream.of(text.split("/", -1))
        .map(group -> Set.copyOf(List.of(group.strip().split(" ", -1))))
        .toList();
  }
}
