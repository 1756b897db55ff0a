package org.tabularium.rules.pieces;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One side's {@link Lines} as bit masks. */
final class LineMasks {
  /** The span is the line's points, and those that would make it too long. */
  private record Line(long points, long span) {}

  /** Points and span, for one line after another. */
  private final long[] all;

  private final long[][] through;

  LineMasks(int size, Rows rows) {
    List<List<Line>> byPoint =
        IntStream.range(0, size)
            .mapToObj(point -> rows.through(point).stream().map(line -> line(point, line)).toList())
            .toList();
    this.through = byPoint.stream().map(LineMasks::flat).toArray(long[][]::new);
    this.all = flat(byPoint.stream().flatMap(List::stream).distinct().toList());
  }

  private static Line line(int point, Rows.Row line) {
    long points = 1L << point | Masks.of(Arrays.stream(line.others));
    return new Line(points, points | Masks.of(Arrays.stream(line.beyond)));
  }

  private static long[] flat(List<Line> lines) {
    return lines.stream()
        .flatMapToLong(line -> Arrays.stream(new long[] {line.points(), line.span()}))
        .toArray();
  }

  /** The points that some line lacks, where it lacks only one. It may yet prove too long. */
  long gaps(long own) {
    long gaps = 0;
    for (int i = 0; i < all.length; i += 2) {
      long missing = all[i] & ~own;
      // The shift gives all ones or 0, without a branch for the processor to guess wrong.
      gaps |= missing & ((bitCount(missing) - 2) >> 31);
    }
    return gaps;
  }

  /** The pieces that stand in a line. */
  long lined(long own) {
    long lined = 0;
    for (int i = 0; i < all.length; i += 2) {
      lined |= all[i] & ((bitCount((own & all[i + 1]) ^ all[i]) - 1) >> 31);
    }
    return lined;
  }

  /** Those of {@code points} where one more piece would complete a line. */
  long completing(long own, long points) {
    long completing = 0;
    for (long left = points; left != 0; left &= left - 1) {
      long point = Long.lowestOneBit(left);
      long[] lines = through[numberOfTrailingZeros(left)];
      for (int i = 0; i < lines.length; i += 2) {
        completing |= point & ((bitCount(((own | point) & lines[i + 1]) ^ lines[i]) - 1) >> 31);
      }
    }
    return completing;
  }

  /** The pieces that an enemy's new line may take. */
  long exposed(long own, Lines.Protect protect) {
    long loose = protect == Lines.Protect.NONE ? own : own & ~lined(own);
    return loose == 0 && protect == Lines.Protect.LINES_UNLESS_ALL ? own : loose;
  }
}
