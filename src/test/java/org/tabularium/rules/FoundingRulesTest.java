package org.tabularium.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabularium.rules.Games.at;
import static org.tabularium.rules.Games.moves;
import static org.tabularium.rules.Games.play;
import static org.tabularium.rules.Games.position;
import static org.tabularium.rules.Games.result;
import static org.tabularium.rules.Games.start;
import static org.tabularium.rules.Games.variant;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.format.Variant;

/** Each test reads like the clause that it checks. */
class FoundingRulesTest {
  private static final String TIGER = "mao-naga-tiger-game";
  private static final String DRAUGHTS = "manipur-capturing-game";
  private static final String LINES = "rongmei-naga-alignment-game";
  private static final String RACE = "jum-ping";

  @ParameterizedTest
  @CsvSource({
    "mao-naga-tiger-game, 3, 7864",
    "manipur-capturing-game, 4, 3989",
    "rongmei-naga-capturing-game, 4, 8685",
    "rongmei-naga-alignment-game, 4, 73440",
    "rongmei-naga-hunt-game, 1, 14",
    "jum-ping, 3, 17760"
  })
  void theWaysToOpenAreCounted(String id, int depth, long count) {
    assertThat(Perft.count(variant(id).rules(), depth)).isEqualTo(count);
  }

  @Test
  void aTigerThatJumpsAPileKillsOneMan() {
    assertThat(position(play(start(variant(TIGER)), "d6-d7", "a5xc3")))
        .isEqualTo("b4*4 b6*5 d4*5 d6*4 d7 / c3 e5 / 0 0");
  }

  @Test
  void thePeopleWinWhenNoTigerCanMove() {
    assertThat(result(play(at(variant(TIGER), "b2 c3 d2 / a1 / 0 0", 1), "d2-e1")))
        .isEqualTo("Win for People: Tigers cannot move.");
  }

  @Test
  void asHodsonWordsItAHemmedTigerIsKilledAndTheOtherPlaysOn() {
    Match match = play(at(variant(TIGER, "hemmed=killed"), "b2 c3 d2 / a1 e9 / 0 0", 1), "d2-e1");
    assertThat(position(match)).isEqualTo("b2 c3 e1 / e9 / 0 0");
    assertThat(result(match)).isEqualTo("in play");
  }

  @Test
  void theTigersWinByKillingTheLastMan() {
    assertThat(result(play(at(variant(TIGER), "b5 / a5 / 0 0", 2), "a5xc5")))
        .isEqualTo("Win for Tigers: no men are left.");
  }

  @Test
  void theTigersMayMoveFirstAndAreStillSideTwo() {
    Match match = start(variant(TIGER, "first=tigers"));
    assertThat(match.state().toMove()).isEqualTo(1);
    assertThat(moves(match)).contains("a5xc3").hasSize(10);
  }

  @Test
  void aThirdOccurrenceIsADraw() {
    Match match =
        play(
            start(variant(DRAUGHTS)),
            "a2-a3",
            "e4-e3",
            "a3-a2",
            "e3-e4",
            "a2-a3",
            "e4-e3",
            "a3-a2");
    assertThat(result(match)).isEqualTo("in play");
    assertThat(result(play(match, "e3-e4")))
        .isEqualTo("Draw: the same position has occurred 3 times.");
    assertThat(moves(match)).isEmpty();
  }

  @Test
  void aHundredTurnsWithNoCaptureAreADraw() {
    Match match = at(variant(TIGER), "a3 a4 b3 / e9 / 0 0", 1);
    int turns = 0;
    for (; match.outcome() == null; turns++) {
      match.play(
          IntStream.range(0, match.turns().size())
              .filter(turn -> match.turns().captures(turn) == 0)
              .boxed()
              .min(Comparator.comparingInt(turn -> match.occurrences(match.after(turn).key())))
              .orElseThrow());
    }
    assertThat(turns).isEqualTo(100);
    assertThat(result(match)).isEqualTo("Draw: 100 turns without progress.");
  }

  @Test
  void aSideThatCannotMovePassesAndTwoPassesAreADraw() {
    Match match =
        at(variant(DRAUGHTS, "direction=forward"), "a5 b5 c5 d5 e5 / a1 b1 c1 d1 e1 / 0 0", 1);
    assertThat(moves(match)).containsExactly("pass");
    assertThat(result(play(match, "pass", "pass"))).isEqualTo("Draw: 2 passes in a row.");
  }

  @Test
  void aLineTakesOnePieceThatIsNotInALine() {
    Match match = at(variant(LINES), "a1 d1 / a7 c5 d7 g7 / 3 3", 1);
    assertThat(moves(match)).filteredOn(move -> move.startsWith("g1")).containsExactly("g1:c5");
  }

  @Test
  void aLineTakesNothingIfEveryEnemyIsInALine() {
    assertThat(moves(at(variant(LINES), "a1 d1 / a7 d7 g7 / 3 3", 1))).contains("g1");
  }

