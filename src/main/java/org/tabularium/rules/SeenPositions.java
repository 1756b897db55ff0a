package org.tabularium.rules;

import java.util.Arrays;

/** The keys of the positions since the last capture or placement; no earlier one can come back. */
public final class SeenPositions {
  private static final int SLOTS = 1 << 10;

  /** How many keys fall in each slot. Most keys are alone in theirs, and need no search. */
  private final int[] tally = new int[SLOTS];

  private long[] keys = new long[128];
  private int size;

  public void clear() {
    while (size > 0) {
      tally[slot(keys[--size])] = 0;
    }
  }

  public void copyFrom(SeenPositions other) {
    clear();
    for (int i = 0; i < other.size; i++) {
      add(other.keys[i]);
    }
  }

  public void add(long key) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
    }
    keys[size++] = key;
    tally[slot(key)]++;
  }

  public boolean hasAtLeast(int times, long key) {
    return tally[slot(key)] >= times && count(key) >= times;
  }

  public int count(long key) {
    int count = 0;
    for (int i = tally[slot(key)] == 0 ? size : 0; i < size; i++) {
      count += keys[i] == key ? 1 : 0;
    }
    return count;
  }

  private static int slot(long key) {
    return (int) (key >>> Integer.SIZE) & (SLOTS - 1);
  }
}
