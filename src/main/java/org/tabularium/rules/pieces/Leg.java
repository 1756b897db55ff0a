package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.Board;
import org.tabularium.text.Words;

/** A {@linkplain Legs packed leg} as it was played, with all that it took. */
record Leg(int packed, List<Integer> victims) {
  static final Leg PASS = new Leg(Legs.PASS, List.of());

  int from() {
    return Legs.from(packed);
  }

  int to() {
    return Legs.to(packed);
  }

  boolean captures() {
    return !victims.isEmpty();
  }

  Action.Kind kind() {
    if (to() == NOWHERE) {
      return captures() ? Action.Kind.TAKE : Action.Kind.PASS;
    }
    return Legs.isHop(packed)
        ? Action.Kind.HOP
        : from() == NOWHERE ? Action.Kind.PLACE : Action.Kind.STEP;
  }

  /** Whether it takes the piece that it jumps or lands on, which notation writes with an x. */
  boolean strikes() {
    return victims.contains(to()) || (Legs.isHop(packed) && Legs.taken(packed) != NOWHERE);
  }

  /** The victims that notation names, each after a colon. */
  List<Integer> named() {
    return victims.stream()
        .filter(point -> point != to() && !(Legs.isHop(packed) && point == Legs.taken(packed)))
        .toList();
  }

  Action on(Board board) {
    int first = captures() ? victims.get(0) : NOWHERE;
    String taken = Words.series(victims.stream().map(board::name).toList(), "and");
    return new Action(
        kind(),
        name(board, from()),
        name(board, kind() == Action.Kind.TAKE ? first : to()),
        name(board, first),
        kind() == Action.Kind.PASS
            ? "Pass"
            : captures()
                ? "Take the "
                    + (victims.size() == 1 ? "piece" : "pieces")
                    + " on "
                    + taken
                    + manner(board)
                : "Leave the piece");
  }

  /** Whether it takes a row, which it names by the nearest piece. */
  boolean choosesRow() {
    return kind() == Action.Kind.STEP && Legs.taken(packed) != NOWHERE;
  }

  private String manner(Board board) {
    if (!choosesRow()) {
      return "";
    }
    int nearest = Legs.taken(packed);
    return distance(board, nearest, to()) < distance(board, nearest, from())
        ? ", by approach"
        : ", by withdrawal";
  }

  private static double distance(Board board, int one, int other) {
    return Math.hypot(
        board.point(one).x() - board.point(other).x(),
        board.point(one).y() - board.point(other).y());
  }

  private static @Nullable String name(Board board, int point) {
    return point == NOWHERE ? null : board.name(point);
  }
}
