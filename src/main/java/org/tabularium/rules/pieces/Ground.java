package org.tabularium.rules.pieces;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;

/** Where a piece may end a move, and in which directions it goes without capturing. */
final class Ground {
  private final Stated stated;
  private final Set<Integer> barred;
  private final long[] closed;
  private final PointTable.Pairs quietHeading;

  /** The points that are entered only from next to an enemy, and who is next to whom. */
  private final long[] guarded;

  private final @Nullable PointTable neighbours;

  Ground(Stated stated) {
    this.stated = stated;
    this.barred = new HashSet<>(stated.points(Mechanism.BARRED));
    barred.addAll(stated.points(Mechanism.IMPASSABLE));
    this.closed = Bits.of(stated.board, barred);
    this.guarded = Bits.of(stated.board, stated.points(Mechanism.FROM_CONTACT));
    this.neighbours = stated.has(Mechanism.FROM_CONTACT) ? PointTable.neighbours(stated) : null;
    this.quietHeading = stated.heading(Mechanism.MOVE_DIRECTIONS);
  }

  boolean bars(int point) {
    return Bits.has(closed, point);
  }

  /** One word of the points that are closed to a piece because it touches no enemy. */
  long closedFrom(Position position, int from, int word) {
    if (neighbours == null) {
      return 0;
    }
    for (int each = 0; each < position.words(); each++) {
      if ((neighbours.at(from, each) & position.mask(1 - stated.side, each)) != 0) {
        return 0;
      }
    }
    return guarded[word];
  }

  boolean bars(Position position, int from, int to) {
    return bars(to) || (closedFrom(position, from, to >>> 6) >>> to & 1) != 0;
  }

  Set<Integer> barred() {
    return Collections.unmodifiableSet(barred);
  }

  /** From each point, where a piece may end if it captures nothing there. */
  PointTable quiet() {
    return table(quietHeading);
  }

  PointTable table(PointTable.Pairs heading) {
    return PointTable.of(stated.board, (from, to) -> !bars(to) && heading.include(from, to));
  }

  @Nullable Objection againstEntering(Position position, int from, int to) {
    return !bars(to) && bars(position, from, to)
        ? stated.objection(
            Mechanism.FROM_CONTACT,
            "only a piece that is next to an enemy may enter " + stated.board.name(to))
        : againstEntering(to);
  }

  @Nullable Objection againstEntering(int to) {
    return barred.contains(to)
        ? stated.objection(
            stated.points(Mechanism.BARRED).contains(to) ? Mechanism.BARRED : Mechanism.IMPASSABLE,
            stated.subject() + " may not enter " + stated.board.name(to))
        : null;
  }

  @Nullable Objection againstQuietMove(int from, int to) {
    return quietHeading.include(from, to)
        ? null
        : stated.objection(
            Mechanism.MOVE_DIRECTIONS, stated.subject() + " goes that way only to capture");
  }
}
