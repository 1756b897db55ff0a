package org.tabularium.rules.pieces;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;

/**
 * The steps, leaps and slides of one kind of piece as pairs of bit masks, for a board of up to 128
 * points on which every move is one leg. A slide is then found without walking along it.
 */
final class WideMasks {
  private static final int LOW = 0;
  private static final int HIGH = 1;

  /** Where each pair lies in a point's row of {@link #table}. Its rays follow. */
  private static final int FIXED = 0;

  private static final int QUIET = 2;
  private static final int TAKING = 4;
  private static final int RAYS = 6;

  private final int side;
  private final int kind;
  private final Prey prey;

  /** The most rays from any point that run to higher points, or to lower. The rest are empty. */
  private final int rays;

  private final int row;
  private final long[] table;

  private WideMasks(Kind piece) {
    int size = piece.stated.board.size();
    var empty = new Position(size, 1, false, 0);
    this.side = piece.stated.side;
    this.kind = piece.stated.kind();
    this.prey = piece.captures.prey;
    this.rays =
        IntStream.range(0, size)
            .map(from -> Math.max(rays(piece, from, 1).size(), rays(piece, from, -1).size()))
            .max()
            .orElse(0);
    this.row = RAYS + 4 * rays;
    this.table = new long[size * row];
    for (int from = 0; from < size; from++) {
      int at = from * row;
      for (int word = 0; word < empty.words(); word++) {
        for (Way way : piece.ways()) {
          table[at + FIXED + word] |= way instanceof Slide ? 0 : way.reach(empty, from, word);
        }
        table[at + QUIET + word] = piece.quiet.at(from, word);
        table[at + TAKING + word] = piece.taking.at(from, word);
      }
      fill(at + RAYS, rays(piece, from, 1));
      fill(at + RAYS + 2, rays(piece, from, -1));
    }
  }

  private void fill(int first, List<int[]> some) {
    for (int ray = 0; ray < some.size(); ray++) {
      for (int point : some.get(ray)) {
        table[first + 4 * ray + (point >>> 6)] |= 1L << point;
      }
    }
  }

  /** Those whose points only rise in number (1), or only fall (-1). */
  private static List<int[]> rays(Kind piece, int from, int way) {
    return piece.ways().stream()
        .flatMap(each -> Stream.of(each.rays(from)))
        .filter(
            ray ->
                ray.length > 0
                    && IntStream.range(0, ray.length)
                        .allMatch(i -> way * (ray[i] - (i == 0 ? from : ray[i - 1])) > 0))
        .toList();
  }

  static WideMasks[] forEachKind(Army army) {
    return Stream.of(army.kinds).map(WideMasks::new).toArray(WideMasks[]::new);
  }

  static boolean fit(Army... armies) {
    return armies[0].stated.board.size() <= 2 * Long.SIZE
        && Stream.of(armies)
            .allMatch(
                army ->
                    army.trap == null
                        && army.duties.compulsory != Duties.Compulsory.HUFF
                        && army.duties.mustUnblock.isEmpty()
                        && army.lines.arePlain()
                        && Stream.of(army.kinds).allMatch(WideMasks::fitKind));
  }

  private static boolean fitKind(Kind piece) {
    int size = piece.stated.board.size();
    var empty = new Position(size, 1, false, 0);
    return !piece.hop.exists()
        && !piece.branches
        && !piece.mayVanish
        && !piece.stacks
        && piece.flight == null
        && !piece.stated.has(Mechanism.FROM_CONTACT)
        && IntStream.range(0, size).allMatch(from -> slidesFit(piece, empty, from));
  }

  /** Each ray must rise or fall all the way, and a piece may stop anywhere on it. */
  private static boolean slidesFit(Kind piece, Position empty, int from) {
    int others = -rays(piece, from, 1).size() - rays(piece, from, -1).size();
    for (Way way : piece.ways()) {
      for (int[] ray : way.rays(from)) {
        others += ray.length > 0 ? 1 : 0;
        if (!IntStream.of(ray).allMatch(to -> (way.reach(empty, from, to >>> 6) >>> to & 1) != 0)) {
          return false;
        }
      }
    }
    return others == 0;
  }

  /** Counts the moves of this kind's pieces, and adds them where there is a list. */
  int addMoves(Position position, @Nullable TurnList turns) {
    boolean wide = position.words() > 1;
    long lowTaken = position.occupied(LOW);
    long highTaken = wide ? position.occupied(HIGH) : 0;
    long lowEnemy = position.mask(1 - side, LOW);
    long highEnemy = wide ? position.mask(1 - side, HIGH) : 0;
    long lowPieces = position.mask(side, kind, LOW);
    long highPieces = wide ? position.mask(side, kind, HIGH) : 0;
    long[] masks = table;
    int count = 0;
    while ((lowPieces | highPieces) != 0) {
      long lowIsDone = allIfEmpty(lowPieces);
      int from =
          numberOfTrailingZeros(lowPieces) + (numberOfTrailingZeros(highPieces) & (int) lowIsDone);
      highPieces &= highPieces + lowIsDone;
      lowPieces &= lowPieces - 1;
      int at = from * row;
      long low = masks[at + FIXED + LOW];
      long high = masks[at + FIXED + HIGH];
      for (int ray = at + RAYS; ray < at + row; ray += 4) {
        long met = masks[ray + LOW] & lowTaken;
        low |= masks[ray + LOW] & upToLowest(met);
        high |= masks[ray + HIGH] & upToLowest(masks[ray + HIGH] & highTaken) & allIfEmpty(met);
        met = masks[ray + 2 + HIGH] & highTaken;
        high |= masks[ray + 2 + HIGH] & downToHighest(met);
        low |=
            masks[ray + 2 + LOW] & downToHighest(masks[ray + 2 + LOW] & lowTaken) & allIfEmpty(met);
      }
      low =
          (low & masks[at + QUIET + LOW] & ~lowTaken)
              | prey.among(position, low & masks[at + TAKING + LOW] & lowEnemy, LOW);
      high =
          (high & masks[at + QUIET + HIGH] & ~highTaken)
              | prey.among(position, high & masks[at + TAKING + HIGH] & highEnemy, HIGH);
      count += bitCount(low) + bitCount(high);
      if (turns != null) {
        turns.addMany(from, LOW, low);
        if (wide) {
          turns.addMany(from, HIGH, high);
        }
      }
    }
    return count;
  }

  private static long allIfEmpty(long bits) {
    return ~((bits | -bits) >> 63);
  }

  private static long upToLowest(long bits) {
    return bits ^ (bits - 1);
  }

  private static long downToHighest(long bits) {
    return Long.MIN_VALUE >> Long.numberOfLeadingZeros(bits | 1);
  }
}
