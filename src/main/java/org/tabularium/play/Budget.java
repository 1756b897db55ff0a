package org.tabularium.play;

/**
 * What the computer may spend on one turn. Effort is counted in work, not time, so that a seed
 * repeats a game.
 *
 * @param effort ten for each position that is looked at, and one for each turn listed there
 * @param halvings each turn's effort is halved a random number of times, from none up to this
 * @param followsCaptures whether it looks past its depth, to the end of an exchange
 */
public record Budget(
    int depth, long effort, int halvings, double chanceOfAnyMove, boolean followsCaptures) {
  private static final int DEEPEST = 40;

  /** As deep as the effort reaches. */
  public static Budget of(long effort, int halvings) {
    return new Budget(DEEPEST, effort, halvings, 0, true);
  }
}
