package org.tabularium.rules.pieces;

import static java.lang.Long.bitCount;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.tabularium.rules.SeenPositions;
import org.tabularium.rules.State;

/** Where the pieces are, and whose turn it is. Mutable, so that search allocates nothing. */
final class Position implements State {
  // Keys are added, not XORed, so that a pile of two differs from an empty point.
  private static final long[] KEYS = new SplittableRandom(1911).longs(2L * (NOWHERE + 1)).toArray();

  /** What a piece's key is multiplied by, for each kind. */
  private static final long[] OF_KIND =
      LongStream.concat(
              LongStream.of(1),
              new SplittableRandom(1732).longs(KindName.MOST_KINDS).map(factor -> factor | 1))
          .toArray();

  private static final long OF_MARK = 0xD1B54A32D192ED03L;
  private static final long SECOND_TO_MOVE = 0x9E3779B97F4A7C15L;

  private final int points;
  private final int words;
  private final int kinds;
  private final boolean hasMarks;

  /** Pile heights, positive for side 0; and then, where there are several, each piece's kind. */
  private final byte[] cells;

  /**
   * Sets of points: the two sides' words in turn; and then, where the game needs them, the marked
   * pieces and those of each kind.
   */
  private final long[] sets;

  /** Four counts of 16 bits: each side's pieces in hand, and then all that each has left. */
  private long counts;

  private long key;
  private int toMove;

  Position(int points, int kinds, boolean hasMarks, int toMove) {
    this.points = points;
    this.words = Bits.words(points);
    this.kinds = kinds;
    this.hasMarks = hasMarks;
    this.cells = new byte[kinds > 1 ? 2 * points : points];
    this.sets = new long[words * (kinds > 1 ? 3 + kinds : hasMarks ? 3 : 2)];
    this.toMove = toMove;
  }

  @Override
  public Position copy() {
    var copy = new Position(points, kinds, hasMarks, toMove);
    copy.copyFrom(this);
    return copy;
  }

  @Override
  public void copyFrom(State state) {
    var other = (Position) state;
    System.arraycopy(other.cells, 0, cells, 0, cells.length);
    System.arraycopy(other.sets, 0, sets, 0, sets.length);
    counts = other.counts;

    key = other.key;
    toMove = other.toMove;
  }

  @Override
  public int toMove() {
    return toMove;
  }

  int words() {
    return words;
  }

  boolean isEmpty(int point) {
    return cells[point] == 0;
  }

  boolean holds(int side, int point) {
    return side == 0 ? cells[point] > 0 : cells[point] < 0;
  }

  int height(int point) {
    return Math.abs(cells[point]);
  }

  /** The kind of the piece on a point. */
  int kind(int point) {
    return kinds > 1 ? cells[points + point] : 0;
  }

  int inHand(int side) {
    return (char) (counts >>> (16 * side));
  }

  int onBoard(int side) {
    return remaining(side) - inHand(side);
  }

  int remaining(int side) {
    return (char) (counts >>> (32 + 16 * side));
  }

  /** How many points a side holds with pieces of a kind. */
  int count(int side, int kind) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += bitCount(mask(side, kind, word));
    }
    return count;
  }

  /** Changes with each capture and placement, after which no earlier position can come back. */
  long counts() {
    return counts;
  }

  /** The first point at or after {@code from} that {@code side} holds, or -1. */
  int next(int side, int from) {
    for (int word = from >>> 6; word < words; word++) {
      long bits = mask(side, word);
      if (word == from >>> 6) {
        bits &= -1L << from;
      }
      if (bits != 0) {
        return Bits.first(bits, word);
      }
    }
    return -1;
  }

  /** The first 64 points as bits, set where {@code side} holds them. */
  long mask(int side) {
    return sets[side];
  }

  long mask(int side, int word) {
    return sets[2 * word + side];
  }

  long mask(int side, int kind, int word) {
    return kinds > 1 ? mask(side, word) & sets[(3 + kind) * words + word] : mask(side, word);
  }

  long occupied(int word) {
    return sets[2 * word] | sets[2 * word + 1];
  }

  /** The pieces that are about to be taken off: the trapped, the jumped, or those to be huffed. */
  long marked(int word) {
    return hasMarks ? sets[2 * words + word] : 0;
  }

  boolean isMarked(int point) {
    return (marked(point >>> 6) >>> point & 1) != 0;
  }

  void mark(int point, boolean marked) {
    if (isMarked(point) != marked) {
      sets[2 * words + (point >>> 6)] ^= 1L << point;
      key += (marked ? OF_MARK : -OF_MARK) * keyOf(0, point);
    }
  }

  void unmarkAll(int side) {
    for (int word = 0; hasMarks && word < words; word++) {
      for (long left = marked(word) & mask(side, word); left != 0; left &= left - 1) {
        mark(Bits.first(left, word), false);
      }
    }
  }

  /** A 64-bit hash of the pieces and the side to move. */
  @Override
  public long key() {
    return toMove == 0 ? key : key + SECOND_TO_MOVE;
  }

  /** Whether the pieces have stood so before, whoever was to move. */
  boolean isAmong(SeenPositions seen) {
    return seen.hasAtLeast(1, key) || seen.hasAtLeast(1, key + SECOND_TO_MOVE);
  }

  /** What a piece of the first kind adds to {@link #key}. A piece in hand is at NOWHERE. */
  static long keyOf(int side, int point) {
    return KEYS[2 * point + side];
  }

  /** A piece in hand has no kind yet. */
  void put(int side, int point, int kind) {
    counts += 1L << (32 + 16 * side);
    if (point == NOWHERE) {
      key += keyOf(side, point);
      counts += 1L << (16 * side);
      return;
    }
    cells[point] = (byte) (cells[point] + 1 - 2 * side);
    sets[2 * (point >>> 6) + side] |= 1L << point;
    if (kinds > 1) {
      cells[points + point] = (byte) kind;
      sets[(3 + kind) * words + (point >>> 6)] |= 1L << point;
      key += keyOf(side, point) * OF_KIND[kind];
    } else {
      key += keyOf(side, point);
    }
  }

  void lift(int side, int point) {
    counts -= 1L << (32 + 16 * side);
    if (point == NOWHERE) {
      key -= keyOf(side, point);
      counts -= 1L << (16 * side);
      return;
    }
    cells[point] = (byte) (cells[point] - 1 + 2 * side);
    if (cells[point] == 0) {
      sets[2 * (point >>> 6) + side] &= ~(1L << point);
    }
    if (kinds > 1) {
      int kind = cells[points + point];
      cells[points + point] = 0;
      sets[(3 + kind) * words + (point >>> 6)] &= ~(1L << point);
      key -= keyOf(side, point) * OF_KIND[kind];
    } else {
      key -= keyOf(side, point);
    }
    if (hasMarks) {
      mark(point, false);
    }
  }

  /** The piece keeps its mark. */
  void move(int side, int from, int to, int kind) {
    boolean marked = hasMarks && from != NOWHERE && isMarked(from);
    lift(side, from);
    put(side, to, kind);
    if (marked) {
      mark(to, true);
    }
  }

  void change(int side, int point, int kind) {
    move(side, point, point, kind);
  }

  void giveTurnTo(int side) {
    toMove = side;
  }
}
