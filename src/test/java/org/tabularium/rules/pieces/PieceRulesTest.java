package org.tabularium.rules.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.Games;
import org.tabularium.rules.Match;
import org.tabularium.rules.Perft;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.rules.format.Variant;

/**
 * Each mechanism on a board of seven squares by seven, with Light to move. In the tables, a
 * semicolon parts keys, and two part clauses. {@code KINGS} gives both sides men and kings.
 */
class PieceRulesTest {
  private static Variant game(String clauses) {
    boolean kings = clauses.contains("KINGS");
    String all =
        Stream.of(
                clauses.replace("KINGS", "kinds: {man: plain, king: king}"),
                "board: [{squares: {at: a1..g7}}]; first: light; quiet: 50",
                kings
                    ? "setup: {light: a2 c2 e2=king, dark: b6=king d6 f6}"
                    : "setup: {light: a2 c2, dark: d6 f6}",
                clauses.contains("blocked") ? "" : "blocked: passes",
                clauses.contains("capture:") ? "lose-with: 0" : "fill: a1 g7")
            .flatMap(some -> Stream.of(some.split(";;", -1)))
            .filter(keys -> !keys.isBlank())
            .map(
                keys ->
                    "  - text: \"%s\"\n    basis: reported\n    %s\n"
                        .formatted(keys.strip(), keys.strip().replace("; ", "\n    ")))
            .collect(Collectors.joining());
    return RulesetReader.check(
            "test.yaml",
            "id: test\nname: Test\nsource: A test\nsides: {light: {}, dark: {}}\nclauses:\n" + all)
        .defaults();
  }

  private static Match at(Variant game, String pieces) {
    return Games.at(game, pieces + (pieces.matches(".*/ \\d+ \\d+") ? "" : " / 0 0"), 1);
  }

