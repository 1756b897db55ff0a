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
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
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
 * Holds the rulesets of each family to games that another program played, as far as it keeps to the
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

  @TestFactory
  Stream<DynamicTest> gamesOfPieces() throws IOException {
    return eachAgreesWhollyOrUpToAListedDifference("pieces", 58, 48);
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
    int number = 0;
    for (JsonNode game : peer.get("games")) {
      number++;
      Match match = rules.begin(rules.start());
      if (!board(rules, match.state()).equals(board(game.get("start").asText()))) {
        return "game " + number + ", turn 0";
      }
      JsonNode turns = game.get("turns");
      // The peer has other rules for a deadlock.
      for (int i = 0; i < turns.size() && !isDrawn(match); i++) {
        if (!follow(match, turns.get(i), turns.path(i + 1).path("side").asInt())) {
          return "game " + number + ", turn " + (i + 1);
        }
      }
      if (game.has("winner")
          && !isDrawn(match)
          && (match.outcome() == null
              || match.outcome().winner() + 1 != game.get("winner").asInt())) {
        return "game " + number + ", turn " + (turns.size() + 1);
      }
    }
    peer.path("points")
        .fieldNames()
        .forEachRemaining(name -> assertThat(rules.board().names()).contains(name));
    return "none";
  }

  private static boolean isDrawn(Match match) {
    return match.outcome() != null && match.outcome().winner() == Outcome.DRAW;
  }

  /** One way for a side to play on until its turn is over. */
  private record Line(List<Integer> turns, State end, boolean endsGame) {}

  /** Plays the peer's turn, unless we offer other boards than it did. */
  private static boolean follow(Match match, JsonNode turn, int nextSide) {
    Rules rules = match.rules();
    int side = turn.get("side").asInt() - 1;
    if (match.state().toMove() != side || match.outcome() != null) {
      return false;
    }
    if (turn.has("throw")) {
      match.play(thrown(rules, turn.get("throw")));
    }
    List<Line> lines = new ArrayList<>();
    playOn(match, side, List.of(), lines);
    Optional<Line> theirs =
        lines.stream()
            .filter(line -> board(rules, line.end).equals(board(turn.get("to").asText())))
            .filter(line -> nextSide == 0 || line.end.toMove() == nextSide - 1 || line.endsGame)
            .findFirst();
    theirs.ifPresent(line -> line.turns.forEach(match::play));
    return theirs.isPresent()
        && lines.stream().map(line -> board(rules, line.end)).distinct().count()
            == turn.get("choices").asInt();
  }

  private static int thrown(Rules rules, JsonNode shown) {
    List<Integer> faces = shown.valueStream().map(JsonNode::asInt).toList();
    List<Throw> possible = rules.display().possibleThrows();
    boolean alike =
        possible.get(0).faces().stream().map(Throw.Face::lot).distinct().count() == 1
            && !possible.get(0).faces().get(0).lot().equals("knucklebone");
    List<Integer> fallen =
        alike ? faces.stream().sorted(Comparator.reverseOrder()).toList() : faces;
    return possible.stream()
        .map(fall -> fall.faces().stream().map(Throw.Face::shows).toList())
        .toList()
        .indexOf(fallen);
  }

  private static void playOn(Match match, int side, List<Integer> played, List<Line> lines) {
    State state = match.state();
    if (state.isChance() || state.toMove() != side || match.outcome() != null) {
      lines.add(new Line(played, state.copy(), match.outcome() != null));
      return;
    }
    for (int turn = 0; turn < match.turns().size(); turn++) {
      List<Integer> longer = Stream.concat(played.stream(), Stream.of(turn)).toList();
      playOn(match.rules().begin(match.after(turn)), side, longer, lines);
    }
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
