package org.tabularium.play;

import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.State;
import org.tabularium.rules.Turns;

/**
 * The search for games of chance. A throw is worth the mean of what can fall, and every other team
 * is taken to play against this one.
 */
final class Expectimax extends Search {
  /**
   * A win that only some throws bring is worth this much, or it would outweigh all else in the
   * mean, however unlikely.
   */
  private static final int WIN_IN_A_MEAN = 20_000;

  private int side;

  Expectimax(Rules rules) {
    super(rules);
  }

  @Override
  int valueOf(Match match, int turn, int depth, int toBeat) {
    side = match.state().toMove();
    advance(match.turns(), turn, 0);
    Outcome outcome = rules.decided(states[1]);
    return outcome == null ? (int) Math.round(value(1, depth - 1, false)) : worth(outcome, side, 1);
  }

  /**
   * {@code depth} counts the moves still to be looked at. {@code justThrown} is whether a throw led
   * here.
   */
  private double value(int ply, int depth, boolean justThrown) {
    State state = states[ply];
    Outcome outcome = rules.decided(state);
    if (outcome == null && (depth <= 0 || ply == DEEPEST)) {
      spend(0);
      return judge.value(state, side);
    }
    Turns legal = turns[ply];
    if (outcome == null) {
      outcome = legal.list(state);
      spend(legal.size());
    }
    if (outcome != null) {
      return Integer.signum(worth(outcome, side, ply)) * (WIN_IN_A_MEAN - ply);
    }
    if (state.isChance()) {
      double mean = 0;
      for (int turn = 0; turn < legal.size() && !stopped; turn++) {
        advance(legal, turn, ply);
        // Throws can follow one another without end, so a second in a row costs depth as a move
        // does.
        mean += legal.probability(turn) * value(ply + 1, justThrown ? depth - 1 : depth, true);
      }
      return mean;
    }
    int sign = rules.team(state.toMove()) == rules.team(side) ? 1 : -1;
    double best = -BEYOND_ALL;
    for (int turn = 0; turn < legal.size() && !stopped; turn++) {
      advance(legal, turn, ply);
      best = Math.max(best, sign * value(ply + 1, depth - 1, false));
    }
    return sign * best;
  }
}