  @ParameterizedTest(name = "{0} at {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          slide: orthogonal                                       | a1 / a3 d1       | a1-a2 a1-b1 a1-c1
          slide: orthogonal; capture: onto                        | a1 / a3 c1       | a1-a2 a1xa3 a1-b1 a1xc1
          slide: {directions: diagonal, most: 2}                  | a1 / g7          | a1-b2 a1-c3
          slide: {directions: forward, from: home-row, to: a3 c3} | a1 b2 / g7       | a1-a3
          slide: sideways; barred: c1                             | a1 / e1          | a1-b1 a1-d1
          slide: sideways; impassable: c1                         | a1 / e1          | a1-b1
          leap: 1 2; capture: onto                                | a1 / a2 b1 b2 b3 | a1xb3 a1-c2
          leap: [0 2, {by: 2 2, directions: forward}]             | a1 / g7          | a1-a3 a1-c1 a1-c3
          step: orthogonal; from-contact: a2 d2                   | a1 d1 / e1       | a1-b1 d1-c1 d1-d2
          step: forward; capture: onto; move-directions: straight-forward; capture-directions: diagonal | b1 e1 / a2 b2 | b1xa2 e1-e2
          hop: enemy; capture: hop; long-hop: yes                 | a1 / d4 g7       | a1xe5 a1xf6
          hop: enemy; capture: hop; long-hop: before              | a1 / d4          | a1xe5
          hop: own; capture: landing                              | a1 a2 b1 / a3    | a1xa3
          hop: enemy; capture: hop; chain: must-continue; compulsory: most | a1 g1 / a2 a4 g2 | a1xa3xa5
          hop: enemy; capture: hop; chain: must-continue; long-hop: yes; directions: orthogonal | a1 / a2 f4 | a1xa4xg4
          hop: enemy; capture: hop; chain: must-continue; long-hop: before | c1 / b1 d1 | c1xa1xe1 c1xe1xa1
          hop: enemy; capture: hop; chain: must-continue; long-hop: before; take-off: at-end | c1 / b1 d1 | c1xa1 c1xe1
          hop: enemy; capture: hop; chain: must-continue; long-hop: before; chain-without: turning-back | c1 / b1 d1 | c1xa1 c1xe1
          step: sideways; capture: approach withdrawal; compulsory: yes | b1 / a1 d1 e1 g1 | b1-c1:d1:e1 b1-c1:a1
          step: orthogonal; capture: approach; compulsory: yes; chain: may-stop | a1 / a3 c2 | a1-a2:a3 a1-a2:a3-b2:c2
          step: sideways; capture: approach withdrawal; compulsory: yes; chain: may-stop; chain-without: going-straight | b1 / a1 e1 | b1-c1:a1
          hop: enemy; capture: hop line; line: 3; compulsory: most | a1 b3 c3 / a2 g7 | a1xa3:g7
          hand: 1; step: any; place-first: d4 d5                  | a1 / g7 / 1 1    | d4 d5
          hand: 1; step: any; place: edge but a1..g6 b7..f7       | a1 / g6 / 1 0    | a7 g7
          step: sideways; line: {length: 2, longer: forbidden}    | a1 b1 d1 / g7    | b1-c1 d1-e1
          step: straight-forward; capture: line; compulsory: yes; line: {length: 2, exactly: yes, by-leaving: yes, directions: sideways} | a1 b1 c1 / g7 | a1-a2:g7 c1-c2:g7
          KINGS; capture: onto;; kind: man; slide: orthogonal;; kind: king; step: sideways; royal: check | a1=king a2 / a4 b7 g7=king | a2-a3 a2xa4
          KINGS; step: any; capture: onto; compulsory: yes;; kind: man; spare: king | a1 / a2 b1=king | a1xa2
          KINGS; hop: enemy; capture: hop; chain: must-continue; compulsory: yes;; kind: king; take-most: yes | c1=king g1 / b1 c2 c4 g2 | c1xc3xc5 g1xg3
          """)
  void listsTheseTurns(String clauses, String position, String turns) {
    assertThat(Games.moves(at(game(clauses), position)))
        .containsExactlyInAnyOrder(turns.split(" ", -1));
  }

  @ParameterizedTest(name = "{0}: {2} at {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          slide: any; capture: custodial                         | a1 c4 / b4 g7       | a1-a4       | a4 c4 / g7
          slide: any; capture: custodial                         | a1 c6 / b5 g7       | a1-a4       | a4 c6 / b5 g7
          slide: any; capture: custodial; capture-directions: any | a1 c6 / b5 g7      | a1-a4:b5    | a4 c6 / g7
          slide: any; capture: custodial                         | b1 / a4 c4          | b1-b4       | b4 / a4 c4
          slide: any; capture: intervention                      | b1 / a4 c4 g7       | b1-b4       | b4 / g7
          slide: any; capture: custodial                         | a1 d4 / b4 c4       | a1-a4       | a4 d4 / b4 c4
          slide: any; capture: custodial; capture-rows: yes      | a1 d4 / b4 c4 g7    | a1-a4       | a4 d4 / g7
          slide: any; capture: custodial; capture-corners: yes   | a3 b1 / a1 g7       | a3-a2       | a2 b1 / g7
          slide: any; capture: custodial; hostile: c4            | a1 / b4 g7          | a1-a4       | a4 / g7
          slide: any; capture: custodial; hostile: c4            | a1 / b4 c4          | a1-a4       | a4 / b4 c4
          slide: any; capture: custodial; hostile: {at: c4, even-occupied: yes} | a1 / b4 c4 | a1-a4 | a4 / c4
          slide: any; capture: custodial; safe: b4               | a1 c4 / b4          | a1-a4       | a4 c4 / b4
          slide: any; capture: custodial; surround: b4           | a1 b5 c4 / b4       | a1-a4       | a4 b5 c4 / b4
          slide: any; capture: custodial; surround: b4; hostile: b3 | a1 b5 c4 / b4 g7 | a1-a4       | a4 b5 c4 / g7
          slide: any; capture: custodial; surround: edge         | a1 a5 b4 / a4       | a1-a3       | a3 a5 b4 / a4
          slide: any; capture: custodial; surround: {at: edge, edge-counts: yes} | a1 a5 b4 / a4 g7 | a1-a3 | a3 a5 b4 / g7
          step: any; hop: enemy; capture: custodial              | a1 / a2             | a1-a3       | a3 / a2
          step: any; capture: custodial; chain: must-continue; follow-up: any-move | a3 c4 / b4 g7 | a3-a4-a5 | a5 c4 / g7
          step: any; capture: custodial; trap: instead-of-moving | a3 c4 / b4 g7       | a3-a4       | a4 c4 / b4=trapped g7
          step: any; capture: custodial; trap: instead-of-moving | a3 c4 / b4 g7       | a3-a4,g7-g6,:b4,g6-g5 | a4 c4 / g5
          step: any; capture: custodial; trap: before-moving     | a3 c4 / b4 g7       | a3-a4,g7-g6,:b4,a4-a5 | a5 c4 / g6
          step: any; capture: custodial; trap: before-moving     | a3 c4 / b4 c3 c6    | a3-a4,c6-c5 | a4 c4=trapped / b4 c3 c5
          step: any; hop: enemy; capture: hop; compulsory: huff  | a1 g1 / a2 g7       | a1-b1       | b1=forfeit g1 / a2 g7
          step: any; hop: enemy; capture: hop; compulsory: huff  | a1 g1 / a2 g7       | g1-g2,:a1,g7-g6 | g2 / a2 g6
          step: any; hop: enemy; capture: hop; compulsory: huff  | a1 g1 / a2 g7       | g1-g2,g7-g6 | a1 g2 / a2 g6
          hand: 4; step: any; place-at-once: 2                   | - / - / 4 4         | a1,a2,g1    | a1 a2 / g1 / 2 3
          hand: 1; step: any; first-to-move: dark                | - / - / 1 1         | a1,g1,g1-g2 | a1 / g2
          hand: 2; step: any; refill: 2                          | a1 / f6 g6 / 2 2    | c1,a1-a2,g6-g5 | a2 c1 / f6 g5 / 1 2
          KINGS; hand: 1 1=king; step: any                       | a1 / g7 / 2 2       | b1,f7,c1    | a1 b1 c1=king / f7 g7 / 0 1
          KINGS; step: any; promote: king                        | a6 / g2             | a6-a7,g2-g1 | a7=king / g1=king
          KINGS; step: any; promote: {to: king, at: d4}          | a6 d3 / g2          | a6-a7,g2-g1,d3-d4 | a7 d4=king / g1
          KINGS; step: any; promote: {to: king, limit: 1, otherwise: lost} | a6 b1=king / g2 | a6-a7 | b1=king / g2
          KINGS; hop: enemy; capture: hop; chain: may-stop; promote: king | a5 / b6 d6 g1 | a5xc7xe5 | e5 / g1
          KINGS; hop: enemy; capture: hop; chain: may-stop; promote: {to: king, during-chain: yes} | a5 / b6 d6 g1 | a5xc7xe5 | e5=king / g1
          """)
  void leadsHere(String clauses, String position, String moves, String expected) {
    Match match = Games.play(at(game(clauses), position), moves.split(",", -1));
    assertThat(Games.position(match).replace(" / 0 0", "")).isEqualTo(expected);
  }

