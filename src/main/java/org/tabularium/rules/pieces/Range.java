package org.tabularium.rules.pieces;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/** The limits that the long form of a slide or leap may set: its directions, start and end. */
record Range(PointTable.Pairs heading, Set<Integer> from, Set<Integer> to) {
  /** {@code directions} is null for any. */
  static Range read(Stated stated, Node value, @Nullable Node directions) {
    PointTable.Pairs general = stated.heading(Mechanism.DIRECTIONS);
    PointTable.Pairs own =
        stated.heading(
            directions == null
                ? Set.of(Direction.ANY)
                : Stated.choices(directions, Direction.class));
    return new Range(
        (from, to) -> own.include(from, to) && general.include(from, to),
        points(stated, value, "from"),
        points(stated, value, "to"));
  }

  private static Set<Integer> points(Stated stated, Node value, String key) {
    return (value.isMapping() ? value.find(key) : Optional.<Node>empty())
        .map(stated::points)
        .orElseGet(stated::everywhere);
  }

  /** Which limit a move breaks, as in "from a1", or null where it keeps to them all. */
  @Nullable String broken(Board board, int start, int end) {
    if (!heading.include(start, end)) {
      return "in that direction";
    }
    if (!from.contains(start)) {
      return "from " + board.name(start);
    }
    return to.contains(end) ? null : "to " + board.name(end);
  }
}
