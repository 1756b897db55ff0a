package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;

/** The ways out from each point along the board's lines, nearest point first. */
final class Rays {
  private Rays() {}

  /** Those whose first two points pass a test. A ring is followed once round. */
  static int[][][] of(Board board, PointTable.Pairs heading) {
    List<Set<List<Integer>>> found =
        Stream.<Set<List<Integer>>>generate(LinkedHashSet::new).limit(board.size()).toList();
    for (Board.Line line : board.lines()) {
      List<Integer> points = line.points();
      int count = points.size() - (line.ring() ? 1 : 0);
      for (int start = 0; start < count; start++) {
        for (int way : new int[] {1, -1}) {
          int length = line.ring() ? count - 1 : way > 0 ? count - 1 - start : start;
          if (length > 0
              && heading.include(
                  points.get(start), points.get(Math.floorMod(start + way, count)))) {
            List<Integer> ray = new ArrayList<>();
            for (int i = 1; i <= length; i++) {
              ray.add(points.get(Math.floorMod(start + way * i, count)));
            }
            found.get(points.get(start)).add(ray);
          }
        }
      }
    }
    return found.stream()
        .map(
            rays ->
                rays.stream()
                    .map(ray -> ray.stream().mapToInt(point -> point).toArray())
                    .toArray(int[][]::new))
        .toArray(int[][][]::new);
  }

  /** Where a point lies on a ray, or -1. */
  static int indexOf(int[] ray, int point) {
    for (int i = 0; i < ray.length; i++) {
      if (ray[i] == point) {
        return i;
      }
    }
    return -1;
  }

  /** A ray as far as the first of these points, which is left out. */
  static int[] before(int[] ray, Set<Integer> stops) {
    return IntStream.of(ray).takeWhile(point -> !stops.contains(point)).toArray();
  }
}
