package org.tabularium.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a game's states are written, drawn and put into words. */
public interface Display {
  /** In the form of {@link PositionText}. */
  String write(State state);

  State read(String text, int toMove);

  /** By side, and then by point. */
  List<Pile> piles(State state);

  /** Null where a side's pieces all look alike. */
  default @Nullable Figure figure(Pile pile) {
    return null;
  }

  /** The squares to shade, where play keeps to one colour of a chequered board. */
  default List<Integer> darkSquares() {
    return List.of();
  }

  default List<Tray> trays(State state) {
    return List.of();
  }

  Markings markings();

  /** The side that a point belongs to, where the board is divided, or -1. */
  default int owner(int point) {
    return -1;
  }

  /** What can be thrown, in the order of the turns where a throw is due. */
  default List<Throw> possibleThrows() {
    return List.of();
  }

  /** "People: 12 men, 3 in hand". */
  String tally(State state, int side);

  /** What a side has scored, in a game that counts. */
  int score(State state, int side);

  /** An outcome in words that fit every game that ends so. */
  String describe(Outcome outcome);

  /** "Win for People: Tigers cannot move." */
  String describe(Outcome outcome, State end);
}
