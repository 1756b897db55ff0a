package org.tabularium.rules.pieces;

import java.util.Arrays;

/**
 * A list of packed turns, which are added in groups that differ in one point. A random player wants
 * just one turn, so large groups can wait, and are written out only when a second is asked for.
 */
final class PackedTurns {
  private int[] written = new int[2 * Long.SIZE];
  private int size;

  /** Each waiting group's turn with 0 for its point, and its points. */
  private int[] bases = new int[64];

  private long[] points = new long[64];
  private int groups;

  /** How many turns wait. They come after those that are written. */
  private int waiting;

  private int pickedIndex = -1;
  private int picked;

  int size() {
    return size + waiting;
  }

  void clear() {
    size = 0;
    groups = 0;
    waiting = 0;
    pickedIndex = -1;
  }

  void add(int turn, int zeroOrOne) {
    if (size == written.length) {
      written = Arrays.copyOf(written, 2 * size);
    }
    written[size] = turn;
    size += zeroOrOne;
  }

  /** Adds {@code base + (point << shift)} for each point. */
  void addEach(int base, int shift, long each) {
    if (written.length - size < Long.SIZE) {
      written = Arrays.copyOf(written, 2 * written.length);
    }
    int[] list = written;
    int slot = size;
    size += Long.bitCount(each);
    // Writing past the end is harmless, and cheaper than a loop whose length cannot be guessed.
    long left = each;
    do {
      list[slot] = base + (Long.numberOfTrailingZeros(left) << shift);
      left &= left - 1;
      list[slot + 1] = base + (Long.numberOfTrailingZeros(left) << shift);
      left &= left - 1;
      list[slot + 2] = base + (Long.numberOfTrailingZeros(left) << shift);
      left &= left - 1;
      list[slot + 3] = base + (Long.numberOfTrailingZeros(left) << shift);
      left &= left - 1;
      slot += 4;
    } while (left != 0);
  }

  /** Adds a group of destinations that can wait. No turn may have been read yet. */
  void addLater(int base, long destinations) {
    if (groups == bases.length) {
      bases = Arrays.copyOf(bases, 2 * groups);
      points = Arrays.copyOf(points, 2 * groups);
    }
    bases[groups] = base;
    points[groups] = destinations;
    // An empty group is written over by the next, which is cheaper than a branch.
    groups += (int) ((destinations | -destinations) >>> 63);
    waiting += Long.bitCount(destinations);
  }

  int get(int index) {
    return index < size ? written[index] : getWaiting(index);
  }

  void keep(int index, int slot) {
    writeOut();
    written[slot] = written[index];
  }

  void truncate(int newSize) {
    writeOut();
    size = newSize;
  }

  private int getWaiting(int index) {
    if (pickedIndex < 0) {
      pickedIndex = index;
      picked = pick(index - size);
    }
    if (pickedIndex == index) {
      return picked;
    }
    writeOut();
    return written[index];
  }

  private int pick(int index) {
    int group = 0;
    int before = index;
    while (before >= Long.bitCount(points[group])) {
      before -= Long.bitCount(points[group++]);
    }
    long left = points[group];
    for (; before > 0; before--) {
      left &= left - 1;
    }
    return bases[group] + (Long.numberOfTrailingZeros(left) << Legs.BITS);
  }

  private void writeOut() {
    for (int group = 0; group < groups; group++) {
      addEach(bases[group], Legs.BITS, points[group]);
    }
    groups = 0;
    waiting = 0;
  }
}
