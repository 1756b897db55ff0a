package org.tabularium.rules;

import java.util.List;

/**
 * One way for the lots to fall.
 *
 * @param move how it is written
 * @param text what it is worth, as in "3" or "6 and 1"
 * @param odds as in "4 in 16"
 */
public record Throw(String move, String text, List<Face> faces, String odds, double probability) {
  /** A stick, die or other lot, and the number that it shows. */
  public record Face(String lot, int shows) {}
}
