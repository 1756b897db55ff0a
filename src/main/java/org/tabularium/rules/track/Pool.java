package org.tabularium.rules.track;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tabularium.text.Words;

/** The values that are still to be played, packed into a long with the smallest lowest. */
final class Pool {
  static final long EMPTY = 0;
  static final int MOST_VALUES = 10;
  static final int HIGHEST_VALUE = 62;

  /** Stands for a grace: one step, which only some throws bring, and is played by itself. */
  static final int GRACE = 63;

  /** Covers one value. A pool that is no greater holds at most one. */
  static final int MASK = 63;

  private static final int BITS = 6;

  private Pool() {}

  static int size(long pool) {
    return (Long.SIZE - Long.numberOfLeadingZeros(pool) + BITS - 1) / BITS;
  }

  static int value(long pool, int slot) {
    return (int) (pool >>> (BITS * slot)) & MASK;
  }

  /** {@code slots} has a bit for each value that is meant. */
  static int sum(long pool, int slots) {
    int sum = 0;
    for (int left = slots; left != 0; left &= left - 1) {
      sum += value(pool, Integer.numberOfTrailingZeros(left));
    }
    return sum;
  }

  /** A value of 0 is no value. */
  static long with(long pool, int value) {
    int shift = 0;
    for (long rest = pool; rest != 0 && (rest & MASK) < value; rest >>>= BITS) {
      shift += BITS;
    }
    return value == 0
        ? pool
        : (pool & ((1L << shift) - 1)) | ((pool >>> shift << BITS | value) << shift);
  }

  static long withAll(long pool, long more) {
    long joined = more;
    for (long rest = pool; rest != 0; rest >>>= BITS) {
      joined = with(joined, value(rest, 0));
    }
    return joined;
  }

  /** Takes {@code amount} out of these slots. What a divided value has over stays in the pool. */
  static long spend(long pool, int slots, int amount) {
    if (pool == amount) {
      return EMPTY;
    }
    long left = EMPTY;
    for (int slot = size(pool) - 1; slot >= 0; slot--) {
      left = (slots >> slot & 1) == 0 ? left << BITS | value(pool, slot) : left;
    }
    return with(left, sum(pool, slots) - amount);
  }

  /** "6 and 1". */
  static String words(long pool) {
    return pool == EMPTY
        ? "0"
        : Words.series(values(pool).stream().map(Pool::word).toList(), "and");
  }

  static String word(int value) {
    return value == GRACE ? "grace" : String.valueOf(value);
  }

  /** The highest first, but a grace last. */
  static List<Integer> values(long pool) {
    int size = size(pool);
    return IntStream.range(0, size)
        .mapToObj(i -> value(pool, size - 1 - i))
        .sorted(Comparator.comparing(value -> value == GRACE))
        .toList();
  }
}
