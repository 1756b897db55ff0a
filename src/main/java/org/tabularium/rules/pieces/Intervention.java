package org.tabularium.rules.pieces;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A piece that moves between two enemies takes them both. */
final class Intervention {
  private final Prey prey;
  private final int enemy;

  /** For each point, the pairs of opposite neighbours. */
  private final int[][][] pairs;

  Intervention(Stated stated, PointTable.Pairs heading, Prey prey) {
    this.prey = prey;
    this.enemy = 1 - stated.side;
    Map<Integer, List<List<Integer>>> byMiddle =
        stated.board.runs(3).stream()
            .filter(run -> heading.include(run.get(1), run.get(2)))
            .collect(Collectors.groupingBy(run -> run.get(1)));
    this.pairs = new int[stated.board.size()][][];
    Arrays.setAll(
        pairs,
        point ->
            byMiddle.getOrDefault(point, List.of()).stream()
                .map(run -> new int[] {run.get(0), run.get(2)})
                .toArray(int[][]::new));
  }

  void addVictims(Position position, int to, Ints victims) {
    for (int[] pair : pairs[to]) {
      if (position.holds(enemy, pair[0]) && position.holds(enemy, pair[1])) {
        for (int point : pair) {
          if (prey.includes(position, point)) {
            victims.addOnce(point);
          }
        }
      }
    }
  }
}
