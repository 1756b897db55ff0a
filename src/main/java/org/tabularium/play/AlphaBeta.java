package org.tabularium.play;

import java.util.Arrays;
import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.State;
import org.tabularium.rules.Turns;

/** The search for two teams and no chance. */
final class AlphaBeta extends Search {
  /** Past its depth, the search follows captures for this many turns more. */
  private static final int CAPTURE_DEPTH = 4;

  private static final int HINTS = 1 << 14;

  private final boolean followsCaptures;

  /** The best turn last found, by position key. A clash costs only a worse order of search. */
  private final int[] hints = new int[HINTS];

  AlphaBeta(Rules rules, boolean followsCaptures) {
    super(rules);
    this.followsCaptures = followsCaptures;
  }

  @Override
  void forget() {
    Arrays.fill(hints, 0);
  }

  @Override
  int valueOf(Match match, int turn, int depth, int toBeat) {
    return valueAfter(match, match.turns(), turn, 0, depth, toBeat, BEYOND_ALL);
  }

  private int valueAfter(
      Match match, Turns legal, int turn, int ply, int depth, int alpha, int beta) {
    advance(legal, turn, ply);
    return rules.team(states[ply + 1].toMove()) == rules.team(states[ply].toMove())
        ? value(match, ply + 1, depth - 1, alpha, beta)
        : -value(match, ply + 1, depth - 1, -beta, -alpha);
  }

  /** The worth of the state at {@code ply} to its side to move. */
  private int value(Match match, int ply, int depth, int alpha, int beta) {
    State state = states[ply];
    Outcome outcome = rules.decided(state);
    if (outcome == null) {
      outcome = turns[ply].list(state);
      spend(turns[ply].size());
    }
    int seen = outcome == null ? timesSeen(match, ply) : 0;
    if (seen > 0) {
      outcome = rules.repeated(state, seen + 1);
    }
    if (outcome != null) {
      return worth(outcome, state.toMove(), ply);
    }
    if (seen > 0) {
      // Going round in a circle leads towards a draw, which suits only the side that is behind.
      return judge.value(state, state.toMove()) / 2;
    }
    if (depth > 0) {
      return bestTurn(match, ply, depth, alpha, beta, -BEYOND_ALL);
    }
    int standing = judge.value(state, state.toMove());
    boolean settled =
        standing >= beta || depth <= -CAPTURE_DEPTH || effortLeft < 0 || !followsCaptures;
    return settled
        ? standing
        : bestTurn(match, ply, depth, Math.max(alpha, standing), beta, standing);
  }

  /** Tries the hinted turn, then captures, and unless the depth is used up, the rest. */
  private int bestTurn(Match match, int ply, int depth, int alpha, int beta, int floor) {
    Turns legal = turns[ply];
    int slot = (int) (states[ply].key() >>> Integer.SIZE) & (HINTS - 1);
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
    long key = states[ply].key();
    int seen = match.occurrences(key);
    for (int earlier = ply - 2; earlier > 0; earlier--) {
      seen += states[earlier].key() == key ? 1 : 0;
    }
    return seen;
  }
}
