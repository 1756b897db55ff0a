package org.tabularium.rules;

/**
 * A player, and the words for its pieces.
 *
 * @param forward 1 for the side that sits at the bottom, -1 for the side at the top
 */
public record Side(String id, String name, String piece, String pieces, int forward) {
  public static final int MOST_SIDES = 6;
  public static final int MOST_PIECES = 120;

  /** "1 tiger", "2 tigers". */
  public String count(int number) {
    return number + " " + (number == 1 ? piece : pieces);
  }
}
