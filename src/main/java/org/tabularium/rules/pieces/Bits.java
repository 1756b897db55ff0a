package org.tabularium.rules.pieces;

import static java.lang.Long.numberOfTrailingZeros;

import java.util.Collection;
import org.tabularium.rules.Board;

/** Sets of points as words of 64 bits, so that one instruction tests many points. */
final class Bits {
  private Bits() {}

  static int words(int points) {
    return (points + Long.SIZE - 1) / Long.SIZE;
  }

  static long[] of(Board board, Collection<Integer> points) {
    long[] set = new long[words(board.size())];
    points.forEach(point -> add(set, point));
    return set;
  }

  static void add(long[] set, int point) {
    set[point >>> 6] |= 1L << point;
  }

  static boolean has(long[] set, int point) {
    return (set[point >>> 6] >>> point & 1) != 0;
  }

  /** The lowest point of one word of a set. */
  static int first(long bits, int word) {
    return word * Long.SIZE + numberOfTrailingZeros(bits);
  }
}
