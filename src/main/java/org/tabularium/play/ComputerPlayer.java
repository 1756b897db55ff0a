package org.tabularium.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.tabularium.rules.Endings;
import org.tabularium.rules.Match;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Position;
import org.tabularium.rules.Rules;
import org.tabularium.rules.TurnGenerator;
import org.tabularium.rules.Turns;
import org.tabularium.text.Refusal;

/**
 * Chooses turns by alpha-beta search, deeper and deeper until its effort is spent. Not thread-safe.
 */
public final class ComputerPlayer {
  private static final int WIN = 1_000_000;
  private static final int DEEPEST = 48;

  /** Past its depth, the search follows captures for this many turns more. */
  private static final int CAPTURE_DEPTH = 4;

  /** Judging a position costs about as much as listing this many turns. */
  private static final int EFFORT_PER_POSITION = 10;

  private static final int HINTS = 1 << 14;
  private static final int POSITIONS_BETWEEN_LOOKS_AT_THE_CLOCK = 64;

  private final Rules rules;
  private final Level level;
  private final SplittableRandom random;
  private final Judge judge;
  private final TurnGenerator generator;
  private final Position[] positions = new Position[DEEPEST + 1];
  private final Turns[] turns = new Turns[DEEPEST + 1];

  /** The best turn last found, by position key. A clash costs only a worse order of search. */
  private final int[] hints = new int[HINTS];

  /** The state of the search for one turn. */
  private static final class Thought {
    final Match match;
    final BooleanSupplier outOfTime;
    long effort;
    long visited;
    boolean stopped;

    Thought(Match match, BooleanSupplier outOfTime) {
      this.match = match;
      this.outOfTime = outOfTime;
    }
  }

  public ComputerPlayer(Rules rules, Level level, SplittableRandom random) {
    this.rules = rules;
    this.level = level;
    this.random = random;
    this.judge = new Judge(rules);
    this.generator = new TurnGenerator(rules);
    Arrays.setAll(positions, ply -> rules.start());
    Arrays.setAll(turns, ply -> new Turns());
  }

  /** The index of one of the match's legal turns. It answers early if {@code outOfTime} says so. */
  public int choose(Match match, BooleanSupplier outOfTime) {
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, match.turns().size()).boxed().toList());
    Collections.shuffle(order, new Random(random.nextLong()));
    if (order.size() == 1 || random.nextDouble() < level.chanceOfAnyMove) {
      return order.get(0);
    }
    order.sort(Comparator.comparingInt(turn -> -match.turns().captures(turn)));
    var thought = new Thought(match, outOfTime);
    positions[0].copyFrom(match.position());
    try {
      for (int depth = 1; depth <= level.depth && !thought.stopped; depth++) {
        if (Math.abs(bringBestToFront(thought, order, depth)) > WIN - DEEPEST) {
          break;
        }
      }
    } catch (Refusal tooManyChains) {
      // Some line ahead cannot be listed. The best turn so far stands.
    }
    return order.get(0);
  }

  private int bringBestToFront(Thought thought, List<Integer> order, int depth) {
    int best = -2 * WIN;
    for (int i = 0; i < order.size(); i++) {
      int value = valueAfter(thought, thought.match.turns(), order.get(i), 0, depth, best, 2 * WIN);
      if (thought.stopped) {
        break;
      }
      if (value > best) {
        best = value;
        order.add(0, order.remove(i));
      }
    }
    return best;
  }

  private int valueAfter(
      Thought thought, Turns legal, int turn, int ply, int depth, int alpha, int beta) {
    positions[ply + 1].copyFrom(positions[ply]);
    rules.play(positions[ply + 1], legal, turn);
    return -value(thought, ply + 1, depth - 1, -beta, -alpha);
  }

  /** The worth of the position at {@code ply} to its side to move. */
  private int value(Thought thought, int ply, int depth, int alpha, int beta) {
    Position position = positions[ply];
    Outcome outcome = Endings.byPieces(rules, position);
    Turns legal = turns[ply];
    if (outcome == null) {
      generator.list(position, legal);
      spend(thought, legal.size());
      outcome = legal.size() == 0 ? Endings.byBlockade(rules, position) : null;
    }
    int seen = outcome == null ? timesSeen(thought.match, ply) : 0;
    if (rules.settings().repetitions > 0 && seen + 1 >= rules.settings().repetitions) {
      outcome = Endings.byDeadlock(rules, position, Mechanism.REPETITION);
    }
    if (outcome != null) {
      // A nearer win is worth more.
      return outcome.winner() == Outcome.DRAW
          ? 0
          : outcome.winner() == position.toMove() ? WIN - ply : ply - WIN;
    }
    if (seen > 0) {
      // Going round in a circle leads towards a draw, which suits only the side that is behind.
      return judge.value(position) / 2;
    }
    if (depth > 0) {
      return bestTurn(thought, ply, depth, alpha, beta, -2 * WIN);
    }
    int standing = judge.value(position);
    boolean settled = standing >= beta || depth <= -CAPTURE_DEPTH || level == Level.EASY;
    return settled
        ? standing
        : bestTurn(thought, ply, depth, Math.max(alpha, standing), beta, standing);
  }

  /** Tries the hinted turn, then captures, and unless the depth is used up, the rest. */
  private int bestTurn(Thought thought, int ply, int depth, int alpha, int beta, int floor) {
    Turns legal = turns[ply];
    int slot = (int) (positions[ply].key() >>> Integer.SIZE) & (HINTS - 1);
    int hint = depth > 0 && hints[slot] < legal.size() ? hints[slot] : -1;
    int best = floor;
    int lastRound = depth > 0 ? 2 : 1;
    for (int round = hint < 0 ? 1 : 0; round <= lastRound; round++) {
      for (int turn = 0; turn < legal.size(); turn++) {
        if (round != (turn == hint ? 0 : legal.captures(turn) > 0 ? 1 : 2)) {
          continue;
        }
        int value = valueAfter(thought, legal, turn, ply, depth, Math.max(alpha, best), beta);
        if (value > best) {
          best = value;
          hints[slot] = turn;
        }
        if (best >= beta || thought.stopped) {
          return best;
        }
      }
    }
    return best;
  }

  private int timesSeen(Match match, int ply) {
    long key = positions[ply].key();
    int seen = match.occurrences(key);
    for (int earlier = ply - 2; earlier > 0; earlier -= 2) {
      seen += positions[earlier].key() == key ? 1 : 0;
    }
    return seen;
  }

  private void spend(Thought thought, int turnsListed) {
    thought.effort += EFFORT_PER_POSITION + turnsListed;
    thought.stopped |=
        thought.effort > level.effort
            || (++thought.visited % POSITIONS_BETWEEN_LOOKS_AT_THE_CLOCK == 0
                && thought.outOfTime.getAsBoolean());
  }
}
