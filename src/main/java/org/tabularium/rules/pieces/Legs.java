package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

/**
 * A leg is one thing that a player does by hand, packed into an int: where a piece starts, where it
 * goes, and the piece that the player chose to take. Unused points are NOWHERE.
 */
final class Legs {
  static final int BITS = 10;
  static final int PASS = of(NOWHERE, NOWHERE, NOWHERE);
  private static final int HOP = 1 << (3 * BITS);

  private Legs() {}

  static int of(int from, int to, int taken) {
    return from | to << BITS | taken << (2 * BITS);
  }

  static int arrival(int from, int to) {
    return of(from, to, NOWHERE);
  }

  static int hop(int from, int to, int taken) {
    return of(from, to, taken) | HOP;
  }

  static int take(int victim) {
    return of(NOWHERE, NOWHERE, victim);
  }

  static int from(int leg) {
    return leg & NOWHERE;
  }

  static int to(int leg) {
    return leg >>> BITS & NOWHERE;
  }

  static int taken(int leg) {
    return leg >>> (2 * BITS) & NOWHERE;
  }

  static boolean isHop(int leg) {
    return (leg & HOP) != 0;
  }

  /** Whether it takes a piece off, and moves none. */
  static boolean isTake(int leg) {
    return to(leg) == NOWHERE && taken(leg) != NOWHERE;
  }
}
