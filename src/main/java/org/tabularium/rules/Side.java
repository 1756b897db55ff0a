package org.tabularium.rules;

/**
 * One of the two players, and the words for its pieces.
 *
 * @param forward 1 for the side that sits at the bottom, -1 for the side at the top
 */
public record Side(String id, String name, String piece, String pieces, int forward) {
  /** "1 tiger", "2 tigers". */
  public String count(int number) {
    return number + " " + (number == 1 ? piece : pieces);
  }
}
