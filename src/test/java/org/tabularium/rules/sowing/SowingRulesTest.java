package org.tabularium.rules.sowing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.rules.format.Variant;

/**
 * Each key on a small board, and the bundled games' endings, against positions worked out apart.
 */
class SowingRulesTest {
  /**
   * Two rows of three, sown a1 b1 c1 c2 b2 a2. {@code keys}, parted by semicolons, add or replace.
   */
  private static Variant game(String keys) {
    Map<String, String> stated = new LinkedHashMap<>();
    Stream.of(
            ("board: [pits: {rows: 2, holes: 3}]; seeds: 2; first: south; direction: anticlockwise;"
                    + " blocked: ends; rest: owner; win: most; quiet: 50; "
                    + (keys.matches(".*(relay|then: (sow|lift)).*") ? "endless: forbidden; " : "")
                    + keys)
                .split("; ", -1))
        .forEach(line -> stated.put(line.substring(0, line.indexOf(':')), line));
    String yaml =
        """
        id: sample
        name: Sample
        source: None
        sides: {south: {}, north: {}}
        clauses:
        """
            + stated.entrySet().stream()
                .map(
                    key ->
                        "  - text: On "
                            + key.getKey()
                            + ".\n    basis: reported\n    "
                            + key.getValue()
                            + "\n")
                .collect(Collectors.joining());
    return RulesetReader.check("sample.yaml", yaml).defaults();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seeds: 2 | a1*7 a2 / 0 0 | a1 | a1 b1*2 c1 a2*2 b2 c2 / 0 0 | 2
          direction: clockwise | a1*2 c2 / 0 0 | a1 | a2 b2 c2 / 0 0 | 2
          direction: either | b1 c2 / 0 0 | b1-cw | a1 c2 / 0 0 | 2
          sow: skip-start | a1*6 a2 / 0 0 | a1 | b1*2 c1 a2*2 b2 c2 / 0 0 | 2
          sow: into-start | a1*2 a2 / 0 0 | a1 | a1 b1 a2 / 0 0 | 2
          sow: into-store | c1*2 a1 / 0 0 | c1 | a1 c2 / 1 0 | 2
          sow: into-store; again: store | c1 a1 a2 / 0 0 | c1 | a1 a2 / 1 0 | 1
          relay: last | a1 b1 a2 / 0 0 | a1 | c1 a2 c2 / 0 0 | 2
          relay: next | a1 c1 a2 / 0 0 | a1 | b1 a2 c2 / 0 0 | 2
          take: {in: enemy, holds: 2 3, run: backward} | c1*3 c2*3 b2 a2*2 / 0 0 | c1 | c2*4 / 5 0 | 2
          take: {in: own, holds: 1, from: opposite seed} | a1 b2*4 a2 / 0 0 | a1 | a2 / 5 0 | 2
          take: {next: 0, from: beyond} | a1 c2*3 a2 / 0 0 | a1 | b1 a2 / 3 0 | 2
          take: {holds: 2, then: again} | a1 b1 c1 a2 / 0 0 | a1 | c1 a2 / 2 0 | 1
          take: {in: own, from: opposite, then: sow-on} | a1 b2*2 a2 / 0 0 | a1 | b1 c1 a2 c2 / 0 0 | 2
          take: {in: own, from: opposite, extra: 1} | a1 b2*2 a2*3 c2 / 0 0 | a1 xa2 | b1 c2 / 5 0 | 2
          take-passing: {holds: 4, by: owner} | b1*3 c1*3 c2*3 / 0 0 | b1 | b2 / 4 4 | 2
          claim: {in: enemy, holds: 4} | c1 c2*3 a2 / 0 0 | c1 | a2 c2=south*4 / 0 0 | 2
          """)
  void aTurnComesOutAsItsKeysSay(String keys, String before, String moves, String after, int next) {
    Match match = Games.play(Games.at(game(keys), before, 1), moves.split(" ", -1));
    assertThat(Games.position(match).split(" ", -1))
        .containsExactlyInAnyOrder(after.split(" ", -1));
    assertThat(Games.position(match)).endsWith(after.substring(after.indexOf('/')));
    assertThat(match.state().toMove() + 1).isEqualTo(next);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seeds: 2 | a1 a2 / 0 0 | a2 | a2 is not a hole that South may lift. On direction.
          forbid: {holds: 1} | a1 b1*2 a2 / 0 0 | a1 | a1 may not be sown where it holds 1. On forbid.
          forbid: {lands: {in: own, holds: 2+}} | a1 b1 a2 / 0 0 | a1 | where the first lap ends in an own hole and that hole then holds 2 or more. On forbid.
          feed: when-empty | a1 c1 / 0 0 | a1 | it leaves North nothing to play. On feed.
          direction: either | a1 a2 / 0 0 | a1 | say which way
          claim: {holds: 4} | a1=north*4 b1 a2 / 0 0 | a1 | a1 has been claimed, and cannot be lifted. On claim.
          seeds: 2 | a1 a2 / 0 0 | pass | South has a move. On blocked.
          """)
  void aRefusalNamesItsRule(String keys, String position, String move, String refusal) {
    Variant variant = game(keys);
    assertThat(Games.refusal(variant, Games.at(variant, position, 1), move))
        .containsIgnoringCase(refusal);
  }

