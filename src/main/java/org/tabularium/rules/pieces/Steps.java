package org.tabularium.rules.pieces;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tabularium.rules.Board;

/** Moves of one side's piece to a neighbouring point, or anywhere once it may fly. */
final class Steps {
  private final int side;
  private final SideSettings settings;
  private final int[][] neighbours;
  private final int[] everywhere;
  private final int[] entrances;

  Steps(Board board, int side, SideSettings settings) {
    this.side = side;
    this.settings = settings;
    this.everywhere = IntStream.range(0, board.size()).toArray();
    this.entrances =
        settings.placesOn.isEmpty()
            ? everywhere
            : settings.placesOn.stream().mapToInt(point -> point).sorted().toArray();
    List<List<Integer>> allowed =
        board.runs(2).stream()
            .filter(
                run -> {
                  Board.Point from = board.point(run.get(0));
                  Board.Point to = board.point(run.get(1));
                  int forward = settings.side.forward();
                  return Direction.allow(settings.steps, from, to, forward)
                      && Direction.allow(settings.directions, from, to, forward);
                })
            .toList();
    this.neighbours = new int[board.size()][];
    Arrays.setAll(
        neighbours,
        from ->
            allowed.stream()
                .filter(run -> run.get(0) == from)
                .mapToInt(run -> run.get(1))
                .sorted()
                .toArray());
  }

  /** The points on which a piece from the hand may be placed, where they are empty. */
  int[] entrances() {
    return entrances;
  }

  boolean flies(Position position) {
    return position.remaining(side) <= settings.fliesWithAtMost;
  }

  /** The points to try from {@code from}; {@link #mayEnter} says which of them are open. */
  int[] reach(int from, boolean flying) {
    return flying ? everywhere : neighbours[from];
  }

  boolean mayEnter(Position position, int from, int to) {
    return position.isEmpty(to) || (settings.stacks && to != from && position.holds(side, to));
  }

  boolean reaches(int from, int to, boolean flying) {
    return Arrays.binarySearch(reach(from, flying), to) >= 0;
  }

  boolean any(Position position, int from) {
    for (int to : reach(from, flies(position))) {
      if (mayEnter(position, from, to)) {
        return true;
      }
    }
    return false;
  }
}
