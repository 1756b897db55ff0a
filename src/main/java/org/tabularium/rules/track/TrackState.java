package org.tabularium.rules.track;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;

/** Where the pieces of a race stand, and how far the turn has come. */
final class TrackState implements State {
  /** Among how many pieces a throw can be divided: a byte of {@link #shared} for each. */
  static final int MOST_SHARES = 8;

  /** The four words of a side's {@link #occupied} cover every place. */
  private static final int WORDS = 4;

  // Keys are added, not XORed, so that a pile of two differs from an empty point.
  private static final long[] KEYS =
      new SplittableRandom(2600).longs(Side.MOST_SIDES << Byte.SIZE).toArray();
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final int stride;

  /** By side and place, as {@link #counts} is: its point, and its twin. Copies share them. */
  private final int[] points;

  private final int[] twins;

  /** How many pieces each side has on each of its places. */
  private final byte[] counts;

  /** By point, a bit for each side that stands there. */
  private final byte[] sidesAt;

  private final long[] occupied;
  private long pieces;

  int toMove;
  boolean chance = true;
  long pool;

  /** How many more throws the side has earned, to make once its pool is played. */
  int owed;

  /** Whether a grace is to be played after the pool. */
  boolean grace;

  /** The places of the pieces that have had their share of a divided throw, a byte for each. */
  long shared;

  /** A byte for each side: the place of the piece that must move next, or 0. */
  long bound;

  /** A bit for each side that misses its next turn. */
  int missing;

  /** A bit for each side that has no piece left to move, and the first that came to that. */
  int done;

  int firstDone;

  /** 0 once the game has begun. Until then, see {@link Opening}. */
  int opening;

  TrackState(Track[] tracks, int boardSize) {
    this.stride = Stream.of(tracks).mapToInt(Track::size).max().orElseThrow();
    this.points =
        Stream.of(tracks)
            .flatMapToInt(track -> IntStream.of(Arrays.copyOf(track.points, stride)))
            .toArray();
    this.twins =
        Stream.of(tracks)
            .flatMapToInt(track -> IntStream.of(Arrays.copyOf(track.twins, stride)))
            .toArray();
    this.counts = new byte[points.length];
    this.sidesAt = new byte[boardSize + 1];
    this.occupied = new long[tracks.length * WORDS];
  }

  private TrackState(TrackState like) {
    this.stride = like.stride;
    this.points = like.points;
    this.twins = like.twins;
    this.counts = new byte[points.length];
    this.sidesAt = new byte[like.sidesAt.length];
    this.occupied = new long[like.occupied.length];
  }

  @Override
  public TrackState copy() {
    var copy = new TrackState(this);
    copy.copyFrom(this);
    return copy;
  }

  @Override
  public void copyFrom(State state) {
    var other = (TrackState) state;
    System.arraycopy(other.counts, 0, counts, 0, counts.length);
    System.arraycopy(other.sidesAt, 0, sidesAt, 0, sidesAt.length);
    System.arraycopy(other.occupied, 0, occupied, 0, occupied.length);
    pieces = other.pieces;
    toMove = other.toMove;
    chance = other.chance;
    pool = other.pool;
    owed = other.owed;
    grace = other.grace;
    shared = other.shared;
    bound = other.bound;
    missing = other.missing;
    done = other.done;
    firstDone = other.firstDone;

    opening = other.opening;
  }

  @Override
  public int toMove() {
    return toMove;
  }

  @Override
  public boolean isChance() {
    return chance;
  }

  @Override
  public long key() {
    long turn =
        (long) opening << 48
            | (long) owed << 24
            | (grace ? 1 << 16 : 0)
            | missing << 8
            | toMove << 2
            | (chance ? 1 : 0);
    return mix(mix(mix(mix(pieces) + pool) + bound) + shared + (turn * MIXER));
  }

  private static long mix(long value) {
    return (value ^ value >>> 32) * MIXER;
  }

  int count(int side, int place) {
    return counts[side * stride + place];
  }

  /** A side's pieces on the point of this place, whichever way they are going. */
  int height(int side, int place) {
    int base = side * stride;
    int height = count(side, place);
    for (int twin = twins[base + place]; twin != place; twin = twins[base + twin]) {
      height += count(side, twin);
    }
    return height;
  }

  /** Whether a side has a piece on the point of this place. */
  boolean stands(int side, int place) {
    return (sidesAt[points[side * stride + place]] >> side & 1) != 0;
  }

  int sidesAt(int point) {
    return sidesAt[point];
  }

  /** A bit for each of 64 places, set where the side has a piece. */
  long occupied(int side, int word) {
    return occupied[side * WORDS + word];
  }

  /** The first place at or after {@code from} where a side has a piece, or -1. */
  int next(int side, int from) {
    for (int word = from >>> 6; word < WORDS; word++) {
      long bits = occupied(side, word) & (word == from >>> 6 ? -1L << from : -1L);
      if (bits != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return -1;
  }

  int boundPlace(int side) {
    return (int) (bound >>> (Byte.SIZE * side)) & 0xFF;
  }

  void bind(int side, int place) {
    bound += (long) (place - boundPlace(side)) << (Byte.SIZE * side);
  }

  /** {@code count} is 1 or more. */
  void put(int side, int place, int count) {
    int cell = side * stride + place;
    pieces += count * KEYS[side << Byte.SIZE | place];
    counts[cell] += (byte) count;
    occupied[side * WORDS + (place >>> 6)] |= 1L << place;
    // Written without branches, which a random game would mispredict at every move.
    sidesAt[points[cell]] |= (byte) (((Track.FIRST - 1 - place) >>> 31) << side);
  }

  void lift(int side, int place, int count) {
    int cell = side * stride + place;
    int left = counts[cell] - count;
    pieces -= count * KEYS[side << Byte.SIZE | place];
    counts[cell] = (byte) left;
    occupied[side * WORDS + (place >>> 6)] &= ~((long) ((left - 1) >>> 31) << place);
    int standing = twins[cell] == place ? left : height(side, place);
    sidesAt[points[cell]] &= (byte) ~(((standing - 1) >>> 31) << side);
  }

  /** Sets out any number of pieces, or none. */
  void setOut(int side, int place, int count) {
    if (count > 0) {
      put(side, place, count);
    }
  }

  void move(int side, int from, int to, int count) {
    lift(side, from, count);
    put(side, to, count);
  }
}
