package org.tabularium.rules.track;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Judge;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;
import org.tabularium.rules.Trait;

/** One reading of a race game: its lots, its sides, and how the turn passes. */
final class TrackRules implements Rules {
  private static final int STEPS_TO_A_POINT = 10;

  final Lots lots;
  final Runner[] runners;
  final @Nullable Opening opening;
  final Finishing finishing;

  private final Board board;
  private final List<Side> sides;
  private final int teams;

  /** Whether a side that has no piece left to move stops throwing. */
  final boolean sitsOut;

  /** After so many turns in which no piece finishes, the game is drawn; 0 for never. */
  final int quietTurns;

  private final TrackState start;
  private final TrackJudge judge;
  private final TrackDisplay display;

  TrackRules(
      Board board,
      List<Side> sides,
      int teams,
      Lots lots,
      Runner[] runners,
      @Nullable Opening opening,
      Finishing finishing,
      boolean sitsOut,
      int quietTurns,
      TrackState start) {
    this.board = board;
    this.sides = sides;
    this.teams = teams;
    this.lots = lots;
    this.runners = runners;
    this.opening = opening;
    this.finishing = finishing;
    this.sitsOut = sitsOut;
    this.quietTurns = quietTurns;
    this.start = start;
    this.judge = new TrackJudge(this);
    this.display = new TrackDisplay(this);
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public List<Side> sides() {
    return sides;
  }

  @Override
  public int teams() {
    return teams;
  }

  @Override
  public boolean hasChance() {
    return true;
  }

  @Override
  public int size() {
    int steps =
        Stream.of(runners).mapToInt(runner -> runner.track().size() - Track.FIRST).sum()
            * lots.distances().size();
    return Math.max(board.size(), steps / STEPS_TO_A_POINT);
  }

  @Override
  public TrackState start() {
    return start.copy();
  }

  @Override
  public TrackMatch begin(State first) {
    return new TrackMatch(this, (TrackState) first);
  }

  @Override
  public TrackTurns newTurns() {
    return new TrackTurns(this, start);
  }

  @Override
  public Judge judge() {
    return judge;
  }

  @Override
  public TrackDisplay display() {
    return display;
  }

  @Override
  public List<Trait> traits() {
    return TrackTraits.of(this);
  }

  @Override
  public @Nullable Outcome decided(State state) {
    return finishing.decided((TrackState) state);
  }

  int pieces(int side) {
    return finishing.pieces(side);
  }

  /** Plays a throw. */
  void fall(TrackState state, int thrown) {
    long pool = lots.pool(thrown);
    if (state.opening != 0 && opening != null) {
      if (opening.note(state, pool, runners.length)) {
        state.pool = pool;
        state.owed += lots.givesAnother(thrown) ? 1 : 0;
        make(state, opening.step());
        endMove(state);
      }
      return;
    }
    if (lots.saves) {
      state.pool =
          Pool.with(Pool.withAll(state.pool, pool), lots.givesGrace(thrown) ? Pool.GRACE : 0);
      state.chance = lots.givesAnother(thrown) && lots.hasRoom(state.pool);
    } else {
      state.pool = pool;
      state.owed += lots.givesAnother(thrown) ? 1 : 0;
      state.grace = lots.givesGrace(thrown);
      state.chance = false;
    }
  }

  /** Makes one step of a turn. A pass forfeits what is left of it, extra throws too. */
  void make(TrackState state, long step) {
    if (step == Step.PASS) {
      state.pool = Pool.EMPTY;
      state.owed = 0;
    } else {
      runners[state.toMove].make(state, step);
    }
  }

  /** After a turn's last step, finds who acts next. */
  void endMove(TrackState state) {
    finishing.noteMove(state);
    boolean done = (state.done >> state.toMove & 1) != 0;
    if (lots.saves && state.pool != Pool.EMPTY && !done) {
      return;
    }
    state.pool = state.grace && !done ? Pool.GRACE : Pool.EMPTY;
    state.shared = 0;
    state.grace = false;
    if (state.pool == Pool.GRACE) {
      return;
    }
    boolean passesOn = state.owed == 0 || done;
    state.owed = passesOn ? 0 : state.owed - 1;
    state.chance = true;
    while (passesOn) {
      state.toMove = state.toMove + 1 == runners.length ? 0 : state.toMove + 1;
      int bit = 1 << state.toMove;
      passesOn =
          ((state.missing | (sitsOut ? state.done : 0)) & bit) != 0
              && Integer.bitCount(state.done) < runners.length;
      state.missing &= ~bit;
    }
  }
}
