package org.tabularium.rules.sowing;

import java.util.List;

/** The two ways round. A route is written as it runs anticlockwise. */
enum Direction {
  ANTICLOCKWISE("acw"),
  CLOCKWISE("cw");

  static final List<Direction> BOTH = List.of(values());

  /** In a move's notation. */
  final String letters;

  Direction(String letters) {
    this.letters = letters;
  }

  Direction reversed() {
    return this == CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
  }
}
