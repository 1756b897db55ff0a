package org.tabularium.rules.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.quote.ReferenceCheck;
import org.tabularium.ingest.seed.FoundingDocuments;
import org.tabularium.rules.Games;
import org.tabularium.rules.Perft;
import org.tabularium.rules.drawing.BoardReader;
import org.tabularium.rules.statement.InvalidRuleset;
import org.tabularium.text.BundledData;
import org.yaml.snakeyaml.Yaml;

/** The format as its manual describes it. Mistakes are made in the manual's own example. */
class RulesetFormatTest {
  private static final String MANUAL = read("docs/rulesets.md");
  private static final List<String> EXAMPLES =
      Pattern.compile("(?s)```yaml\\n(.*?)```")
          .matcher(MANUAL)
          .results()
          .map(block -> block.group(1))
          .toList();
  private static final String EXAMPLE = EXAMPLES.get(0);
  private static final JsonSchema SCHEMA =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
          .getSchema(read("docs/ruleset.schema.json"));

  static String read(String path) {
    try {
      return Files.readString(Path.of(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Set<?> schemaErrors(String yaml) {
    return SCHEMA.validate(new ObjectMapper().<JsonNode>valueToTree(new Yaml().load(yaml)));
  }

  /** A game for two like sides, with everything but these keys filled in. */
  private static Variant game(String keys) {
    String yaml =
        """
        id: sample
        name: Sample
        source: None
        sides: {light: {}, dark: {}}
        clauses:
          - text: All the rules.
            basis: reported
        """
            + (keys + "\nfirst: light\nblocked: loses\nquiet: 50").indent(4);
    assertThat(schemaErrors(yaml)).isEmpty();
    return RulesetReader.check("sample.yaml", yaml).defaults();
  }

  @Test
  void theManualsExampleIsAGame() {
    Variant variant = RulesetReader.check("example.yaml", EXAMPLE).variant(Map.of("flock", "14"));
    assertThat(Games.position(Games.start(variant))).isEqualTo("- / c6 / 14 0");
    assertThat(variant.clauses().get(1).text()).contains("The 14 sheep");
    assertThat(Perft.count(variant.rules(), 1)).isEqualTo(30);
    assertThat(schemaErrors(EXAMPLE)).isEmpty();
    assertThat(schemaErrors(EXAMPLE.replace("hop: enemy", "hop: enemies"))).isNotEmpty();
  }

  @Test
  void theManualAndTheSchemaNameEveryKey() {
    List<String> clauseKeys =
        Stream.concat(ClauseReader.KEYS.stream(), ClauseReader.MECHANISMS.keySet().stream())
            .toList();
    assertThat(SCHEMA.getSchemaNode().at("/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(RulesetReader.KEYS);
    assertThat(SCHEMA.getSchemaNode().at("/$defs/clause/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(clauseKeys);
    assertThat(SCHEMA.getSchemaNode().at("/$defs/block/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(BoardReader.BLOCKS);
    Stream.of(clauseKeys, RulesetReader.KEYS, BoardReader.BLOCKS)
        .flatMap(List::stream)
        .forEach(
            key ->
                assertThat(
                        MANUAL
                            + read("docs/piece-games.md")
                            + read("docs/race-games.md")
                            + read("docs/sowing-games.md"))
                    .containsPattern("`" + key + "[`:]"));
  }

  @Test
  void everyBundledRulesetIsValidAndQuotesWhatIsThere() {
    List<Evidence> records = FoundingDocuments.records();
    assertThat(BundledRulesets.ids()).hasSize(192);
    for (String id : BundledRulesets.ids()) {
      String yaml = BundledData.text(BundledRulesets.path(id));
      Ruleset ruleset = RulesetReader.check(id, yaml);
      assertThat(ruleset.id()).isEqualTo(id);
      assertThat(schemaErrors(yaml)).as(id).isEmpty();
      assertThat(ReferenceCheck.asFarAsKnown(ruleset, records, BundledRulesets.ids()).unchecked())
          .as(id)
          .allMatch(line -> line.contains("cite it by fingerprint"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
              step: any            | stpe: any              | 31: unknown key "stpe"; did you mean "step"?
              diagonals: crosses   | diagonals: croses      | 20: unknown value "croses"; did you mean "crosses"?
              {wolf: c6}           | {wolf: c8}             | 25: the board has no point "c8"; did you mean "c7"?
              {wolf: c6}           | {wolff: c6}            | 25: unknown key "wolff"; did you mean "wolf"?
              {sheep: $flock}      | {sheep: $flok}         | 26: unknown option "flok"; did you mean "flock"?
              {sheep: $flock}      | {sheep: 12}            | 10: no clause depends on the option "flock"
              basis: conjectured   | basis: guessed         | 45: unknown value "guessed"; use attested, summarised
              basis: conjectured   | basis: attested        | 45: an attested clause quotes the source
              source: "Example     | author: "Example       | 18: a reported clause names the work that it follows
              first: sheep         | ``                     | no clause covers who moves first
              step: any            | ``                     | no clause covers how "sheep" moves
              quiet: 100           | ``                     | no clause covers a game that goes on for ever
              capture: hop         | capture: none          | no clause covers how pieces are lost
              capture: hop         | ``                     | no clause covers whether a hop by "wolf" captures
              lose-with: {sheep: 7} | ``                    | no clause covers what happens when "sheep" runs out of pieces
              {sheep: passes}      | passes                 | 47: "blocked" is already stated on line 41
              {sheep: 7}           | {sheep: 12}            | 42: "lose-with" ends the game before the first move (with flock=12)
              name: Wolf and Sheep | step: any              | 2: no clause covers "step"; move it into a clause
              name: Wolf and Sheep | name: Wolf: Sheep      | 2: not valid YAML
              name: Wolf and Sheep | id: again              | 2: "id" is given twice
              `  flock:`           | `  moves:`             | 10: "moves" is used in play links
              crossbars: 1         | crossbars: 2           | 21: this needs a point at [1.333, 4.667]
              hop: enemy           | jump: enemy            | 36: unknown key "jump"; did you mean "hop"?
          {wolf: c6}           | {wolf: c6, c7}         | 25: "c7" has no value; within { } a comma begins a new key
          name: Wolf and Sheep | name: Game #3 of Example | 2: a # begins a comment
          triangle: {apex: c5, base: a7 c7 e7, crossbars: 1} | concentric: {outer: a1 e1 a5 e5, inner: b2 d2 b4 d4} | 21: list the corners in order
          triangle: {apex: c5, base: a7 c7 e7, crossbars: 1} | concentric: {outer: a1 e1 e5 a5, inner: d2 d4 b4 b2} | 21: "inner" must begin at the same corner
          triangle: {apex: c5, base: a7 c7 e7, crossbars: 1} | points: {c6: [9, 9]} | 21: c6 is on no line
          to: e5               | to: y99                | 20: a board may have at most 400 points
              id: wolf-and-sheep   | format: 2              | 1: this file is in format 2, which needs a newer Tabularium
          """)
  void aMistakeIsNamedWithItsLineAndCause(String right, String wrong, String message) {
    assertThat(EXAMPLE).contains(right);
    assertThatThrownBy(() -> RulesetReader.check("my.yaml", EXAMPLE.replace(right, wrong)))
        .isInstanceOf(InvalidRuleset.class)
        .hasMessageStartingWith("my.yaml:")
        .hasMessageContaining(message);
  }

  @Test
  void severalMistakesAreReportedTogether() {
    assertThatThrownBy(
            () ->
                RulesetReader.check(
                    "my.yaml",
                    EXAMPLE
                        .replace("{wolf: c6}", "{wolf: c9}")
                        .replace("hop: enemy", "hop: enemys")))
        .hasMessageContainingAll("my.yaml:25:", "my.yaml:36:");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mao-naga-tiger-game | two tigers and twenty men. the | two tigers and thirty men. the | where this has "thirty men.
          mao-naga-tiger-game | content: each time he jumps    | rules: each time he jumps      | those words are in its content
          mao-naga-tiger-game | content: When a tiger is hemmed in by men with non-open squares behind them, he is killed. | content: Hodson 1911 | needs the source's own words
          jum-ping            | basis: summarised              | basis: attested                | needs the source's own words
          """)
  void wordsThatAreNotTheRecordsAreRefused(String id, String right, String wrong, String message) {
    Ruleset ruleset =
        RulesetReader.read(
            "my.yaml", BundledData.text(BundledRulesets.path(id)).replace(right, wrong));
    assertThatThrownBy(
            () ->
                ReferenceCheck.asFarAsKnown(
                    ruleset, FoundingDocuments.records(), BundledRulesets.ids()))
        .hasMessageContaining(message);
  }

  @Test
  void aQuotationFromElsewhereIsUnchecked() {
    assertThat(
            ReferenceCheck.asFarAsKnown(BundledRulesets.read("jum-ping"), List.of(), List.of())
                .unchecked())
        .isNotEmpty()
        .allMatch(line -> line.contains("unchecked"));
  }

  @Test
  void runawayYamlIsRefused() {
    String laughs =
        "a0: &a0 [x, x, x, x, x]\n"
            + IntStream.range(1, 10)
                .mapToObj(
                    i -> "a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ", ").repeat(5)))
                .collect(joining());
    for (String yaml :
        List.of(
            laughs,
            "a: &a " + "x".repeat(100_000) + "\nb: [" + "*a, ".repeat(19_000) + "]",
            "a: &a [*a]",
            "[".repeat(50_000),
            "# padding\n".repeat(30_000))) {
      assertThatThrownBy(() -> RulesetReader.check("my.yaml", yaml))
          .isInstanceOf(InvalidRuleset.class)
          .hasMessageMatching("(?s)my.yaml:\\d+: .*(expands|Depth|longer).*");
    }
  }

  @Test
  void aDamagedRulesetGivesAGameOrAMessageAndNeverACrash() {
    var random = new SplittableRandom(1911);
    List<String> junk =
        List.of(
            "",
            "0",
            "-1",
            "a1",
            "z99",
            "[]",
            "{}",
            "[a1, [b2]]",
            "{a: b}",
            "yes",
            "$x",
            "a1..",
            "*2",
            ",",
            "999999999999",
            "a1 a1",
            "none",
            "any");
    int refused = 0;
    for (int trial = 0; trial < 1500; trial++) {
      String yaml =
          trial % 2 == 0
              ? EXAMPLE
              : BundledData.text(
                  BundledRulesets.path(
                      BundledRulesets.ids().get(random.nextInt(BundledRulesets.ids().size()))));
      List<MatchResult> values =
          Pattern.compile("(?<=: )[^,{}\\n]{1,20}(?=[,}\\n])").matcher(yaml).results().toList();
      MatchResult value = values.get(random.nextInt(values.size()));
      try {
        Games.start(
            RulesetReader.read(
                    "my.yaml",
                    yaml.substring(0, value.start())
                        + junk.get(random.nextInt(junk.size()))
                        + yaml.substring(value.end()))
                .defaults());
      } catch (InvalidRuleset mistakes) {
        assertThat(mistakes.reason()).matches("(?s)my.yaml:\\d+: .+");
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 1499);
  }

  @Test
  void aStarWithRoundedPlacesHasFiveStraightLines() {
    Variant star =
        game(
            EXAMPLES.get(3)
                + "setup: {light: a1, dark: b1 b5}\nstep: any\nhop: enemy\ncapture: hop");
    assertThat(star.rules().board().lines()).hasSize(5);
    assertThat(Games.moves(Games.start(star))).containsExactlyInAnyOrder("a1xb2", "a1xb4");
  }

  @Test
  void piecesHopRoundRingsAndAcrossTheCentreAndMayHaveToGoOn() {
    Variant wheel =
        game(
            """
            board: {circles: {rings: 2, spokes: 6}}
            setup: {light: a1, dark: f1 z1 e1}
            step: any
            hop: enemy
            capture: hop
            chain: must-continue
            compulsory: yes
            """);
    assertThat(Games.moves(Games.start(wheel))).containsExactly("a1xd1");
    assertThat(Games.moves(Games.at(wheel, "a1 / d1 f1 / 0 0", 1))).containsExactly("a1xe1xc1");
    assertThatThrownBy(() -> Games.play(Games.at(wheel, "a1 / d1 f1 / 0 0", 1), "a1xe1"))
        .hasMessageContaining("must hop again");
  }

  @Test
  void twoHopsBetweenTheSamePointsAreToldApart() {
    Variant ring =
        game(
            """
            board: {curves: a2 b3 c2 b1 a2}
            setup: {light: a2, dark: b1 b3}
            step: any
            hop: enemy
            capture: hop
            """);
    assertThat(Games.moves(Games.start(ring))).containsExactlyInAnyOrder("a2xc2(b1)", "a2xc2(b3)");
    assertThat(Games.position(Games.play(Games.start(ring), "a2xc2(b3)")))
        .isEqualTo("c2 / b1 / 0 0");
  }

  @Test
  void noughtsAndCrossesHasItsKnownCounts() {
    Variant noughts =
        game("board: {squares: {rows: 3 3 3}}\nhand: {light: 5, dark: 4}\nline: 3\nwin: line");
    assertThat(Perft.count(noughts.rules(), 6)).isEqualTo(54_720);
    assertThat(Perft.count(noughts.rules(), 9)).isEqualTo(127_872);
  }

  @Test
  void aSideWinsByFillingOrReachingAZone() {
    Variant siege =
        game(
            """
            board: {grid: {from: a1, to: c3}}
            zones: {fort: a3..b3}
            setup: {light: a3 b2, dark: c2}
            step: forward sideways
            fill: {light: fort}
            reach: {dark: far-row}
            """);
    assertThat(Games.result(Games.play(Games.start(siege), "b2-b3"))).startsWith("Win for Light");
    assertThat(Games.result(Games.play(Games.start(siege), "b2-a2", "c2-c1")))
        .startsWith("Win for Dark");
  }

  @Test
  void linesCanBeLimitedAndProtectionCanLapse() {
    String mill =
        """
        board: {grid: {from: a1, to: c3, diagonals: main}}
        hand: 4
        step: any
        capture: line
        protect: lines-unless-all
        """;
    assertThat(Games.moves(Games.at(game(mill + "line: 3"), "a1 b1 / a3 b3 c3 / 1 0", 1)))
        .contains("c1:a3", "c1:b3", "c1:c3")
        .doesNotContain("c1");
    assertThat(
            Games.moves(
                Games.at(
                    game(mill + "line: {length: 3, while-placing: ignored}"),
                    "a1 b1 / a3 / 1 0",
                    1)))
        .contains("c1");
    assertThat(
            Games.moves(
                Games.at(
                    game(mill + "line: {length: 3, directions: orthogonal}"),
                    "a1 b2 / a3 / 1 0",
                    1)))
        .contains("c3");
    assertThat(Games.moves(Games.start(game(mill + "line: 3\nplace: home-row"))))
        .containsExactly("a1", "b1", "c1");
  }

  @Test
  void aLineMayHaveToBeExactAndMayBeForbiddenWhilePlacing() {
    Variant exact =
        game(
            """
            board: {grid: {from: a1, to: e3}}
            hand: 4
            step: any
            capture: line
            line: {length: 3, exactly: yes, while-placing: forbidden}
            """);
    assertThat(Games.moves(Games.at(exact, "a1 b1 c2 d1 / a3 / 0 0", 1)))
        .contains("c2-c1", "d1-c1:a3")
        .doesNotContain("c2-c1:a3");
    assertThatThrownBy(() -> Games.play(Games.at(exact, "a1 b1 / a3 / 1 1", 1), "c1"))
        .hasMessageContaining("no line may be made by placing");
  }

  @Test
  void rangesGoByNameAndARingNeedNotCountAsALine() {
    String wheel =
        """
        board: {circles: {rings: 1, spokes: 8}}
        setup: {light: a1..c1, dark: e1..g1}
        step: any
        win: line
        """;
    assertThatThrownBy(() -> game(wheel + "line: 3"))
        .hasMessageContaining("the set-up already has the line e1 f1 g1");
    Variant straight = game(wheel + "line: {length: 3, on-curves: no}");
    assertThat(Games.position(Games.start(straight))).isEqualTo("a1 b1 c1 / e1 f1 g1 / 0 0");
    assertThat(Games.result(Games.at(straight, "a1 e1 z1 / b1 c1 d1 / 0 0", 2)))
        .isEqualTo("Win for Light: a line of 3.");
  }

  @Test
  void aRuleThatCouldNeverApplyIsAMistake() {
    String grid = "board: {grid: {from: a1, to: c3}}\nsetup: {light: a1, dark: c3}\n";
    assertThatThrownBy(() -> game(grid + "step: diagonal")).hasMessageContaining("allows no step");
    assertThatThrownBy(() -> game(grid + "step: any\nfill: far-row"))
        .hasMessageContaining("names more points than \"light\" has pieces");
  }

  @Test
  void aBoardOfMoreThanSixtyFourPointsIsPlayedWhole() {
    Variant large =
        game(
            """
            board: {grid: {from: a1, to: i9, diagonals: crosses}}
            setup: {light: home-rows-4 f5..i5, dark: home-rows-4 a5..d5}
            step: any
            hop: enemy
            capture: hop
            """);
    assertThat(Games.moves(Games.start(large)))
        .containsExactlyInAnyOrder("d4-e5", "e4-e5", "f4-e5", "f5-e5");
    assertThat(Games.moves(Games.at(large, "i9 / h8 / 0 0", 1)))
        .containsExactlyInAnyOrder("i9-h9", "i9-i8", "i9xg7");
  }
}
