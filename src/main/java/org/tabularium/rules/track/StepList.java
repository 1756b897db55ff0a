package org.tabularium.rules.track;

import java.util.Arrays;

/** A reusable list of packed steps. */
final class StepList {
  int size;
  private long[] steps = new long[32];

  void add(long step) {
    if (size == steps.length) {
      steps = Arrays.copyOf(steps, 2 * size);
    }
    steps[size++] = step;
  }

  long get(int index) {
    return steps[index];
  }

  void set(int index, long step) {
    steps[index] = step;
  }

  /** Whether a step from this index on is one that a side can be made to play. */
  boolean anyForcedFrom(int first) {
    for (int i = first; i < size; i++) {
      if (!Step.is(steps[i], Step.OPTIONAL)) {
        return true;
      }
    }
    return false;
  }
}
