package org.tabularium.rules.pieces;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.tabularium.rules.Board;

/**
 * One side's steps and hops as bit masks, for a board whose points fit in a {@code long}. One
 * instruction then tests all the neighbours of a point.
 */
final class Masks {
  final SideSettings settings;
  final LineMasks lines;
  final long entrances;
  final long blockers;

  /** Whether every hop captures, so that no two single hops can have the same result. */
  final boolean alwaysCaptures;

  private final int side;
  private final long board;
  private final long[] neighbours;

  /** All ones where the side hops over such pieces, or steps onto its own, and otherwise 0. */
  private final long overEnemy;

  private final long overOwn;
  private final long ontoOwn;

  /** For each point, the points that a hop from it passes over. */
  private final long[] jumped;

  /** For each point, the points that a hop from it lands on. */
  private final long[] landed;

  /** For each point, where its {@link #jump}s begin in the two tables below. */
  private final int[] firstJump;

  private final long[] landings;
  private final long[] capturingLandings;

  Masks(PieceRules rules, int side) {
    int size = rules.board().size();
    Steps steps = rules.steps(side);
    Hops hops = rules.hops(side);
    this.side = side;
    this.settings = rules.settings(side);
    this.lines = new LineMasks(size, rules.alignments(side));
    this.board = of(IntStream.range(0, size));
    this.entrances = of(IntStream.of(steps.entrances()));
    this.blockers = of(settings.mustUnblock.stream().mapToInt(point -> point));
    this.overEnemy = hops.overEnemy ? -1L : 0;
    this.overOwn = hops.overOwn ? -1L : 0;
    this.ontoOwn = settings.stacks ? -1L : 0;
    this.neighbours = new long[size];
    this.jumped = new long[size];
    this.landed = new long[size];
    this.firstJump = new int[size + 1];
    for (int from = 0; from < size; from++) {
      neighbours[from] = of(IntStream.of(steps.reach(from, false)));
      jumped[from] = of(Arrays.stream(hops.from(from)).mapToInt(Hops.Hop::over));
      landed[from] = of(Arrays.stream(hops.from(from)).mapToInt(Hops.Hop::to));
      firstJump[from + 1] = firstJump[from] + bitCount(jumped[from]);
    }
    this.landings = new long[firstJump[size]];
    this.capturingLandings = new long[landings.length];
    for (int from = 0; from < size; from++) {
      for (Hops.Hop hop : hops.from(from)) {
        landings[jump(from, hop.over())] |= 1L << hop.to();
        capturingLandings[jump(from, hop.over())] |= hop.captures() ? 1L << hop.to() : 0;
      }
    }
    this.alwaysCaptures =
        !hops.overOwn && !settings.mayDecline && Arrays.equals(landings, capturingLandings);
  }

  static boolean fit(Board board) {
    return board.size() <= Long.SIZE;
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
    long own = position.mask(side);
    long enemy = position.mask(1 - side);
    long enterable = enterable(own, enemy);
    long jumpable = jumpable(own, enemy);
    int count = 0;
    for (long pieces = own; pieces != 0; pieces &= pieces - 1) {
      int from = numberOfTrailingZeros(pieces);
      count +=
          bitCount(neighbours[from] & enterable) + openHops(from, jumpable, vacant(own, enemy));
    }
    return count;
  }
}
