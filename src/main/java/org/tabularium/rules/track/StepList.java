package org.tabularium.rules.track;

import java.util.Arrays;

/** A reusable list of packed steps. */
final class StepList {
  int size;
  private long[] steps = new long[2 * Long.SIZE];

  void add(long step) {
    if (size == steps.length) {
      steps = Arrays.copyOf(steps, 2 * size);
    }
    steps[size++] = step;
  }

  /** Adds the step of a table for each bit of a mask, with some bits more. */
  void addEach(long[] table, long mask, long more) {
    if (steps.length - size < Long.SIZE + 4) {
      steps = Arrays.copyOf(steps, 2 * steps.length);
    }
    long[] list = steps;
    int slot = size;
    size += Long.bitCount(mask);
    // Writing past the end is harmless, and cheaper than a loop whose length cannot be guessed.
    long left = mask;
    do {
      for (int i = 0; i < 4; i++) {
        list[slot++] = table[Long.numberOfTrailingZeros(left) & (Long.SIZE - 1)] | more;
        left &= left - 1;
      }
    } while (left != 0);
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
