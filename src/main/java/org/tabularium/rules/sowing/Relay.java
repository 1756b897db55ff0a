package org.tabularium.rules.sowing;

import static org.tabularium.rules.Board.NOWHERE;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.statement.Statement;
import org.tabularium.text.Node;

/** The rule that sowing goes on, with the seeds of the last hole or of the next. */
record Relay(Place from, @Nullable Condition condition) {
  private enum From {
    LAST,
    NEXT
  }

  static Relay read(Holes holes, Statement statement) {
    Node node = statement.value();
    From from = (node.isMapping() ? node.get("from") : node).choice(From.class);
    return new Relay(
        from == From.LAST ? Place.HOLE : Place.NEXT,
        node.isMapping() ? new Condition(holes, statement, node, "from") : null);
  }

  /** The hole to lift after a last seed has fallen in this one, or NOWHERE. */
  int after(SowingState state, Route route, int hole) {
    int lifted = route.at(from, hole);
    return state.free(lifted) > (from == Place.HOLE ? 1 : 0)
            && (condition == null || condition.isMet(state, route, hole))
        ? lifted
        : NOWHERE;
  }
}
