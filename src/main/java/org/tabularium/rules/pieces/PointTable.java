package org.tabularium.rules.pieces;

import java.util.Arrays;
import java.util.Set;
import org.tabularium.rules.Board;

/** A set of points for each point of a board. Filled in once. */
final class PointTable {
  /** A test of an ordered pair of points. */
  interface Pairs {
    boolean include(int from, int to);
  }

  private final int words;
  private final long[] sets;

  PointTable(Board board) {
    this.words = Bits.words(board.size());
    this.sets = new long[board.size() * words];
  }

  static PointTable of(Board board, Pairs pairs) {
    var table = new PointTable(board);
    for (int from = 0; from < board.size(); from++) {
      for (int to = 0; to < board.size(); to++) {
        if (from != to && pairs.include(from, to)) {
          table.add(from, to);
        }
      }
    }
    return table;
  }

  /** Along the lines, or on squares, side by side. */
  static PointTable neighbours(Stated stated) {
    Board board = stated.board;
    Pairs heading = stated.heading(Set.of(board.squares() ? Direction.ORTHOGONAL : Direction.ANY));
    var table = new PointTable(board);
    board.runs(2).stream()
        .filter(run -> heading.include(run.get(0), run.get(1)))
        .forEach(run -> table.add(run.get(0), run.get(1)));
    return table;
  }

  void add(int from, int to) {
    sets[from * words + (to >>> 6)] |= 1L << to;
  }

  long at(int from, int word) {
    return sets[from * words + word];
  }

  boolean has(int from, int to) {
    return (at(from, to >>> 6) >>> to & 1) != 0;
  }

  boolean isEmpty() {
    return Arrays.stream(sets).allMatch(bits -> bits == 0);
  }
}
