package org.tabularium.rules.pieces;

import java.util.Collection;
import java.util.List;
import java.util.function.IntPredicate;
import org.tabularium.rules.Side;
import org.tabularium.text.Node;

/** A piece that arrives on certain points becomes another kind. */
record Promotion(int to, IntPredicate on, boolean duringChain, int limit, boolean otherwiseLost) {
  static Promotion read(Stated stated, Node value) {
    IntPredicate farRow =
        among(stated, stated.pointSets().read("far-row", value, stated.player.forward()));
    if (!value.isMapping()) {
      return new Promotion(
          stated.kindNamed(value.text(), value), farRow, false, Side.MOST_PIECES, false);
    }
    Node to = value.only("to", "at", "during-chain", "limit", "otherwise").get("to");
    return new Promotion(
        stated.kindNamed(to.text(), to),
        value.find("at").map(on -> among(stated, stated.points(on))).orElse(farRow),
        value.find("during-chain").map(Node::flag).orElse(false),
        value.find("limit").map(most -> most.integer(1, Side.MOST_PIECES)).orElse(Side.MOST_PIECES),
        value
            .find("otherwise")
            .map(fate -> fate.oneOf("value", List.of("stays", "lost")).equals("lost"))
            .orElse(false));
  }

  private static IntPredicate among(Stated stated, Collection<Integer> points) {
    long[] set = Bits.of(stated.board, points);
    return point -> Bits.has(set, point);
  }

  /** Says whether this is the rule for the point, whatever becomes of the piece. */
  boolean apply(Position position, int side, int at, boolean turnEnds) {
    if (!on.test(at)) {
      return false;
    }
    boolean hasRoom = position.count(side, to) < limit;
    if (hasRoom && (turnEnds || duringChain)) {
      position.change(side, at, to);
    } else if (turnEnds && otherwiseLost) {
      position.lift(side, at);
    }
    return true;
  }
}