  @Test
  void aChainIsEnteredJumpByJumpAndMayStopAfterAnyJump() {
    var entry = at(variant(RACE), "d2 e2 f3 / j10 / 0 0", 1).entry();
    PartTurn half = entry.readPartial("d2-f2");
    assertThat(half.mayEnd()).isTrue();
    assertThat(half.continuations())
        .map(PartTurn::move)
        .containsExactlyInAnyOrder("d2-f2-f4", "d2-f2-d2");
    assertThat(entry.readPartial("d2-f2-d2").mayEnd()).isFalse();
  }

  @Test
  void anyRouteToALegalPositionIsAccepted() {
    String direct = position(play(at(variant(RACE), "d2 e2 f3 / j10 / 0 0", 1), "d2-f2"));
    assertThat(position(play(at(variant(RACE), "d2 e2 f3 / j10 / 0 0", 1), "d2-f2-f4-f2")))
        .isEqualTo(direct);
  }

  @Test
  void whereCaptureIsOptionalADashLeavesThePiece() {
    Variant optional = variant(RACE, "capture=optional");
    assertThat(position(play(at(optional, "d2 / e2 j10 / 0 0", 1), "d2-f2")))
        .isEqualTo("f2 / e2 j10 / 0 0");
    assertThat(position(play(at(optional, "d2 / e2 j10 / 0 0", 1), "d2xf2")))
        .isEqualTo("f2 / j10 / 0 0");
  }

  @Test
  void theSideThatFinishesTheRaceMayLose() {
    assertThat(result(play(at(variant(RACE), "i9 / e5 h1 / 0 0", 1), "i9-j10")))
        .isEqualTo("Win for Dark, 8 to 1: all the remaining light pieces have arrived.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mao-naga-tiger-game         | chain=no           | b4*5 / a5 / 0 0              | 1 | b4-b6       | not next to b4        | One piece steps
          mao-naga-tiger-game         | chain=no           | b4*5 b5 / a5 / 0 0           | 1 | b4-b5       | b5 is occupied        | only onto an empty point
          mao-naga-tiger-game         | chain=no           | b4*5 / a5 / 0 0              | 1 | a5-a4       | no piece on a5        | (no rule)
          mao-naga-tiger-game         | chain=no           | b4*5 / a5 / 0 0              | 2 | a5xc3xa5    | only once             | hops only once
          mao-naga-tiger-game         | chain=no           | b4*5 c3 / a5 / 0 0           | 2 | a5xc3       | c3 is occupied        | may hop along a line
          mao-naga-tiger-game         | chain=no           | b4*5 / a5 / 0 0              | 1 | pass        | may not pass          | they pass
          mao-naga-tiger-game         | chain=no           | b4*5 / a5 / 0 0              | 1 | b4-c1       | no point c1           | five lines by five
          mao-naga-tiger-game         | chain=no           | - / a5 / 0 0                 | 2 | a5-a4       | game is over          | killing all the men
          manipur-capturing-game      | direction=forward  | c3 / a5 / 0 0                | 1 | c3-c2       | in that direction     | towards its own side
          manipur-capturing-game      | compulsory=yes     | c3 / c4 / 0 0                | 1 | c3-b3       | must be made          | a hop must be played
          rongmei-naga-alignment-game | fly=no             | a1 / g7 / 2 2                | 1 | a1-d1       | placed first          | on any empty point
          rongmei-naga-alignment-game | fly=no             | a1 d1 / g7 / 2 2             | 1 | g1          | must take a piece     | takes one enemy piece
          rongmei-naga-alignment-game | fly=no             | a1 d1 / a7 c5 d7 g7 / 2 2    | 1 | g1:a7       | stands in a line      | cannot be taken
          mlabalaba                   |                    | a1 d1 g4 / a7 c5 d7 g7 / 0 0 | 1 | a1-g7       | g7 is occupied        | any empty point
          jum-ping                    | retreat=to-capture | e4 / j10 / 0 0               | 1 | e4-e3       | farther back          | Only a turn that captures
          jum-ping                    | retreat=free       | c1 / d1 j10 / 0 0            | 1 | c1xe1       | cannot be captured    | two numbered rows
          jum-ping                    | retreat=free       | e2 / e3 j10 / 0 0            | 1 | e2xe4       | captures nothing      | sideways jump
          jum-ping                    | retreat=free       | d2 e2 / j10 / 0 0            | 1 | d2-f2-d2    | only if it captured   | may end where it began only if
          jum-ping                    | retreat=free       | a10 e5 f5 / d7 e6 e7 f6 f7 g7 / 0 0 | 1 | a10-b10 | in the blockage    | row of two squares
          """)
  void anIllegalMoveIsTracedToItsClause(
      String id,
      String option,
      String position,
      int toMove,
      String move,
      String why,
      String clause) {
    Variant variant = option == null ? variant(id) : variant(id, option);
    assertThat(Games.refusal(variant, at(variant, position, toMove), move))
        .containsSubsequence(move, why, clause);
  }
}
