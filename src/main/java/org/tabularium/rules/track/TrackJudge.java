package org.tabularium.rules.track;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tabularium.rules.Judge;
import org.tabularium.rules.State;

/** Weighs a race by how far each side's pieces have still to go, and what they stand to lose. */
final class TrackJudge implements Judge {
  /** What one average move is worth. */
  private static final int MOVE = 30;

  /** What a piece borne off is worth, in moves, where the most off wins. */
  private static final int PIECE = 12;

  /** A piece that could be hit is counted as losing this part of what a hit would cost it. */
  private static final double RISK = 0.1;

  /** No side's pieces are counted for more together, so that no judgement outweighs a win. */
  private static final double MOST = 9000;

  private final TrackRules rules;

  /** By side and place, what a piece there is worth, and what less it is if it lies open. */
  private final double[][] worth;

  private final double[][] risk;
  private final double scale;

  TrackJudge(TrackRules rules) {
    this.rules = rules;
    int sides = rules.runners.length;
    this.worth = new double[sides][];
    this.risk = new double[sides][];
    double greatest = MOST;
    for (Runner runner : rules.runners) {
      int side = runner.side();
      var prospects = new Prospects(runner, rules.lots);
      double[] moves = prospects.movesToFinish();
      double[] thrown = prospects.throwsToFinish();
      // A lone piece waits for its exact throw, but with others to move, fewer throws are wasted.
      worth[side] =
          IntStream.range(0, moves.length)
              .mapToDouble(place -> -MOVE * (2 * moves[place] + thrown[place]) / 3)
              .toArray();
      if (rules.finishing.win == Finishing.Win.MOST_OFF) {
        worth[side][Track.REMOVED] = worth[side][Track.START] - MOVE * PIECE;
      }
      risk[side] =
          IntStream.range(0, moves.length).mapToDouble(place -> risk(runner, place)).toArray();
      greatest =
          Math.max(
              greatest,
              -Arrays.stream(worth[side]).min().orElseThrow()
                  * rules.pieces(side)
                  * sides
                  / rules.teams());
    }
    this.scale = MOST / greatest;
  }

  private double risk(Runner runner, int place) {
    double[] own = worth[runner.side()];
    double cost = 0;
    for (Runner enemy : rules.runners) {
      if (place >= Track.FIRST
          && rules.team(enemy.side()) != rules.team(runner.side())
          && !runner.landing().shared[place]
          && !enemy.track().at(runner.track().points[place]).isEmpty()) {
        cost =
            Math.max(
                cost,
                switch (enemy.landing().hit) {
                  case NONE -> 0;
                  case SWAP -> MOVE;
                  case REMOVED -> own[place] - own[Track.REMOVED];
                  default -> own[place] - own[Track.START];
                });
      }
    }
    return RISK * cost;
  }

  @Override
  public int value(State any, int side) {
    var state = (TrackState) any;
    double own = 0;
    double best = -Double.MAX_VALUE;
    for (int team = 0; team < rules.teams(); team++) {
      double standing = 0;
      for (int member = team; member < rules.runners.length; member += rules.teams()) {
        standing += standing(state, member);
      }
      own = team == rules.team(side) ? standing : own;
      best = team == rules.team(side) ? best : Math.max(best, standing);
    }
    return (int) Math.round(scale * (own - best));
  }

  private double standing(TrackState state, int side) {
    Runner runner = rules.runners[side];
    // Having the throw is worth a move, which is what makes an extra one worth playing for.
    double standing =
        MOVE
            * ((state.toMove == side ? 0.5 + Pool.size(state.pool) : 0)
                - (state.missing >> side & 1));
    for (int at = state.next(side, 0); at >= 0; at = state.next(side, at + 1)) {
      boolean open =
          risk[side][at] > 0
              && runner.defence().protection(state, runner.track().points[at]) == null;
      standing += state.count(side, at) * (worth[side][at] - (open ? risk[side][at] : 0));
    }
    return standing;
  }
}
