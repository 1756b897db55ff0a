package org.tabularium.rules.track;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One side of a race: its route, and all that the rules say of its pieces. */
record Runner(
    int side,
    Track track,
    Reach reach,
    Duties duties,
    Defence defence,
    Landing landing,
    @Nullable Sieve sieve) {
  Runner sifting(@Nullable Sieve faster) {
    return new Runner(side, track, reach, duties, defence, landing, faster);
  }

  /** Adds the steps of one distance that the side could make now, paid from these slots. */
  void addSteps(TrackState state, int distance, int slots, boolean back, StepList steps) {
    int first = steps.size;
    if (sieve != null) {
      sieve.addSteps(state, distance, slots, back, steps);
    } else {
      addOneByOne(state, distance, slots, back, steps);
    }
    if (duties.anyFirst) {
      keepUrgent(steps, first);
    }
  }

  private void addOneByOne(
      TrackState state, int distance, int slots, boolean back, StepList steps) {
    long[][] table = reach.steps(distance, back);
    for (int word = 0; word << 6 < table.length; word++) {
      for (long bits = state.occupied(side, word); bits != 0; bits &= bits - 1) {
        int from = word << 6 | Long.numberOfTrailingZeros(bits);
        if (duties.none || duties.toLeaving(state, from, distance) == null) {
          for (long step : table[from]) {
            if (landing.obstacle(state, step) == null) {
              steps.add(Step.paid(step, slots));
              if (landing.carries && from >= Track.FIRST && state.count(side, from) > 1) {
                steps.add(Step.paid(step, slots) | Step.CARRIES);
              }
            }
          }
        }
      }
    }
  }

  private void keepUrgent(StepList steps, int first) {
    int kept = first;
    for (int i = first; i < steps.size; i++) {
      if (duties.firstFrom[Step.from(steps.get(i))]) {
        steps.set(kept++, steps.get(i));
      }
    }
    steps.size = kept > first ? kept : steps.size;
  }

  /** Adds the ways to put a piece back in place of playing the throw. */
  void addGivingUp(TrackState state, StepList steps) {
    for (int from : reach.givingUp) {
      if (state.count(side, from) > 0
          && duties.toLeaving(state, from, 0) == null
          && landing.isFree(state, reach.givesUpTo[from])) {
        steps.add(Step.of(from, reach.givesUpTo[from], 0) | Step.GIVES_UP | Step.OPTIONAL);
      }
    }
  }

  /**
   * Makes a step and pays for it, and leaves the same side to move. Returns where the piece ends.
   */
  int make(TrackState state, long step) {
    int from = Step.from(step);
    int end = landing.make(state, step);
    boolean givesUp = Step.is(step, Step.GIVES_UP);
    state.pool =
        givesUp ? Pool.EMPTY : Pool.spend(state.pool, Step.slots(step), Step.distance(step));
    if (givesUp) {
      state.owed = 0;
      state.grace = false;
      state.missing |= 1 << side;
    }
    if (!duties.none) {

      state.bind(side, duties.movesOn[end] && (givesUp || from < Track.FIRST) ? end : 0);
      state.shared =
          duties.divides ? state.shared << Byte.SIZE | Math.max(end, Track.OFF) : state.shared;
    }
    return end;
  }

  boolean bearsOff() {
    return reach.bearOff != null || IntStream.of(landing.sends).anyMatch(to -> to == Track.OFF);
  }

  /** Whether a piece there has been borne off, has been removed, or has arrived. */
  boolean isGoal(int place) {
    return place == Track.OFF || place == Track.REMOVED || duties.finish[place];
  }

  boolean isDone(TrackState state) {
    for (int at = state.next(side, 0); at >= 0; at = state.next(side, at + 1)) {
      if (!isGoal(at)) {
        return false;
      }
    }
    return true;
  }

  /** The first thing that forbids a move, or null. */
  @Nullable Obstacle obstacle(TrackState state, Reach.Attempt attempt) {
    Obstacle met =
        duties.toLeaving(state, Step.from(attempt.step()), Step.distance(attempt.step()));
    met = met == null ? attempt.obstacle() : met;
    return met == null ? landing.obstacle(state, attempt.step()) : met;
  }
}
