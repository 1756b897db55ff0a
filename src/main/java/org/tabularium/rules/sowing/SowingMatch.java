package org.tabularium.rules.sowing;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Match;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.SeenPositions;
import org.tabularium.rules.State;
import org.tabularium.rules.TurnEntry;

/** A sowing game in progress, with the history that stops an endless one. */
final class SowingMatch implements Match {
  private final SowingRules rules;
  private final SowingState state;
  private final SowingTurns turns;
  private final SeenPositions history = new SeenPositions();
  private int quietTurns;
  private @Nullable Outcome outcome;

  SowingMatch(SowingRules rules, SowingState start) {
    this.rules = rules;
    this.state = rules.empty();
    this.turns = new SowingTurns(rules);
    restart(start);
  }

  /** A copy that has no turns listed. */
  private SowingMatch(SowingMatch other) {
    this.rules = other.rules;
    this.state = other.state.copy();
    this.turns = new SowingTurns(rules);
    this.quietTurns = other.quietTurns;
    history.copyFrom(other.history);
  }

  @Override
  public void restart(State start) {
    state.copyFrom(start);
    history.clear();
    quietTurns = 0;
    settle();
  }

  @Override
  public void play(int turn) {
    advance(turns, turn);
  }

  private void advance(SowingTurns listed, int turn) {
    int stored = state.stored(0) + state.stored(1);
    boolean prepares = turns.isOpening(state);
    boolean captures = listed.captures(turn) > 0;
    listed.play(turn, state);
    boolean stores = state.stored(0) + state.stored(1) > stored;
    if (stores) {
      history.clear();
    }
    // Captures that are sown again can go to and fro for ever.
    quietTurns = stores || prepares || (captures && rules.claims) ? 0 : quietTurns + 1;
    settle();
  }

  private void settle() {
    Ending ending = rules.ending;
    outcome = rules.decided(state);
    if (outcome == null) {
      outcome = turns.list(state);
    }
    if (outcome == null && ending.repetitions > 0) {
      long key = state.key();
      history.add(key);
      outcome =
          history.hasAtLeast(ending.repetitions, key)
              ? ending.counted(state, Mechanism.REPETITION)
              : null;
    }
    if (outcome == null && ending.quietTurns > 0 && quietTurns >= ending.quietTurns) {
      outcome = ending.counted(state, Mechanism.QUIET);
    }
    if (outcome != null) {
      turns.clear();
    }
  }

  @Override
  public @Nullable Outcome outcomeAfter(int turn) {
    var next = new SowingMatch(this);
    next.advance(turns, turn);
    return next.outcome;
  }

  @Override
  public SowingRules rules() {
    return rules;
  }

  @Override
  public SowingState state() {
    return state;
  }

  @Override
  public SowingTurns turns() {
    return turns;
  }

  @Override
  public @Nullable Outcome outcome() {
    return outcome;
  }

  @Override
  public int occurrences(long key) {
    return history.count(key);
  }

  @Override
  public TurnEntry entry() {
    return new SowingEntry(this);
  }
}