  @Test
  void seedsAreSetOutByTheNamesOfRows() {
    assertThat(
            Games.position(
                Games.start(game("board: [pits: {rows: 4, holes: 2}]; seeds: outer*2 b2"))))
        .isEqualTo("a1*2 a3 a4*2 b1*2 b2 b4*2 / 0 0");
  }

  @Test
  void aBanThatYieldsAllowsTheOnlyMove() {
    Variant variant = game("forbid: {holds: 1, unless: forced}");
    assertThat(Games.moves(Games.at(variant, "a1 b1*2 a2 / 0 0", 1))).containsExactly("b1");
    assertThat(Games.moves(Games.at(variant, "a1 b1 a2 / 0 0", 1))).containsExactly("a1", "b1");
  }

  @Test
  void anEndlessRelayIsFoundAndTheRulesetSaysWhatHappens() {
    String position = "a1*2 c1 b2*2 a2 / 0 0";
    Variant forbidden = game("relay: last");
    assertThat(Games.refusal(forbidden, Games.at(forbidden, position, 1), "a1"))
        .containsIgnoringCase("the sowing would never end. On endless.");
    Match stopped = Games.play(Games.at(game("relay: last; endless: stops"), position, 1), "a1");
    assertThat(stopped.state().toMove()).isEqualTo(1);
    assertThat(
            Games.result(
                Games.play(Games.at(game("relay: last; endless: ends"), position, 1), "a1")))
        .contains("a sowing would never end");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rest: owner | c1 a2*3 / 4 1 | c1 a2 | in play
          rest: owner | c1 b2 / 4 1 | c1 b2 | Win for South, 4 to 3: South cannot move, and each side counts what is left in its holes.
          rest: nobody | c1 b2 / 1 1 | c1 b2 | Draw, 1 to 1: South cannot move.
          rest: last-mover | c1 b2 / 2 1 | c1 b2 | Win for North, 3 to 2: South cannot move, and North counts what is left.
          rest: last-capturer; take: {holds: 2} | c1 c2 b2 / 0 2 | c1 b2 | Win for South, 3 to 2: South cannot move, and South counts what is left.
          blocked: loses | c1 b2 / 9 0 | c1 b2 | Win for North: South cannot move.
          blocked: passes | c1 b2 / 0 0 | c1 b2 pass | in play
          end: {board: 1}; take: {holds: 2} | c1 c2 b2 / 0 0 | c1 | Win for South, 2 to 1: too few seeds are left to play on, and each side counts what is left in its holes.
          quiet: 2 | a1 c2*2 / 0 0 | a1 c2 | Win for North, 2 to 1: 2 turns have passed with nothing won, and each side counts what is left in its holes.
          """)
  void aGameEndsAndIsCountedAsItsKeysSay(
      String keys, String position, String moves, String result) {
    assertThat(Games.result(Games.play(Games.at(game(keys), position, 1), moves.split(" ", -1))))
        .isEqualTo(result);
  }

  @Test
  void owareForbidsAGrandSlamUnlessBennettIsFollowed() {
    String position = "a1 f1*2 e2 f2*2 / 21 21";
    Variant forbidden = Games.variant("oware");
    assertThat(Games.refusal(forbidden, Games.at(forbidden, position, 1), "f1"))
        .endsWith("No move may take every seed in the enemy's row.");
    Match allowed = Games.at(Games.variant("oware", "grand-slam=allowed"), position, 1);
    assertThat(Games.result(Games.play(allowed, "f1"))).startsWith("Win for South, 27 to 21");
  }
}
