package org.tabularium.rules.track;

import java.util.List;
import java.util.stream.IntStream;
import org.tabularium.text.Node;

/**
 * Throws that only settle who begins.
 *
 * @param value the throw that begins the game, or 0 where the highest of a round does
 * @param step what the side that begins does with that throw
 */
record Opening(int first, int value, long step) {
  /**
   * A state's {@code opening} at the start. The highest throw so far, and whose it is, go above.
   */
  static final int DUE = 1;

  private static final int TIED = 7;

  static Opening read(Node node, Runner first, Lots lots) {
    if (!node.isMapping()) {
      node.oneOf("value", List.of("highest"));
      if (IntStream.range(0, lots.size()).map(thrown -> total(lots.pool(thrown))).distinct().count()
          < 2) {
        throw node.mistake("every throw is worth the same, so none would ever be the highest");
      }
      return new Opening(first.side(), 0, Step.PASS);
    }
    node.only("throw", "moves");
    List<Integer> single =
        IntStream.range(0, lots.size())
            .mapToObj(lots::pool)
            .filter(pool -> Pool.size(pool) == 1)
            .map(Long::intValue)
            .toList();
    int value = node.get("throw").integer(1, Pool.HIGHEST_VALUE);
    Lots.among(node.get("throw"), single);
    List<Integer> from = first.track().named(node.get("moves").text(), node.get("moves"));
    long[] steps = from.isEmpty() ? new long[0] : first.reach().steps(value, false)[from.get(0)];
    if (steps.length == 0) {
      throw node.get("moves").mistake("the first side cannot move from there with a " + value);
    }
    return new Opening(first.side(), value, Step.paid(steps[0], 1));
  }

  /** Notes a throw. Returns whether it is also the game's first, which {@link #step} must use. */
  boolean note(TrackState state, long pool, int sides) {
    int side = state.toMove;
    state.toMove = (side + 1) % sides;
    if (value > 0) {
      if (isMoveOf(pool)) {
        state.opening = 0;
        state.toMove = first;
      }
      return isMoveOf(pool);
    }
    int best = state.opening >> 4;
    int own = total(pool) + 1;
    int leader = own > best ? side : own == best ? TIED : state.opening >> 1 & TIED;
    state.opening = Math.max(best, own) << 4 | leader << 1 | DUE;
    if (state.toMove == first) {
      state.opening = leader == TIED ? DUE : 0;
      state.toMove = leader == TIED ? first : leader;
    }
    return false;
  }

  boolean isMoveOf(long pool) {
    return value > 0 && pool == value;
  }

  private static int total(long pool) {
    return Pool.sum(pool, (1 << Pool.size(pool)) - 1);
  }
}
