package org.tabularium.rules.track;

import java.util.Arrays;
import java.util.Locale;
import org.tabularium.rules.KeySet;
import org.tabularium.text.Refusal;

/**
 * Finds the ways to play a throw that pays for several steps: one for each state that can result.
 */
final class PlaySearch {
  private static final int MOST_STATES = 100_000;
  private static final int DEEPEST = TrackState.MOST_SHARES;

  /** Where each play ends among the steps. */
  private final StepList ends;

  private final TrackRules rules;
  private final Lots lots;
  private final TrackState[] states = new TrackState[DEEPEST + 2];
  private final StepList[] choices = new StepList[DEEPEST + 1];
  private final long[] line = new long[DEEPEST];
  private final KeySet seen = new KeySet();
  private final KeySet results = new KeySet();
  private final Lots.Payments addSteps = this::addSteps;

  private StepList plays = new StepList();
  private int depth;
  private boolean back;
  private int visited;

  /**
   * Of the plays in this direction: where they begin, and the fewest values that any leaves unused.
   */
  private int firstPlay;

  private int fewestLeft;

  PlaySearch(TrackRules rules, StepList ends) {
    this.ends = ends;
    this.rules = rules;
    this.lots = rules.lots;
    Arrays.setAll(states, i -> rules.start());
    Arrays.setAll(choices, i -> new StepList());
  }

  /**
   * Fills {@code steps} and {@link #ends}, and returns whether the side must make one of the plays.
   */
  boolean addPlays(TrackState state, StepList steps) {
    plays = steps;
    ends.size = 0;
    visited = 0;
    results.clear();
    states[0].copyFrom(state);
    return search(false) || (rules.runners[state.toMove].reach().goesBack && search(true));
  }

  /** All the steps of a play go the same way. */
  private boolean search(boolean backward) {
    back = backward;
    firstPlay = ends.size;
    fewestLeft = Pool.MOST_VALUES;
    seen.clear();
    extend(0);
    for (int play = firstPlay; play < ends.size; play++) {
      if (isForced(play)) {
        return true;
      }
    }
    return false;
  }

  private boolean isForced(int play) {
    for (int i = play == 0 ? 0 : (int) ends.get(play - 1); i < ends.get(play); i++) {
      if (Step.is(plays.get(i), Step.OPTIONAL)) {
        return false;
      }
    }
    return true;
  }

  private void extend(int at) {
    TrackState state = states[at];
    StepList next = choices[at];
    next.size = 0;
    depth = at;
    lots.forEachPayment(state.pool, addSteps);
    if (++visited > MOST_STATES) {
      throw new Refusal(
          String.format(
              Locale.ENGLISH,
              "This throw can be played in over %,d ways, too many to list.",
              MOST_STATES));
    }
    boolean mayStop =
        lots.use == Lots.Use.DIVIDED ? state.pool == Pool.EMPTY : !next.anyForcedFrom(0);
    boolean done = rules.runners[state.toMove].isDone(state);
    if (at > 0 && (mayStop || done)) {
      record(at, done ? 0 : Pool.size(state.pool));
    }
    for (int i = 0; i < next.size; i++) {
      line[at] = next.get(i);
      states[at + 1].copyFrom(state);
      rules.make(states[at + 1], line[at]);
      if (seen.add(states[at + 1].key())) {
        extend(at + 1);
      }
    }
  }

  private void addSteps(int slots, int distance) {
    rules.runners[states[depth].toMove].addSteps(
        states[depth], distance, slots, back, choices[depth]);
  }

  private void record(int length, int left) {
    if (lots.usesAll && left > fewestLeft) {
      return;
    }
    if (lots.usesAll && left < fewestLeft) {
      ends.size = firstPlay;
      plays.size = firstPlay == 0 ? 0 : (int) ends.get(firstPlay - 1);
      results.clear();
    }
    fewestLeft = Math.min(fewestLeft, left);
    TrackState result = states[DEEPEST + 1];
    result.copyFrom(states[length]);
    rules.endMove(result);
    if (results.add(result.key())) {
      for (int i = 0; i < length; i++) {
        plays.add(line[i]);
      }
      ends.add(plays.size);
    }
  }
}
