package org.tabularium.rules;

/**
 * How a game ended.
 *
 * @param winner the side, or {@link #DRAW}
 * @param ending the mechanism that ended it
 * @param side the side that the mechanism applied to
 * @param scored whether the numbers under the pieces decided it
 */
public record Outcome(int winner, Mechanism ending, int side, boolean scored) {
  public static final int DRAW = -1;
}
