package org.tabularium.rules.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.tabularium.rules.Games.at;
import static org.tabularium.rules.Games.moves;
import static org.tabularium.rules.Games.play;
import static org.tabularium.rules.Games.position;
import static org.tabularium.rules.Games.refusal;
import static org.tabularium.rules.Games.result;
import static org.tabularium.rules.Games.start;
import static org.tabularium.rules.Games.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.rules.Match;
import org.tabularium.text.Refusal;

/** Each test reads like the clause that it checks. */
class RaceRulesTest {
  private static final String UR = "royal-game-of-ur-finkel";

  /** From a position with side 1 to throw, after these throws and moves, what can be played. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a piece enters by the count, and not on its own side | royal-game-of-ur-finkel | c1 / - / 6 7 | 2 | c1-a1
          a rosette in the middle is safe | royal-game-of-ur-finkel | b2 / d2 / 0 6 | 2 | pass
          bearing off needs the exact throw | royal-game-of-ur-finkel | h1 g1 / - / 0 7 | 2 | h1-off
          a throw of nothing is lost | royal-game-of-ur-finkel | - / - / 7 7 | 0 | pass
          a piece on its way home goes the other way | royal-game-of-ur-murray | c2 f2=back / - / 0 7 | 1 | c2-d2 f2-e2
          saved throws are played in any order | senet-kendall | a3 / a1 / 0 0 | 4 2 | a3-c3 a3-e3
          a pair cannot be landed on, so the throw goes back | senet-kendall | d3 / f3 g3 / 0 0 | 2 | d3-b3
          nothing passes square 26 | senet-kendall | e1 / a3 / 0 0 | 3 | e1-b1
          square 28 waits for a three | senet-kendall | h1 a3 / j3 / 0 0 | 2 | a3-c3
          nobody has to bear off | senet-kendall | h1 / j3 / 0 0 | 3 | h1-off pass
          the water holds the whole side | senet-kendall | g1 a3 / j3 / 0 0 | 2 | g1-f2 pass
          a pair is open while its side is in the water | senet-kendall | d3 / f3 g3 g1 / 0 0 | 2 | d3xf3
          the last squares are safe while the water is taken | senet-kendall | f1 / g1 h1 / 0 0 | 2 | f1-d1
          three in a row cannot be passed | senet-jequier | f2 / c2 d2 e2 / 0 0 | 4 | f2-j2
          a piece in the top row waits for the one in front | senet-jequier | a3 e3 / b3 / 0 0 | 2 | e3-g3
          nothing is borne off before all are in the last row | senet-jequier | j1 a2 / a3 / 0 0 | 2 | a2-b1
          a throw may be divided, but no share enters | senet-piccione | c3 j2 / - / 3 5 | 2 | c3-d3.j2-i2 c3-e3 j2-h2
          entering is the player's choice | senet-piccione | - / - / 5 5 | 1 | start-a3 pass
          the new piece takes a part of the next throw | senet-piccione | j2 / - / 4 5 | 1 start-a3 2 | a3-b3.j2-i2 a3-c3
          a piece that is stuck on square 1 enters again | senet-piccione | - / c3 / 1 4 | 1 start-a3 2 | a3-start
          a marked square is left at once | senet-bell | f1 a3 / j3 / 0 0 | 1 | f1-g1
          the bar comes first, and two enemies close a point | backgammon | a1*14 / l1*2 k1*2 a2*11 / 1 0 | 2-1 | pass
          both dice are used where they can be | backgammon | l1 f2 / a1*2 l2*2 / 0 0 | 6-5 | f2-k2.l1-f1
          a die that is too high takes the hindmost | backgammon | j2 l2 / l1 / 0 0 | 6-5 | j2-off.l2-off
          doubles are played twice over | backgammon | l1 / l2 / 0 0 | 2-2 | l1-j1.j1-h1.h1-f1.f1-d1
          dice that are added fly over a pile | xii-scripta | a2 / b2*2 c2*2 / 0 0 | 2-1-1 | a2-d2.d2-e2
          a waiting piece enters if it can | pente-grammai-race | a1 / - / 4 5 | 2 | start-b1
          the sacred line takes both sides | pente-grammai-knock-off | a1 c2*4 / c1 / 0 4 | 2 | a1-c1
          a piece that passes its goal goes round | pente-grammai-race | b2 c2*4 / - / 0 5 | 3 | b2-b1
          a piece that stopped on the cross may take it | nyout | a5 / - / 0 4 | 2 | a5-a7 a5-b2
          one that is passing may not | nyout | a4 / - / 0 4 | 2 | a4-a6
          pieces that stand together may move as one | nyout | a1*2 / - / 0 4 | 2 | a1-a3 a1*2-a3
          the centre is left by two throws of one | mehen | z1 / - / 0 6 | 1 z1-z1 2 pass 1 | z1-a36
          a lion goes twice as far, and captures | mehen | a1=lion a3 / a5 / 0 0 | 2 | a1xa5
          only a grace enters | pachisi | - / - / - / - / 3 3 3 3 | 10 2 | start-j8
          """)
  void whatCanBePlayed(String rule, String id, String position, String played, String moves) {
    assertThat(moves(play(at(variant(id), position, 1), played.split(" ", -1))))
        .containsExactlyInAnyOrder(moves.split(" ", -1));
  }

  /**
   * From a position with side 1 to throw, after these throws and moves, the position and who
   * throws.
   */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a hit sends to the start | royal-game-of-ur-finkel | a2 / c2 / 6 6 | 2 a2-c2 | c2 / - / 6 7 | 2
          a rosette gives a throw | royal-game-of-ur-finkel | - / - / 7 7 | 4 a1 | a1 / - / 6 7 | 1
          a line leads back | 58-holes | a18 / - / 4 5 | 2 a18-a20 | a6 / - / 4 5 | 2
          unless that hole is taken | 58-holes | a6 a18 / - / 3 5 | 2 a18-a20 | a6 a20 / - / 3 5 | 2
          pieces change places | senet-kendall | a3 / c3 / 0 0 | 2 a3xc3 | c3 / a3 / 0 0 | 2
          a hit on the last squares sends to the water | senet-kendall | f1 / h1 / 0 0 | 2 f1xh1 | h1 / g1 / 0 0 | 2
          giving up costs a turn | senet-kendall | g1 / a3 / 0 0 | 2 g1-f2 2 a3-c3 | f2 / c3 / 0 0 | 2
          a hit sends to the first empty square | senet-jequier | a3 j2 / h2 / 0 0 | 2 j2xh2 | a3 h2 / b3 / 0 0 | 2
          a side with no move loses its extra throw | senet-piccione | - / - / 5 5 | 5 pass | - / - / 5 5 | 2
          a hit sends to the bar | backgammon | l1 / k1 / 0 0 | 1-2 l1xk1.k1-i1 | i1 / - / 0 1 | 2
          a marble comes back as a lion | mehen | a1=back / - / 0 6 | 2 a1-a2 | a2=lion / - / 0 6 | 2
          partners share a square | pachisi | k1 / - / k3 / - / 2 3 2 3 | 2 k1-k3 | k3 / - / k3 / - / 2 3 2 3 | 2
          """)
  void whatFollows(
      String rule, String id, String position, String played, String reached, int thrower) {
    Match match = play(at(variant(id), position, 1), played.split(" ", -1));
    assertThat(position(match)).isEqualTo(reached);
    assertThat(match.state().isChance()).isTrue();
    assertThat(match.state().toMove() + 1).isEqualTo(thrower);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          royal-game-of-ur-finkel | b2 c1 / d2 / 5 6 | 2 | b2-d2 | on a safe place. A piece on the rosette
          royal-game-of-ur-finkel | b2 c1 / d2 / 5 6 | 2 | c1 | on its own side. A piece may not land
          royal-game-of-ur-finkel | b2 c1 / d2 / 5 6 | 2 | b2-c2 | c2 is 1 step from b2, and the throw is 2. Four pyramids
          royal-game-of-ur-finkel | b2 c1 / d2 / 5 6 | 2 | b2-a3 | a3 is not ahead of b2 on this side's route. A side goes
          royal-game-of-ur-finkel | b2 c1 / d2 / 5 6 | 2 | pass | may not pass. Four pyramids
          royal-game-of-ur-finkel | g1 / - / 6 7 | 2 | g1-off | needs an exact throw. A piece is borne off
          royal-game-of-ur-finkel | - / - / 7 7 | 0 pass | 7 | the lots give 0, 1, 2, 3 or 4. Four pyramids
          senet-kendall | d3 j2 / f3 g3 / 0 0 | 2 | d3-f3 | guarded by its fellows. Two or more pieces
          senet-kendall | d3 j2 / f3 g3 / 0 0 | 2 | d3-b3 | only where it cannot be played forward. A throw that no piece
          senet-kendall | e1 a3 / j3 / 0 0 | 3 | e1-h1 | every piece must stop, by an exact throw. No piece passes
          senet-kendall | g1 a3 / j3 / 0 0 | 2 | a3-c3 | must move before any other. A piece on square 27
          pente-grammai-race | a1 / - / 4 5 | 2 | a1-c1 | can use this throw, and must. Where a waiting piece
          backgammon | l1 a1 / l2 / 0 0 | 2-1 | l1-k1 | must be played too, with a full stop between the steps. A player must choose a play
          backgammon | l1 f2 / a1*2 l2*2 / 0 0 | 6-5 | l1-g1 | could not be played after it. A player must choose
          """)
  void aRefusalNamesItsRule(String id, String position, String played, String move, String words) {
    Match match = play(at(variant(id), position, 1), played.split(" ", -1));
    assertThat(refusal(variant(id), match, move)).contains(words);
  }

  @Test
  void aTurnWithNoMoveSaysWhy() {
    assertThat(play(at(variant(UR), "b2 g1 / d2 / 0 6", 1), "2").entry().status())
        .isEqualTo(
            "Light cannot play 2, and must pass: the enemy there is on a safe place (from b2);"
                + " bearing off needs an exact throw (from g1).");
  }

  @Test
  void whoeverFirstThrowsAOneTakesTheLeadingSide() {
    Match match = play(start(variant("senet-kendall")), "3", "1");
    assertThat(position(match)).startsWith("b3 d3 f2 f3 h3 i2 j3 /");
    assertThat(match.entry().status()).isEqualTo("White to throw.");
  }

  @Test
  void theHighestThrowBeginsAndATieThrowsAgain() {
    assertThat(play(start(variant("senet-bell")), "3", "3", "1", "2").entry().status())
        .isEqualTo("Dark to throw.");
  }

  @Test
  void twoReasonsGiveTwoThrows() {
    Match match =
        play(at(variant("senet-piccione"), "a1 / a3 / 0 0", 1), "5", "a1-f1", "2", "f1-h1");
    assertThat(match.entry().status()).isEqualTo("Light to throw.");
  }

  @Test
  void gamesEnd() {
    assertThat(result(play(at(variant(UR), "g1 / a2 / 0 0", 1), "1", "g1-off")))
        .isEqualTo("Win for Light: every piece is borne off.");
    assertThat(
            result(play(at(variant("pente-grammai-race"), "d2 c2*4 / - / 0 5", 1), "1", "d2-c2")))
        .isEqualTo("Win for Light: every piece has arrived.");
    assertThat(
            result(
                play(at(variant("senet-bell"), "i1 / j1 / 0 0", 1), "1", "i1xj1", "1", "j1-off")))
        .isEqualTo("Win for Light: 10 to 9 borne off.");
    Match partners =
        play(at(variant("pachisi"), "j7=home / - / j13=home / - / 0 3 0 3", 1), "2", "j7-off");
    assertThat(result(partners)).isEqualTo("in play");
    assertThat(result(play(partners, "2", "pass", "2", "j13-off")))
        .isEqualTo("Win for White and Red: every piece is borne off.");
  }

  @Test
  void twoValuesThatBearTheSamePieceOffAreToldApart() {
    Match match = play(at(variant("nyout"), "a20 a1 / - / 0 4", 1), "4", "2");
    assertThat(moves(match)).contains("a20-off", "a20-off(4)");
    assertThat(moves(play(match, "a20-off(4)"))).containsExactly("a1-a3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a3 / - / 6 7 | a3 is not on the route of Light
          a2*2 / - / 5 7 | cannot stand together on a2
          a2 / a2 / 6 6 | cannot stand together on a2
          a2 / - / 7 7 | there are 7 light pieces in this game, and it names 8
          a2=back / - / 6 7 | a2=back is not on the route
          """)
  void aPositionThatCannotAriseIsRefused(String position, String cause) {
    assertThatThrownBy(() -> at(variant(UR), position, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          senet-kendall | 1=4 2=6 3=4 4=1 5=1 | 16
          20-squares | 1=1 2=4 3=4 4=1 5=1 6=4 7=4 10=1 | 20
          patolli-aztec | 0=1 1=5 2=10 3=10 4=5 10=1 | 32
          pachisi | 2=15 3=20 4=15 6=1 10=6 12=1 25=6 | 64
          """)
  void throwsHaveTheirTrueOddsAndAreDrawnByThem(String id, String ways, int outOf) {
    Match match = start(variant(id));
    int draws = 100_000;
    int[] drawn = new int[match.turns().size()];
    var random = new SplittableRandom(1);
    IntStream.range(0, draws).forEach(i -> drawn[match.turns().draw(random)]++);
    List<String> found = new ArrayList<>();
    for (int turn = 0; turn < drawn.length; turn++) {
      double probability = match.turns().probability(turn);
      found.add(match.entry().write(turn) + "=" + Math.round(probability * outOf));
      assertThat((double) drawn[turn] / draws).isCloseTo(probability, within(0.005));
    }
    assertThat(String.join(" ", found)).isEqualTo(ways);
  }
}
