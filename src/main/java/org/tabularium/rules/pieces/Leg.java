package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.Action.Kind;
import org.tabularium.rules.Board;

/**
 * One thing that a player does by hand. A turn is one leg or several. Unused points are NOWHERE.
 */
record Leg(Kind kind, int from, int to, int taken) {

  static final Leg PASS = new Leg(Kind.PASS, NOWHERE, NOWHERE, NOWHERE);

  static Leg arrival(int from, int to) {
    return new Leg(from == NOWHERE ? Kind.PLACE : Kind.STEP, from, to, NOWHERE);
  }

  static Leg take(int victim) {
    return new Leg(Kind.TAKE, NOWHERE, NOWHERE, victim);
  }

  boolean captures() {
    return taken != NOWHERE;
  }

  Action on(Board board) {
    return new Action(
        kind,
        name(board, from),
        name(board, kind == Kind.TAKE ? taken : to),
        name(board, taken),
        kind == Kind.PASS
            ? "Pass"
            : captures() ? "Take the piece on " + board.name(taken) : "Leave the piece");
  }

  private static @Nullable String name(Board board, int point) {
    return point == NOWHERE ? null : board.name(point);
  }
}
