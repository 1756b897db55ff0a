package org.tabularium.rules;

import static org.tabularium.rules.Board.NOWHERE;

/**
 * One thing that a player does by hand. A turn is one leg or several. Unused points are NOWHERE.
 */
public record Leg(Kind kind, int from, int to, int taken) {
  /** {@code TAKE} is the removal of a piece that a new line has earned. */
  public enum Kind {
    PASS,
    PLACE,
    STEP,
    HOP,
    TAKE
  }

  static final Leg PASS = new Leg(Kind.PASS, NOWHERE, NOWHERE, NOWHERE);

  static Leg arrival(int from, int to) {
    return new Leg(from == NOWHERE ? Kind.PLACE : Kind.STEP, from, to, NOWHERE);
  }

  static Leg take(int victim) {
    return new Leg(Kind.TAKE, NOWHERE, NOWHERE, victim);
  }

  public boolean captures() {
    return taken != NOWHERE;
  }

  /** The point that a player chooses to make this leg. */
  public int target() {
    return kind == Kind.TAKE ? taken : to;
  }
}
