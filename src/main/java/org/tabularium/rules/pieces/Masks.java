package org.tabularium.rules.pieces;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Mechanism;

/**
 * The steps and short hops of one kind of piece as bit masks, for a board whose points fit in a
 * {@code long}. One instruction then tests all the neighbours of a point.
 */
final class Masks {
  /** Keys that only the general search knows. */
  private static final Set<Mechanism> TOO_MUCH =
      EnumSet.of(
          Mechanism.SLIDE,
          Mechanism.LEAP,
          Mechanism.LONG_HOP,
          Mechanism.BARRED,
          Mechanism.IMPASSABLE,
          Mechanism.CHAIN_WITHOUT,
          Mechanism.FOLLOW_UP,
          Mechanism.REFILL,
          Mechanism.FROM_CONTACT,
          Mechanism.ROYAL,
          Mechanism.SPARE);

  final Army army;
  final LineMasks lines;
  final long blockers;
  final int fliesWithAtMost;
  final boolean byLine;
  final boolean mayDecline;
  final Chain.Mode chain;

  /** Whether every hop captures, so that no two single hops can have the same result. */
  final boolean alwaysCaptures;

  private final int kind;
  private final long board;
  private final long[] neighbours;

  /** All ones where the piece hops over such pieces, or steps onto its own, and otherwise 0. */
  private final long overEnemy;

  private final long overOwn;
  private final long ontoOwn;

  /** For each point, the points that a hop from it passes over. */
  private final long[] jumped;

  /** For each point, the points that a hop from it lands on. */
  private final long[] landed;

  /** For each point, where its {@link #jump}s begin in the two tables below. */
  private final int[] firstJump;

  /** For each point, its hops as packed legs that capture. */
  private final int[][] hops;

  private final long[] landings;
  private final long[] capturingLandings;

  private Masks(Army army, Kind piece) {
    int size = army.stated.board.size();
    var empty = new Position(size, 1, false, 0);
    this.army = army;
    this.kind = piece.stated.kind();
    this.lines = new LineMasks(size, army.lines.rows);
    this.board = of(IntStream.range(0, size));
    this.blockers = army.duties.blockers[0];
    this.fliesWithAtMost = piece.flight == null ? 0 : piece.flight.withAtMost;
    this.byLine = piece.captures.byLine;
    this.mayDecline = piece.captures.mayDecline;
    this.chain = piece.chain.mode;
    this.overEnemy = piece.hop.overEnemy ? -1L : 0;
    this.overOwn = piece.hop.overOwn ? -1L : 0;
    this.ontoOwn = piece.stacks ? -1L : 0;
    this.neighbours = new long[size];
    this.jumped = new long[size];
    this.landed = new long[size];
    this.firstJump = new int[size + 1];
    for (int from = 0; from < size; from++) {
      neighbours[from] = piece.step == null ? 0 : piece.step.reach(empty, from, 0);
      for (Hop.Path path : piece.hop.from(from)) {
        jumped[from] |= 1L << path.points[0];
        landed[from] |= 1L << path.points[1];
      }
      firstJump[from + 1] = firstJump[from] + bitCount(jumped[from]);
    }
    this.landings = new long[firstJump[size]];
    this.capturingLandings = new long[landings.length];
    for (int from = 0; from < size; from++) {
      for (Hop.Path path : piece.hop.from(from)) {
        int over = path.points[0];
        long to = 1L << path.points[1];
        landings[jump(from, over)] |= to;
        capturingLandings[jump(from, over)] |=
            path.captures && !piece.captures.prey.isRefuge(over) ? to : 0;
      }
    }
    this.hops = IntStream.range(0, size).mapToObj(from -> hops(piece, from)).toArray(int[][]::new);
    this.alwaysCaptures = overOwn == 0 && !mayDecline && Arrays.equals(landings, capturingLandings);
  }

  /** By the point that is jumped, and then by the landing. */
  private static int[] hops(Kind piece, int from) {
    return Stream.of(piece.hop.from(from))
        .mapToInt(path -> Legs.hop(from, path.points[1], path.points[0]))
        .sorted()
        .distinct()
        .toArray();
  }

  int[] hops(int from) {
    return hops[from];
  }

  static Masks[] forEachKind(Army army) {
    return Stream.of(army.kinds).map(kind -> new Masks(army, kind)).toArray(Masks[]::new);
  }

  static boolean fit(Army... armies) {
    return armies[0].stated.board.size() <= Long.SIZE
        && armies[0].stated.statements.all().stream()
            .noneMatch(
                each ->
                    TOO_MUCH.contains(each.mechanism())
                        || (each.mechanism() == Mechanism.SAFE && !each.kinds().isEmpty()))
        && Stream.of(armies).allMatch(Masks::fitSide);
  }

  private static boolean fitSide(Army army) {
    return !army.capturesOnArrival
        && army.lines.arePlain()
        && army.duties.compulsory != Duties.Compulsory.HUFF
        && army.placing.count(0) == army.placing.size()
        && !army.anyKind(
            kind ->
                kind.captures.waitsToTakeOff
                    || (kind.captures.byLine && kind.hop.exists())
                    || kind.promotions().stream()
                        .anyMatch(next -> next.duringChain() || next.otherwiseLost()));
  }

  static long of(IntStream points) {
    return points.mapToLong(point -> 1L << point).reduce(0, (some, more) -> some | more);
  }

  /** A side's mask once one piece has left {@code point}. What is left of a pile stays. */
  static long without(Position position, long pieces, int point) {
    return position.height(point) == 1 ? pieces & ~(1L << point) : pieces;
  }

  long vacant(long own, long enemy) {
    return board & ~(own | enemy);
  }

  long enterable(long own, long enemy) {
    return vacant(own, enemy) | (own & ontoOwn);
  }

  long jumpable(long own, long enemy) {
    return (enemy & overEnemy) | (own & overOwn);
  }

  long reach(int from, boolean flying) {
    return flying ? ~(1L << from) : neighbours[from];
  }

  long jumped(int from) {
    return jumped[from];
  }

  /** The number of a pair of a point and a neighbour that it hops over. */
  int jump(int from, int over) {
    return firstJump[from] + bitCount(jumped[from] & ((1L << over) - 1));
  }

  /** Usually one point, but a line may fork. */
  long landings(int jump) {
    return landings[jump];
  }

  long capturingLandings(int jump) {
    return capturingLandings[jump];
  }

  /** 1 where a piece has something to jump and somewhere to land, if not in one line; else 0. */
  long mayHop(int from, long jumpable, long vacant) {
    long overs = jumped[from] & jumpable;
    long ends = landed[from] & vacant;
    // The top bit of x | -x says whether x has any bit.
    return ((overs | -overs) & (ends | -ends)) >>> 63;
  }

  private int openHops(int from, long jumpable, long vacant) {
    int count = 0;
    for (long overs = jumped[from] & jumpable; overs != 0; overs &= overs - 1) {
      count += bitCount(landings[jump(from, numberOfTrailingZeros(overs))] & vacant);
    }
    return count;
  }

  int mobility(Position position) {
    long own = position.mask(army.side);
    long enemy = position.mask(1 - army.side);
    long enterable = enterable(own, enemy);
    long jumpable = jumpable(own, enemy);
    int count = 0;
    for (long pieces = position.mask(army.side, kind, 0); pieces != 0; pieces &= pieces - 1) {
      int from = numberOfTrailingZeros(pieces);
      count +=
          bitCount(neighbours[from] & enterable) + openHops(from, jumpable, vacant(own, enemy));
    }
    return count;
  }
}
