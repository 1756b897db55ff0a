package org.tabularium.play;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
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
  private final Budget budget;
  private final Judge judge;
  private final TurnGenerator generator;
  private final Position[] positions = new Position[DEEPEST + 1];
  private final Turns[] turns = new Turns[DEEPEST + 1];

  /** The best turn last found, by position key. A clash costs only a worse order of search. */
  private final int[] hints = new int[HINTS];

  /** The legal turns at the root, the most promising first. */
  private int[] order = new int[64];

  private SplittableRandom random;
  private long effortLeft;
  private long visited;
  private boolean stopped;

  /** Until then only the clock stops it, or a win in one could be missed on a wide board. */
  private boolean hasSeenEachTurn;

  private BooleanSupplier outOfTime = () -> false;

  public ComputerPlayer(Rules rules, Level level, SplittableRandom random) {
    this(rules, level.budget(), random);
  }

  public ComputerPlayer(Rules rules, Budget budget, SplittableRandom random) {
    this.rules = rules;
    this.budget = budget;
    this.random = random;
    this.judge = new Judge(rules);
    this.generator = new TurnGenerator(rules);
    Arrays.setAll(positions, ply -> rules.start());
    Arrays.setAll(turns, ply -> new Turns());
  }

  /** Forgets earlier games, and from now on plays as a new player with this seed would. */
  public void restart(SplittableRandom seeded) {
    random = seeded;
    Arrays.fill(hints, 0);
  }

  /** The index of one of the match's legal turns. It answers early if {@code outOfTime} says so. */
  public int choose(Match match, BooleanSupplier outOfTime) {
    int count = match.turns().size();
    if (count == 1 || random.nextDouble() < budget.chanceOfAnyMove()) {
      return random.nextInt(count);
    }
    shuffleWithCapturesFirst(match.turns());
    this.outOfTime = outOfTime;
    effortLeft = budget.effort() >> random.nextInt(budget.halvings() + 1);
    stopped = false;
    positions[0].copyFrom(match.position());
    try {
      for (int depth = 1; depth <= budget.depth() && !stopped; depth++) {
        hasSeenEachTurn = depth > 1;
        if (Math.abs(bringBestToFront(match, depth)) > WIN - DEEPEST) {
          break;
        }
      }
    } catch (Refusal tooManyChains) {
      // Some line ahead cannot be listed. The best turn so far stands.
    }
    return order[0];
  }

  /** The first of equally good turns is played, so the shuffle is what makes games differ. */
  private void shuffleWithCapturesFirst(Turns legal) {
    if (order.length < legal.size()) {
      order = new int[2 * legal.size()];
    }
    for (int turn = 0; turn < legal.size(); turn++) {
      int slot = random.nextInt(turn + 1);
      order[turn] = order[slot];
      order[slot] = turn;
    }
    for (int i = 1; i < legal.size(); i++) {
      int captures = legal.captures(order[i]);
      int slot = i;
      while (slot > 0 && legal.captures(order[slot - 1]) < captures) {
        slot--;
      }
      moveUp(i, slot);
    }
  }

  private int bringBestToFront(Match match, int depth) {
    int best = -2 * WIN;
    for (int i = 0; i < match.turns().size(); i++) {
      int value = valueAfter(match, match.turns(), order[i], 0, depth, best, 2 * WIN);
      if (stopped) {
        break;
      }
      if (value > best) {
        best = value;
        moveUp(i, 0);
      }
    }
    return best;
  }

  private void moveUp(int from, int to) {
    int turn = order[from];
    System.arraycopy(order, to, order, to + 1, from - to);
    order[to] = turn;
  }

  private int valueAfter(
      Match match, Turns legal, int turn, int ply, int depth, int alpha, int beta) {
    positions[ply + 1].copyFrom(positions[ply]);
    rules.play(positions[ply + 1], legal, turn);
    return -value(match, ply + 1, depth - 1, -beta, -alpha);
  }

  /** The worth of the position at {@code ply} to its side to move. */
  private int value(Match match, int ply, int depth, int alpha, int beta) {
    Position position = positions[ply];
    Outcome outcome = Endings.byPieces(rules, position);
    Turns legal = turns[ply];
    if (outcome == null) {
      generator.list(position, legal);
      spend(legal.size());
      outcome = legal.size() == 0 ? Endings.byBlockade(rules, position) : null;
    }
    int seen = outcome == null ? timesSeen(match, ply) : 0;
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
      return bestTurn(match, ply, depth, alpha, beta, -2 * WIN);
    }
    int standing = judge.value(position);
    boolean settled =
        standing >= beta || depth <= -CAPTURE_DEPTH || effortLeft < 0 || !budget.followsCaptures();
    return settled
        ? standing
        : bestTurn(match, ply, depth, Math.max(alpha, standing), beta, standing);
  }

  /** Tries the hinted turn, then captures, and unless the depth is used up, the rest. */
  private int bestTurn(Match match, int ply, int depth, int alpha, int beta, int floor) {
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
        int value = valueAfter(match, legal, turn, ply, depth, Math.max(alpha, best), beta);
        if (value > best) {
          best = value;
          hints[slot] = turn;
        }
        if (best >= beta || stopped) {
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

  private void spend(int turnsListed) {
    effortLeft -= EFFORT_PER_POSITION + turnsListed;
    stopped |=
        (effortLeft < 0 && hasSeenEachTurn)
            || (++visited % POSITIONS_BETWEEN_LOOKS_AT_THE_CLOCK == 0 && outOfTime.getAsBoolean());
  }
}
