package org.tabularium.rules.sowing;

import org.tabularium.rules.Judge;
import org.tabularium.rules.State;

/** Counts what each side has won, and for less, what it has left to play with. */
record SowingJudge(SowingRules rules) implements Judge {
  @Override
  public int value(State state, int side) {
    return worth((SowingState) state, side) - worth((SowingState) state, 1 - side);
  }

  private int worth(SowingState state, int side) {
    int inPlay = state.free(rules.holes.owned[side]);
    boolean outlasts = rules.ending.blocked[1 - side] == Ending.Blocked.LOSES;
    int won = rules.claims ? rules.ending.safe(state, side) : state.stored(side);
    return outlasts ? 40 * inPlay + 40 * won : 80 * won + 8 * inPlay;
  }
}
