package org.tabularium.rules;

import java.util.SplittableRandom;

/** Where the pieces are, and whose turn it is. Mutable, so that search allocates nothing. */
public final class Position {
  public static final int MOST_PIECES = 120;

  // Keys are added, not XORed, so that a pile of two differs from an empty point.
  private static final long[] KEYS =
      new SplittableRandom(1911).longs(2L * (Board.NOWHERE + 1)).toArray();
  private static final long SECOND_TO_MOVE = 0x9E3779B97F4A7C15L;

  /** Pile heights: positive for side 0, negative for side 1. */
  private final byte[] piles;

  private final int words;
  private final long[] occupied;
  private final int[] inHand = new int[2];
  private final int[] onBoard = new int[2];
  private long key;
  private int toMove;

  public Position(int points, int toMove) {
    this.piles = new byte[points];
    this.words = (points + Long.SIZE - 1) / Long.SIZE;
    this.occupied = new long[2 * words];
    this.toMove = toMove;
  }

  public Position copy() {
    var copy = new Position(piles.length, toMove);
    copy.copyFrom(this);
    return copy;
  }

  public void copyFrom(Position other) {
    System.arraycopy(other.piles, 0, piles, 0, piles.length);
    System.arraycopy(other.occupied, 0, occupied, 0, occupied.length);
    for (int side = 0; side < 2; side++) {
      inHand[side] = other.inHand[side];
      onBoard[side] = other.onBoard[side];
    }
    key = other.key;
    toMove = other.toMove;
  }

  public int toMove() {
    return toMove;
  }

  public boolean isEmpty(int point) {
    return piles[point] == 0;
  }

  public boolean holds(int side, int point) {
    return side == 0 ? piles[point] > 0 : piles[point] < 0;
  }

  public int height(int point) {
    return Math.abs(piles[point]);
  }

  public int inHand(int side) {
    return inHand[side];
  }

  public int onBoard(int side) {
    return onBoard[side];
  }

  public int remaining(int side) {
    return inHand[side] + onBoard[side];
  }

  /** The first point at or after {@code from} that {@code side} holds, or -1. */
  public int next(int side, int from) {
    for (int word = from >>> 6; word < words; word++) {
      long bits = occupied[side * words + word];
      if (word == from >>> 6) {
        bits &= -1L << from;
      }
      if (bits != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return -1;
  }

  /** A 64-bit hash of the pieces and the side to move. */
  public long key() {
    return toMove == 0 ? key : key + SECOND_TO_MOVE;
  }

  /** What one piece adds to {@link #key}. A piece in hand is at {@link Board#NOWHERE}. */
  static long keyOf(int side, int point) {
    return KEYS[2 * point + side];
  }

  void put(int side, int point) {
    key += keyOf(side, point);
    if (point == Board.NOWHERE) {
      inHand[side]++;
      return;
    }
    piles[point] = (byte) (piles[point] + 1 - 2 * side);
    onBoard[side]++;
    occupied[side * words + (point >>> 6)] |= 1L << point;
  }

  void lift(int side, int point) {
    key -= keyOf(side, point);
    if (point == Board.NOWHERE) {
      inHand[side]--;
      return;
    }
    piles[point] = (byte) (piles[point] - 1 + 2 * side);
    onBoard[side]--;
    if (piles[point] == 0) {
      occupied[side * words + (point >>> 6)] &= ~(1L << point);
    }
  }

  void endTurn() {
    toMove = 1 - toMove;
  }
}