  @ParameterizedTest(name = "{0}: {2} at {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          KINGS; slide: any;; kind: king; reach: corners | b2=king g2 / e6 | b2-a1 | Win for Light: the king has reached its goal.
          KINGS; slide: any;; kind: king; reach: corners | b2=king g2 / e6 | g2-g1 | in play
          KINGS; slide: any; capture: custodial;; kind: king; royal: capture | a1 c4 g1=king / b4=king g7 | a1-a4 | Win for Light: the king is captured.
          KINGS; capture: onto;; kind: man; slide: orthogonal;; kind: king; step: any; royal: check | a6 b1 c1=king / g7=king | b1-b7 | Win for Light: checkmate.
          KINGS; capture: onto; blocked: draws;; kind: man; slide: orthogonal;; kind: king; step: any; royal: check | a6 b1 c2=king / g7=king | b1-f1 | Draw: Dark cannot move.
          KINGS; step: any; capture: onto; bare: loses;; kind: king; royal: check | a1=king d4 / d5 d6=king | d4xd5 | Win for Light: Dark down to the bare king.
          KINGS; step: any; capture: onto; bare: loses-unless-answered;; kind: king; royal: check | a1=king d4 / d5 d6=king | d4xd5,d6xd5 | Draw: each side has one piece left.
          KINGS; step: any; capture: onto; bare: loses-unless-answered;; kind: king; royal: check | a1=king d4 / d5 d6=king | d4xd5,d6-d7 | Win for Light: Dark down to the bare king.
          step: any;; side: light; encircle: edge | b3 b4 c2 c6 d3 d4 / c3 | c6-c5 | Win for Light: Dark shut in.
          step: any;; side: light; encircle: edge | b3 b4 c2 c6 d3 d4 / c3 g7 | c6-c5 | in play
          step: orthogonal; blocked: scored; score: anywhere | a3 b1 / a1 | a3-a2 | Win for Light, 2 to 1: Dark cannot move.
          step: any; win: line; line: {length: 2, outside: a1..g2} | a1 c1 / g7 | a1-b1 | in play
          """)
  void endsSo(String clauses, String position, String moves, String result) {
    assertThat(Games.result(Games.play(at(game(clauses), position), moves.split(",", -1))))
        .isEqualTo(result);
  }

  /** The last column is part of the clause that is cited. */
  @ParameterizedTest(name = "{2}: {3}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          KINGS; slide: orthogonal; capture: onto;; kind: king; royal: check | a1=king a2 / a4 g7=king | a2-b2 | the king would be in check | royal
          KINGS;; kind: man; slide: any;; kind: king; leap: 1 2 | a1=king / g7 | a1-a2 | the king leaps 2 squares one way and 1 the other | leap
          KINGS;; kind: man; step: forward;; kind: king; step: diagonal | a1=king / g7 | a1-a2 | the king may not step in that direction | diagonal
          slide: any        | a1 / a2 | a1-a4 | the piece on a2 is in the way | slide
          slide: orthogonal                 | a1 / g7 | a1-c3 | a piece may not slide in that direction | slide
          slide: any                        | a1 / g7 | a1-b3 | b3 is not on a straight line from a1 | slide
          slide: any;; barred: corners      | a2 / g7 | a2-a1 | a piece may not enter a1 | barred
          slide: any;; impassable: a3       | a2 / g7 | a2-a4 | a piece may not cross or enter a3 | impassable
          step: any; capture: onto;; move-directions: orthogonal | a1 / g7 | a1-b2 | a piece goes that way only to capture | move-directions
          step: any; capture: onto;; capture-directions: diagonal | a1 / a2 | a1-a2 | a piece may not capture in that direction | capture-directions
          hop: enemy; capture: hop; chain: must-continue;; compulsory: most | a1 g1 / a2 a4 g2 | g1xg3 | the most must be taken, and another turn takes 2 | most
          hop: enemy; capture: hop; compulsory: most;; chain: must-continue | a1 / a2 a4 | a1xa3 | the piece must hop again while it can | chain
          step: any; hop: enemy; capture: hop;; chain: may-stop | a1 / a2 a4 | a1-a5 | a chain goes by each of its points in turn | chain
          hop: enemy; capture: hop; long-hop: yes;; chain: must-continue | a1 / a2 f4 | a1xa3 | the piece must land where it can hop again | chain
          hop: enemy; capture: hop; chain: may-stop;; take-off: at-end | a1 / a2 g7 | a1xa3xa1 | the piece on a2 has been jumped already | take-off
          step: any;; capture: approach withdrawal | b1 / a1 d1 | b1-c1 | it can take more than one row, so add :d1 or :a1 | approach
          step: any; capture: approach withdrawal; chain: may-stop;; chain-without: going-straight | b1 / a1 e1 | b1-c1-d1 | a chain may not go on in the same direction | chain-without
          step: any;; capture: custodial    | a1 / b2 | a1-a2:b2 | that does not take the piece on b2 | custodial
          step: any; capture: custodial;; trap: before-moving | b4=trapped g1 / a4 c4 | b4-b5 | the piece on b4 is trapped | trap
          step: any; capture: custodial;; trap: always-before-moving | a4 c4 / b4=trapped g7 | a4-a5 | a trapped enemy must be taken off first | trap
          step: any;; hand: 2; refill: 2    | a1 / g7 / 1 0 | a1-a2 | a piece that was lost is replaced first | refill
          """)
  void refusesAndCitesTheRule(
      String clauses, String position, String move, String why, String cited) {
    Variant game = game(clauses);
    assertThat(Games.refusal(game, at(game, position), move).split("\\. ", 2))
        .satisfiesExactly(
            reason -> assertThat(reason).endsWith(": " + why),
            clause -> assertThat(clause).contains(cited));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          KINGS; step: any;; kind: kign; slide: any       | unknown kind "kign"; did you mean "king"?
          KINGS; step: any;; kind: king; lose-with: 1     | "lose-with" is not a rule for one kind of piece
          KINGS;; kind: king; step: any                   | no clause covers how "man" of "light" moves
          KINGS; step: any;; kind: king; step: forward;; kind: king man; step: any | "step" is already stated on line
          KINGS; step: any; capture: onto; royal: check   | "royal" is for one kind of piece
          KINGS; step: any; capture: custodial;; kind: king; royal: check | can be check only where every enemy capture is one move onto a piece
          KINGS; step: any; stack: yes                    | has no piles
          KINGS; step: any; setup: {light: d1..g1=king}   | must list the commonest kind first, which is "king"
          step: any; promote: king                        | name it under "kinds"
          leap: 2                                         | a leap is two numbers
          leap: 9 9                                       | this leap joins no two points
          step: any; hostile: d4                          | "hostile" needs an enemy with "capture: custodial"
          step: any; capture: onto; take-off: at-end      | "take-off" needs "capture: hop"
          step: any; place-at-once: 2                     | "place-at-once" needs "hand"
          step: any; barred: a1 but a1                    | no point is left
          """)
  void namesAMistakeInTheFile(String clauses, String cause) {
    assertThatThrownBy(() -> game(clauses)).hasMessageContaining(cause);
  }

  @Test
  void noTurnBringsBackAnEarlierArrangement() {
    Variant game = game("slide: any;; repeat: no");
    Match match = Games.play(at(game, "a1 / g6"), "a1-a2", "g6-g5", "a2-a1");
    assertThat(Games.refusal(game, match, "g5-g6"))
        .endsWith("the pieces have stood so before. repeat: no");
    assertThat(Games.moves(match)).contains("g5-g4").doesNotContain("g5-g6");
  }

  @Test
  void aTurnIsToldWithItsKindsAndAFallenKingStaysInView() {
    Match match =
        at(
            game("KINGS; slide: any; capture: custodial;; kind: king; royal: capture"),
            "a1 a6 c4 g1=king / a5 b4=king");
    assertThat(match.entry().read("a1-a4").play())
        .isEqualTo("Light: man a1 to a4, capturing the man on a5 and the king on b4.");
    assertThat(Games.position(match)).isEqualTo("a4 a6 c4 g1=king / b4=king-forfeit / 0 0");
  }

  @ParameterizedTest
  @CsvSource({
    "english-draughts, 7 49 302 1469 7361 36768",
    "international-draughts, 9 81 658 4265 27117",
    "shatranj, 16 256 4176 68122"
  })
  void countsThePublishedNumbersOfWaysToPlay(String id, String counts) {
    String[] expected = counts.split(" ", -1);
    for (int depth = 1; depth <= expected.length; depth++) {
      assertThat(Perft.count(Games.variant(id).rules(), depth))
          .isEqualTo(Long.parseLong(expected[depth - 1]));
    }
  }
}
