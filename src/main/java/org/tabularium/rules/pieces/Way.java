package org.tabularium.rules.pieces;

/** A way for a piece to go straight from one point to another, over nothing that matters. */
interface Way {
  /** One word of the points that a piece can arrive at, whatever stands on them. */
  long reach(Position position, int from, int word);

  /** The lines along which it is stopped by the first piece. None where it is never stopped. */
  default int[][] rays(int from) {
    return new int[0][];
  }

  /** Whether a move that this way does not allow was probably meant as one of its own. */
  boolean resembles(int from, int to);

  /** Why a point is out of its reach. */
  Objection against(Position position, int from, int to);

  /** An objection that cites this way's clause. */
  Objection because(String why);

  /** "step", "leap". */
  String noun();
}
