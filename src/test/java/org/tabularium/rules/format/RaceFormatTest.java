package org.tabularium.rules.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.Perft;
import org.tabularium.rules.statement.InvalidRuleset;
import org.tabularium.text.BundledData;

/** The keys of race games as their manual describes them. Mistakes are made in its own example. */
class RaceFormatTest {
  private static final String EXAMPLE =
      RulesetFormatTest.read("docs/race-games.md").split("```(yaml\n)?", -1)[1];

  @Test
  void theManualsExampleIsAGame() {
    assertThat(RulesetFormatTest.schemaErrors(EXAMPLE)).isEmpty();
    Match match = Games.start(RulesetReader.check("ford.yaml", EXAMPLE).defaults());
    assertThat(Games.position(Games.play(match, "4", "a2", "3", "a2-d2", "1", "c3", "2", "d2-f2")))
        .isEqualTo("a2 / c3 / 3 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          goats: c1..a1 a2..g2 | goats: c1..a1 a2..h2 | 29: the board has no point "h2"
          goats: c1..a1 a2..g2 | goats: c1..a3 | 29: c1..a3 is no straight run
          a1..c1 a2..g2 a3 | a1..c1 a2..d2 f2 g2 a3 | 29: a2..g2 leaves the board, which has no point e2
          goats: c1..a1 a2..g2 | goats: c1..a1 a2..g2 round | 29: "route" cannot be finished
          sheep: c3..a3 a2..g2 | `` | no clause covers the route of "sheep"
          count: 3} | count: 0} | 22: expected a whole number from 1 to 12
          count: 3} | count: 3, odds: 1 0} | 22: expected a whole number from 1 to 100
          count: 3} | count: 3, odds: 1 1 1} | 22: give one number for each of the 2 faces, not 3
          count: 3} | count: 3, faces: 1} | 22: a lot needs two different faces
          kind: stick | kind: knucklebone | 22: a knucklebone falls unevenly
          kind: stick, count: 3 | kind: die, count: 12 | 22: the lots can fall in more than 256 different ways
          values: {0: 4} | values: {0: 4, 5: 5} | 23: the lots can never show "5"
          again: 4 | again: 5 | 24: no throw gives 5; the lots give 1, 2, 3 or 4
          again: 4 | again: 1 2 3 4 | 24: "again" follows every throw
          again: 4 | doubles: twice\\n    use: singly | a throw gives from 1 to 4 values
          values: {0: 4} | values: {0: 4, 1: 2, 3: 2} | "route" cannot be finished: whatever is thrown, a piece of "goats" on
          safe: c2 | stop: f2 | 29: "route" cannot be finished
          safe: c2 | hold: {c2: 6} | 39: no throw gives 6
          safe: c2 | home: g2 | 39: "home" has no room for all the pieces of "goats", so the game cannot end
          safe: c2 | hop: enemy | 39: "hop" has no meaning in a race game
          safe: c2 | safe: =back | 39: unknown stretch of the route "back"
          safe: c2 | short-cut: [a1 c3] | 39: a branch begins and ends on the route, and c3 is not on it
          safe: c2 | partners: opposite | 39: partners need four sides or six
          send: {f2: a2} | send: {f2: a1} | 40: a piece on f2 must be sent to one point of its own route
          hit: start | hit: removed | 35: "hit" removes pieces for good
          hit: start | `` | no clause covers what happens when a piece lands on an enemy
          bear-off: exact | `` | no clause covers how the pieces of "goats" finish
          bear-off: exact | finish: g2 | 46: "finish" has no room
          hand: 4 | hand: 5\\n    only-from: start | 43: the game cannot always end
          win: first-home | `` | no clause covers how the game is won
          hand: 4 | setup: a2 | 17: "setup" puts pieces together on a2
          """)
  void aMistakeIsNamedWithItsLine(String right, String wrong, String message) {
    assertThat(EXAMPLE).containsOnlyOnce(right);
    assertThatThrownBy(
            () ->
                RulesetReader.check(
                    "ford.yaml", EXAMPLE.replace(right, wrong.replace("\\n", "\n"))))
        .isInstanceOf(InvalidRuleset.class)
        .hasMessageContaining(message);
  }

  @Test
  void aRaceInWhichNobodyCanEverMoveIsDrawn() {
    Variant variant =
        RulesetReader.check(
                "ford.yaml",
                EXAMPLE
                    .replace("hit: start", "hit: none")
                    .replace("safe: c2", "stop: b2 c2")
                    .replace("sheep: c3..a3 a2..g2", "sheep: g2..a2 a3"))
            .defaults();
    Match match = Games.at(variant, "b2 / c2 / 0 0", 1);
    for (int i = 0; i < 12; i++) {
      Games.play(match, "1", "pass");
    }
    assertThat(Games.result(match)).isEqualTo("Draw: no side can move, whatever it throws.");
  }

  @Test
  void aRaceThatGoesNowhereCanBeEndedByAClause() {
    Match match =
        Games.start(
            RulesetReader.check(
                    "ford.yaml",
                    EXAMPLE.replace("hand: 4", "hand: 5\n    only-from: start\n    quiet: 2"))
                .defaults());
    assertThat(Games.result(Games.play(match, "1", "c1", "1", "c3")))
        .isEqualTo("Draw: 2 turns in which no piece finished.");
  }

  @Test
  void whateverAValueIsReplacedByTheAnswerIsAGameOrAMistake() {
    List<String> hostile =
        List.of(
            "0",
            "-1",
            "62",
            "63",
            "999",
            "off",
            "start",
            "removed",
            "first-empty",
            "round",
            "=x",
            "grace",
            "[]",
            "{}",
            "[[]]",
            "\",\"",
            "a1",
            "g2..g2",
            "{a2: {}}",
            "{goats: {}}",
            "{goats: 1}");
    var random = new SplittableRandom(14);
    for (String id :
        List.of(
            "senet-kendall",
            "mehen",
            "nyout",
            "ashtapada",
            "20-squares",
            "pachisi",
            "58-holes",
            "nard")) {
      String yaml = BundledData.text(BundledRulesets.path(id));
      List<MatchResult> values =
          Pattern.compile(
                  "(?m)(?<=^    (?!text|basis|because|source|when|like)[a-z-]{2,12}:"
                      + " ).+$|(?<=[a-z0-9]: )[a-z0-9. =]+(?=[,}])")
              .matcher(yaml)
              .results()
              .toList();
      for (int i = 0; i < 60; i++) {
        MatchResult value = values.get(random.nextInt(values.size()));
        String put = hostile.get(random.nextInt(hostile.size()));
        Throwable thrown =
            catchThrowable(
                () ->
                    Perft.count(
                        RulesetReader.read(
                                id,
                                yaml.substring(0, value.start())
                                    + put
                                    + yaml.substring(value.end()))
                            .defaults()
                            .rules(),
                        3));
        assertThat(thrown == null || thrown instanceof InvalidRuleset)
            .as("%s: %s for %s gave %s", id, put, value.group(), thrown)
            .isTrue();
      }
    }
  }
}
