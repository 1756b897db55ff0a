package org.tabularium.rules.sowing;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.tabularium.rules.Board;
import org.tabularium.rules.State;

/** The seeds, and the little that a sowing game remembers besides. */
final class SowingState implements State {
  private static final long[] WEIGHTS = new SplittableRandom(1).longs(Board.MOST_POINTS).toArray();
  private static final int CLAIM_BITS = 3;
  private static final int USED = 4;

  /** By hole, and then each side's store. */
  final int[] seeds;

  /**
   * By hole, who has claimed it and whether it has been used: a turn has begun there, or since its
   * claim, ended there. Empty where no rule asks.
   */
  private final byte[] marks;

  int toMove;

  /** How many more enemy holes the side to move may empty. */
  int owed;

  /** The side that last captured, and the one that last sowed, where the ending asks. */
  int lastCapturer = Holes.NOBODY;

  int lastMover = Holes.NOBODY;

  /** Passes in a row, where the ending counts them. */
  int passes;

  /** The hole at which a relay waits for a choice, or NOWHERE. */
  int pending = NOWHERE;

  /** The most seeds in any hole when the turn began, where a rule asks. */
  int fullest;

  /** Whether a relay that never ends has stopped the game. */
  boolean stuck;

  /** A byte for each side: the turns that it has finished, as far as any rule counts. */
  private int turns;

  /** Two bits for each side: 1 more than the ordinal of the direction that it must keep to. */
  private int kept;

  SowingState(int holes, boolean withMarks) {
    this.seeds = new int[holes + 2];
    this.marks = new byte[withMarks ? holes : 0];
  }

  @Override
  public int toMove() {
    return toMove;
  }

  /** Which of its turns a side is at, from 1. */
  int turn(int side) {
    return ((turns >>> (Byte.SIZE * side)) & 0xff) + 1;
  }

  void countTurn(int side, int most) {
    if (turn(side) < most) {
      turns += 1 << (Byte.SIZE * side);
    }
  }

  boolean mayGo(int side, Direction direction) {
    return (kept & bit(side, direction.reversed())) == 0;
  }

  void keep(int side, Direction direction) {
    kept |= bit(side, direction);
  }

  private static int bit(int side, Direction direction) {
    return (direction == Direction.ANTICLOCKWISE ? 1 : 2) << (2 * side);
  }

  int claimant(int hole) {
    return marks.length == 0 ? Holes.NOBODY : (marks[hole] & CLAIM_BITS) - 1;
  }

  boolean isClaimed(int hole) {
    return claimant(hole) != Holes.NOBODY;
  }

  void claim(int hole, int side) {
    marks[hole] = (byte) (side + 1);
  }

  boolean wasUsed(int hole) {
    return (marks[hole] & USED) != 0;
  }

  void markUsed(int hole) {
    marks[hole] = (byte) (marks[hole] | USED);
  }

  /** The seeds in a hole that are still in play. NOWHERE has none. */
  int free(int hole) {
    return hole == NOWHERE || isClaimed(hole) ? 0 : seeds[hole];
  }

  int free(int[] holes) {
    int sum = 0;
    for (int hole : holes) {
      sum += free(hole);
    }
    return sum;
  }

  int mostInAHole() {
    int most = 0;
    for (int hole = 0; hole < seeds.length - 2; hole++) {
      most = Math.max(most, free(hole));
    }
    return most;
  }

  int stored(int side) {
    return seeds[seeds.length - 2 + side];
  }

  private long rest() {
    return toMove
        | owed << 1
        | kept << 5
        | (lastCapturer + 1) << 9
        | (lastMover + 1) << 11
        | (stuck ? 1 << 13 : 0)
        | passes << 14
        | (long) turns << 16
        | (long) pending << 32;
  }

  @Override
  public long key() {
    long key = rest() * WEIGHTS[WEIGHTS.length - 1];
    for (int place = 0; place < seeds.length; place++) {
      key += seeds[place] * WEIGHTS[place];
    }
    for (int hole = 0; hole < marks.length; hole++) {
      key += marks[hole] * WEIGHTS[seeds.length + hole];
    }
    return key;
  }

  boolean isSameAs(SowingState other) {
    return Arrays.equals(seeds, other.seeds)
        && rest() == other.rest()
        && Arrays.equals(marks, other.marks);
  }

  @Override
  public SowingState copy() {
    var copy = new SowingState(seeds.length - 2, marks.length > 0);
    copy.copyFrom(this);
    return copy;
  }

  @Override
  public void copyFrom(State state) {
    var other = (SowingState) state;
    System.arraycopy(other.seeds, 0, seeds, 0, seeds.length);
    if (marks.length > 0) {
      System.arraycopy(other.marks, 0, marks, 0, marks.length);
    }
    toMove = other.toMove;
    owed = other.owed;
    pending = other.pending;
    fullest = other.fullest;
    passes = other.passes;
    lastCapturer = other.lastCapturer;
    lastMover = other.lastMover;
    stuck = other.stuck;
    turns = other.turns;
    kept = other.kept;
  }
}
