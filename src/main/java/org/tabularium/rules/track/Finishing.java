package org.tabularium.rules.track;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;

/** When a side has nothing left to move, and who then wins. */
final class Finishing {
  /** How the winner is found. */
  enum Win {
    FIRST_HOME,
    MOST_OFF
  }

  final Win win;
  private final Runner[] runners;
  private final int teams;

  /** By side, its pieces in all. */
  private final int[] pieces;

  /** Whether a side can be done with pieces still on the board. */
  private final boolean anyFinish;

  /** Whether one side's move can leave another with nothing to move. */
  private final boolean endsOthers;

  Finishing(Win win, Runner[] runners, int teams, TrackState start) {
    this.win = win;
    this.runners = runners;
    this.teams = teams;
    this.pieces =
        Stream.of(runners)
            .mapToInt(
                runner ->
                    IntStream.range(0, runner.track().size())
                        .map(place -> start.count(runner.side(), place))
                        .sum())
            .toArray();
    this.anyFinish =
        Stream.of(runners)
            .anyMatch(
                runner ->
                    IntStream.range(0, runner.track().size())
                        .anyMatch(place -> runner.duties().finish[place]));
    this.endsOthers =
        win == Win.MOST_OFF
            || anyFinish
            || Stream.of(runners)
                .flatMapToInt(runner -> IntStream.of(runner.defence().sentTo))
                .anyMatch(to -> to == Track.OFF);
  }

  int pieces(int side) {
    return pieces[side];
  }

  /** Brings a state's {@code done} up to date, after a move of its side to move. */
  void noteMove(TrackState state) {
    noteIfDone(state, state.toMove);
    if (endsOthers) {
      noteWhoIsDone(state);
    }
  }

  /** How many pieces of all sides have been borne off, have been removed, or have arrived. */
  int finished(TrackState state) {
    int count = 0;
    for (Runner runner : runners) {
      for (int at = state.next(runner.side(), 0); at >= 0; at = state.next(runner.side(), at + 1)) {
        count += runner.isGoal(at) ? state.count(runner.side(), at) : 0;
      }
    }
    return count;
  }

  void noteWhoIsDone(TrackState state) {
    for (int side = 0; side < runners.length; side++) {
      noteIfDone(state, side);
    }
  }

  private void noteIfDone(TrackState state, int side) {
    if (anyFinish
        ? runners[side].isDone(state)
        : state.count(side, Track.OFF) + state.count(side, Track.REMOVED) == pieces[side]) {
      state.firstDone = state.done == 0 ? side : state.firstDone;
      state.done |= 1 << side;
    }
  }

  @Nullable Outcome decided(TrackState state) {
    return state.done == 0 ? null : win == Win.MOST_OFF ? byCount(state) : byRace(state);
  }

  private @Nullable Outcome byRace(TrackState state) {
    for (int team = 0; team < teams; team++) {
      boolean home = true;
      for (int side = team; side < runners.length; side += teams) {
        home &= (state.done >> side & 1) != 0;
      }
      if (home) {
        return Outcome.of(team, Mechanism.WIN, team, false);
      }
    }
    return null;
  }

  /** Of two teams with as many off, the one that was done first wins. */
  private @Nullable Outcome byCount(TrackState state) {
    if (Integer.bitCount(state.done) < runners.length) {
      return null;
    }
    int best = state.firstDone % teams;
    int leaders = 0;
    for (int team = 0; team < teams; team++) {
      best = borneOff(state, team) > borneOff(state, best) ? team : best;
    }
    for (int team = 0; team < teams; team++) {
      leaders += borneOff(state, team) == borneOff(state, best) ? 1 : 0;
    }
    int winner = leaders == 1 || best == state.firstDone % teams ? best : Outcome.DRAW;
    return Outcome.of(winner, Mechanism.WIN, best, true);
  }

  int borneOff(TrackState state, int team) {
    int count = 0;
    for (int side = team; side < runners.length; side += teams) {
      count += state.count(side, Track.OFF);
    }
    return count;
  }
}
