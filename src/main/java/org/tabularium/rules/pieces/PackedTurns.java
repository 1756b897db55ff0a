package org.tabularium.rules.pieces;

import java.util.Arrays;

/**
 * A list of packed turns, which are added in groups that differ in one point. A random player wants
 * just one turn, so the groups are written out one by one only when a second is asked for.
 */
final class PackedTurns {
  private static final int NONE = -1;
  private static final int ALL = -2;

  /** Each group's turn with 0 for its point, and above that, how far the point is shifted. */
  private long[] bases = new long[64];

  private long[] points = new long[64];
  private int groups;
  private int size;

  /** Which turn has been worked out: an index, NONE or ALL. */
  private int known = NONE;

  private int picked;
  private int[] written = new int[2 * Long.SIZE];

  int size() {
    return size;
  }

  void clear() {
    groups = 0;
    size = 0;
    known = NONE;
  }

  /** Adds {@code base + (point << shift)} for each point. All are added before any is read. */
  void add(int base, int shift, long each) {
    assert known == NONE;
    if (groups == bases.length) {
      bases = Arrays.copyOf(bases, 2 * groups);
      points = Arrays.copyOf(points, 2 * groups);
    }
    bases[groups] = ((long) shift << Integer.SIZE) | Integer.toUnsignedLong(base);
    points[groups] = each;
    // An empty group is written over by the next, which is cheaper than a branch.
    groups += (int) ((each | -each) >>> 63);
    size += Long.bitCount(each);
  }

  int get(int index) {
    if (known == index) {
      return picked;
    }
    if (known == NONE) {
      return pick(index);
    }
    writeOut();
    return written[index];
  }

  void keep(int index, int slot) {
    writeOut();
    written[slot] = written[index];
  }

  void truncate(int newSize) {
    writeOut();
    size = newSize;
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
    known = index;
    picked = first(bases[group], left);
    return picked;
  }

  private void writeOut() {
    if (known != ALL) {
      writeGroups();
      known = ALL;
    }
  }

  private void writeGroups() {
    if (written.length < size + 4) {
      written = new int[2 * size + 4];
    }
    int[] list = written;
    for (int group = 0, start = 0; group < groups; start += Long.bitCount(points[group++])) {
      long base = bases[group];
      long left = points[group];
      // Writing past the end is harmless, and cheaper than a loop whose length cannot be guessed.
      for (int slot = start; left != 0; slot += 4) {
        list[slot] = first(base, left);
        left &= left - 1;
        list[slot + 1] = first(base, left);
        left &= left - 1;
        list[slot + 2] = first(base, left);
        left &= left - 1;
        list[slot + 3] = first(base, left);
        left &= left - 1;
      }
    }
  }

  private static int first(long base, long each) {
    return (int) base + (Long.numberOfTrailingZeros(each) << (int) (base >>> Integer.SIZE));
  }
}
