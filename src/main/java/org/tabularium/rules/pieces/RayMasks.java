package org.tabularium.rules.pieces;

import java.util.stream.LongStream;

/**
 * {@link Rays} as bit masks, to find how far each is open without walking it. A ray is cut into
 * stretches that lie in one word and whose points only rise or only fall.
 */
final class RayMasks {
  private final int words;

  /** By point and word, the stretches that begin a ray: those that rise, and those that fall. */
  private final long[][] rising;

  private final long[][] falling;

  /** The later stretches: a rising mask, a falling mask, and the words that must be empty. */
  private final long[][] later;

  RayMasks(int[][][] rays) {
    this.words = Bits.words(rays.length);
    this.rising = new long[rays.length * words][0];
    this.falling = new long[rising.length][0];
    this.later = new long[rising.length][0];
    for (int from = 0; from < rays.length; from++) {
      for (int[] ray : rays[from]) {
        cut(from, ray);
      }
    }
  }

  private void cut(int from, int[] ray) {
    long[] before = new long[words];
    for (int start = 0, end; start < ray.length; start = end) {
      int word = ray[start] >>> 6;
      boolean rises = start + 1 < ray.length ? ray[start + 1] > ray[start] : ray[start] > from;
      long stretch = 1L << ray[start];
      for (end = start + 1;
          end < ray.length && ray[end] >>> 6 == word && (ray[end] > ray[end - 1]) == rises;
          end++) {
        stretch |= 1L << ray[end];
      }
      int slot = from * words + word;
      if (start == 0) {
        append(rises ? rising : falling, slot, stretch);
      } else {
        append(later, slot, rises ? stretch : 0, rises ? 0 : stretch);
        append(later, slot, before);
      }
      before[word] |= stretch;
    }
  }

  private static void append(long[][] table, int slot, long... more) {
    table[slot] = LongStream.concat(LongStream.of(table[slot]), LongStream.of(more)).toArray();
  }

  /** One word of the points on the rays from a point, up to and with the first piece on each. */
  long reach(Position position, int from, int word) {
    int slot = from * words + word;
    long occupied = position.occupied(word);
    long reach = 0;
    for (long stretch : rising[slot]) {
      reach |= upToLowest(stretch, occupied);
    }
    for (long stretch : falling[slot]) {
      reach |= downToHighest(stretch, occupied);
    }
    long[] rest = later[slot];
    for (int i = 0; i < rest.length; i += 2 + words) {
      long inTheWay = 0;
      for (int each = 0; each < words; each++) {
        inTheWay |= rest[i + 2 + each] & position.occupied(each);
      }
      long open = upToLowest(rest[i], occupied) | downToHighest(rest[i + 1], occupied);
      reach |= open & ~((inTheWay | -inTheWay) >> 63);
    }
    return reach;
  }

  private static long upToLowest(long stretch, long occupied) {
    long met = stretch & occupied;
    return stretch & (met ^ (met - 1));
  }

  private static long downToHighest(long stretch, long occupied) {
    return stretch & (Long.MIN_VALUE >> Long.numberOfLeadingZeros((stretch & occupied) | 1));
  }
}
