package org.tabularium.rules.pieces;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;

/** How many steps along the board's lines part any two points. */
final class Distances {
  private final byte[][] steps;

  /** For each point, the others as a mask for each distance. Empty where they do not fit one. */
  private final long[][] rings;

  Distances(Board board) {
    List<List<Integer>> neighbours =
        Stream.<List<Integer>>generate(ArrayList::new).limit(board.size()).toList();
    board.runs(2).forEach(run -> neighbours.get(run.get(0)).add(run.get(1)));
    this.steps = new byte[board.size()][];
    Arrays.setAll(steps, from -> spread(from, neighbours));
    this.rings = Arrays.stream(steps).map(Distances::rings).toArray(long[][]::new);
  }

  private static long[] rings(byte[] row) {
    long[] rings = new long[row.length <= Long.SIZE ? row.length : 0];
    for (int point = 0; point < rings.length; point++) {
      if (row[point] < rings.length) {
        rings[row[point]] |= 1L << point;
      }
    }
    return rings;
  }

  private static byte[] spread(int from, List<List<Integer>> neighbours) {
    byte[] steps = new byte[neighbours.size()];
    Arrays.fill(steps, Byte.MAX_VALUE);
    steps[from] = 0;
    for (Deque<Integer> pending = new ArrayDeque<>(List.of(from)); !pending.isEmpty(); ) {
      int at = pending.remove();
      for (int next : neighbours.get(at)) {
        if (steps[at] + 1 < steps[next]) {
          steps[next] = (byte) (steps[at] + 1);
          pending.add(next);
        }
      }
    }
    return steps;
  }

  int between(int from, int to) {
    return steps[from][to];
  }

  /** From each point to the nearest of some. */
  int[] toNearest(Set<Integer> points) {
    return IntStream.range(0, steps.length)
        .map(from -> points.stream().mapToInt(to -> steps[from][to]).min().orElse(Byte.MAX_VALUE))
        .toArray();
  }

  /** From a point to the nearest piece of a side; 0 where it has none on the board. */
  int toNearest(int point, Position position, int side) {
    long[] around = rings[point];
    for (int distance = 0; distance < around.length; distance++) {
      if ((around[distance] & position.mask(side)) != 0) {
        return distance;
      }
    }
    byte[] row = steps[point];
    int nearest = position.onBoard(side) == 0 ? 0 : Byte.MAX_VALUE;
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      nearest = Math.min(nearest, row[at]);
    }
    return nearest;
  }
}
