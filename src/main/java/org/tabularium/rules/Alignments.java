package org.tabularium.rules;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One side's lines of pieces: when one is made, and which pieces stand in one. */
final class Alignments {
  private final int side;
  private final boolean countWhilePlacing;

  /** For each point, the other points of each line through it. */
  private final int[][][] partners;

  Alignments(Board board, int side, SideSettings settings) {
    this.side = side;
    this.countWhilePlacing = settings.linesCountWhilePlacing;
    Set<Set<Integer>> lines = new LinkedHashSet<>();
    if (settings.lineLength > 0) {
      for (List<Integer> run : board.runs(settings.lineLength)) {
        if (Direction.allow(
            settings.lineDirections, board.point(run.get(0)), board.point(run.get(1)), 1)) {
          lines.add(new TreeSet<>(run));
        }
      }
    }
    this.partners = new int[board.size()][][];
    Arrays.setAll(
        partners,
        point ->
            lines.stream()
                .filter(line -> line.contains(point))
                .map(
                    line ->
                        line.stream()
                            .mapToInt(other -> other)
                            .filter(other -> other != point)
                            .toArray())
                .toArray(int[][]::new));
  }

  /** Whether a piece that is about to go from {@code from} to {@code to} will complete a line. */
  boolean madeBy(Position position, int from, int to) {
    if (from == Board.NOWHERE) {
      return countWhilePlacing && completes(position, to, from);
    }
    return position.isEmpty(to)
        && completes(position, to, position.height(from) == 1 ? from : Board.NOWHERE);
  }

  boolean includes(Position position, int point) {
    return completes(position, point, Board.NOWHERE);
  }

  boolean any(Position position) {
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      if (includes(position, at)) {
        return countWhilePlacing || position.inHand(side) == 0;
      }
    }
    return false;
  }

  int open(Position position) {
    int count = 0;
    for (int point = 0; point < partners.length; point++) {
      count += position.isEmpty(point) && includes(position, point) ? 1 : 0;
    }
    return count;
  }

  /** Writes into {@code victims} this side's pieces that a line may take, and returns how many. */
  int exposed(Position position, SideSettings.Protect protect, int[] victims) {
    int count = 0;
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      if (protect == SideSettings.Protect.NONE || !includes(position, at)) {
        victims[count++] = at;
      }
    }
    return count == 0 && protect == SideSettings.Protect.LINES_UNLESS_ALL
        ? exposed(position, SideSettings.Protect.NONE, victims)
        : count;
  }

  private boolean completes(Position position, int point, int vacated) {
    for (int[] others : partners[point]) {
      int held = 0;
      while (held < others.length
          && others[held] != vacated
          && position.holds(side, others[held])) {
        held++;
      }
      if (held == others.length) {
        return true;
      }
    }
    return false;
  }
}
