package org.tabularium.rules.pieces;

import java.util.Arrays;
import org.tabularium.rules.Mechanism;

/** A side wins when its pieces cut every enemy off from certain points. */
final class Encirclement {
  private final int side;
  private final long[] outside;
  private final PointTable neighbours;

  /** Threads share the rules, and a search must not allocate. */
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<long[]> scratch;

  Encirclement(Stated stated) {
    this.side = stated.side;
    this.outside = Bits.of(stated.board, stated.points(Mechanism.ENCIRCLE));
    this.neighbours = PointTable.neighbours(stated);
    int words = outside.length;
    this.scratch = ThreadLocal.withInitial(() -> new long[words]);
  }

  boolean isClosed(Position position) {
    if (position.inHand(1 - side) > 0 || position.onBoard(1 - side) == 0) {
      return false;
    }
    long[] seen = scratch.get();
    Arrays.fill(seen, 0);
    for (int at = position.next(1 - side, 0); at >= 0; at = position.next(1 - side, at + 1)) {
      if (!Bits.has(seen, at) && leadsOut(position, at, seen)) {
        return false;
      }
    }
    return true;
  }

  private boolean leadsOut(Position position, int at, long[] seen) {
    if (Bits.has(outside, at)) {
      return true;
    }
    Bits.add(seen, at);
    for (int word = 0; word < seen.length; word++) {
      long open = neighbours.at(at, word) & ~position.mask(side, word);
      while ((open & ~seen[word]) != 0) {
        if (leadsOut(position, Bits.first(open & ~seen[word], word), seen)) {
          return true;
        }
      }
    }
    return false;
  }
}
