package org.tabularium.rules.track;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Match;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.State;
import org.tabularium.rules.TurnEntry;

/** A race in progress. */
final class TrackMatch implements Match {
  /** After so many passes in a row, it looks whether anyone can ever move again. */
  private static final int PASSES_BEFORE_A_LOOK = 12;

  private final TrackRules rules;
  private final TrackState state;
  private final TrackTurns turns;
  private final TrackState trial;
  private final TrackTurns trialTurns;
  private int passes;

  /** The throws since a piece last finished, and how many have, where the rules count that. */
  private int quiet;

  private int finished;

  private @Nullable Outcome outcome;

  TrackMatch(TrackRules rules, TrackState start) {
    this.rules = rules;
    this.state = start.copy();
    this.turns = rules.newTurns();
    this.trial = start.copy();
    this.trialTurns = rules.newTurns();
    restart(start);
  }

  @Override
  public TrackRules rules() {
    return rules;
  }

  @Override
  public TrackState state() {
    return state;
  }

  @Override
  public TrackTurns turns() {
    return turns;
  }

  @Override
  public @Nullable Outcome outcome() {
    return outcome;
  }

  @Override
  public TurnEntry entry() {
    return state.chance ? new ThrowEntry(this) : new MoveEntry(this);
  }

  @Override
  public void restart(State start) {
    state.copyFrom(start);
    passes = 0;
    quiet = 0;
    finished = rules.quietTurns > 0 ? rules.finishing.finished(state) : 0;
    settle();
  }

  @Override
  public void play(int turn) {
    boolean thrown = state.chance;
    passes = passesAfter(turn);
    turns.play(turn, state);
    if (rules.quietTurns > 0) {
      quiet = quietAfter(state, thrown);
      finished = rules.finishing.finished(state);
    }
    if (thrown && !state.chance) {
      // Nothing has moved, so nothing has ended.
      turns.list(state);
    } else {
      settle();
    }
  }

  @Override
  public @Nullable Outcome outcomeAfter(int turn) {
    var next = (TrackState) after(turn);
    return judge(next, passesAfter(turn), quietAfter(next, state.chance));
  }

  private int quietAfter(TrackState reached, boolean thrown) {
    return rules.finishing.finished(reached) > finished ? 0 : quiet + (thrown ? 1 : 0);
  }

  private int passesAfter(int turn) {
    return state.chance ? passes : turns.isPass(turn) ? passes + 1 : 0;
  }

  private void settle() {
    outcome = judge(state, passes, quiet);
    if (outcome == null) {
      turns.list(state);
    } else {
      turns.clear();
    }
  }

  private @Nullable Outcome judge(TrackState reached, int passesInARow, int quietTurns) {
    if (rules.quietTurns > 0
        && quietTurns >= rules.quietTurns
        && reached.chance
        && reached.pool == Pool.EMPTY) {
      return Outcome.of(Outcome.DRAW, Mechanism.QUIET, reached.toMove, false);
    }
    return passesInARow == PASSES_BEFORE_A_LOOK && isStuck(reached)
        ? Outcome.of(Outcome.DRAW, Mechanism.ROUTE, reached.toMove, false)
        : rules.decided(reached);
  }

  /** Whether no side has a move, whatever it throws. */
  private boolean isStuck(TrackState reached) {
    for (int side = 0; side < rules.runners.length; side++) {
      for (long pool : rules.lots.everyPool()) {
        trial.copyFrom(reached);
        trial.toMove = side;
        trial.chance = false;
        trial.pool = pool;
        trialTurns.list(trial);
        if (!trialTurns.isPass(0)) {
          return false;
        }
      }
    }
    return true;
  }
}
