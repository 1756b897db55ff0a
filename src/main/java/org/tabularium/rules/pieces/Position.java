package org.tabularium.rules.pieces;

import java.util.SplittableRandom;
import org.tabularium.rules.Board;
import org.tabularium.rules.State;

/** Where the pieces are, and whose turn it is. Mutable, so that search allocates nothing. */
final class Position implements State {

  // Keys are added, not XORed, so that a pile of two differs from an empty point.
  private static final long[] KEYS =
      new SplittableRandom(1911).longs(2L * (Board.NOWHERE + 1)).toArray();
  private static final long SECOND_TO_MOVE = 0x9E3779B97F4A7C15L;

  /** Pile heights: positive for side 0, negative for side 1. */
  private final byte[] piles;

  private final int words;

  /** A bit for each point that a side holds. The two sides' words alternate. */
  private final long[] occupied;

  /** Four counts of 16 bits: each side's pieces in hand, and then all that each has left. */
  private long counts;

  private long key;
  private int toMove;

  Position(int points, int toMove) {
    this.piles = new byte[points];
    this.words = (points + Long.SIZE - 1) / Long.SIZE;
    this.occupied = new long[2 * words];
    this.toMove = toMove;
  }

  @Override
  public Position copy() {
    var copy = new Position(piles.length, toMove);
    copy.copyFrom(this);
    return copy;
  }

  @Override
  public void copyFrom(State state) {
    var other = (Position) state;
    System.arraycopy(other.piles, 0, piles, 0, piles.length);
    System.arraycopy(other.occupied, 0, occupied, 0, occupied.length);
    counts = other.counts;
    key = other.key;
    toMove = other.toMove;
  }

  @Override
  public int toMove() {
    return toMove;
  }

  boolean isEmpty(int point) {
    return piles[point] == 0;
  }

  boolean holds(int side, int point) {
    return side == 0 ? piles[point] > 0 : piles[point] < 0;
  }

  int height(int point) {
    return Math.abs(piles[point]);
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

  /** The first point at or after {@code from} that {@code side} holds, or -1. */
  int next(int side, int from) {
    for (int word = from >>> 6; word < words; word++) {
      long bits = occupied[2 * word + side];
      if (word == from >>> 6) {
        bits &= -1L << from;
      }
      if (bits != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return -1;
  }

  /** The first 64 points as bits, set where {@code side} holds them. */
  long mask(int side) {
    return occupied[side];
  }

  /** A 64-bit hash of the pieces and the side to move. */
  @Override
  public long key() {
    return toMove == 0 ? key : key + SECOND_TO_MOVE;
  }

  /** What one piece adds to {@link #key}. A piece in hand is at {@link Board#NOWHERE}. */
  static long keyOf(int side, int point) {
    return KEYS[2 * point + side];
  }

  void put(int side, int point) {
    key += keyOf(side, point);
    counts += 1L << (32 + 16 * side);
    if (point == Board.NOWHERE) {
      counts += 1L << (16 * side);
      return;
    }
    piles[point] = (byte) (piles[point] + 1 - 2 * side);
    occupied[2 * (point >>> 6) + side] |= 1L << point;
  }

  void lift(int side, int point) {
    key -= keyOf(side, point);
    counts -= 1L << (32 + 16 * side);
    if (point == Board.NOWHERE) {
      counts -= 1L << (16 * side);
      return;
    }
    piles[point] = (byte) (piles[point] - 1 + 2 * side);
    if (piles[point] == 0) {
      occupied[2 * (point >>> 6) + side] &= ~(1L << point);
    }
  }

  void endTurn() {
    toMove = 1 - toMove;
  }
}
