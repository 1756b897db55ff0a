package org.tabularium.play;

/**
 * How hard the computer tries. Effort is counted in work, not time, so that a seed repeats a game.
 */
public enum Level {
  /** Looks only at its own turn, and sometimes not at all. */
  EASY(1, 20_000, 0.25),
  MEDIUM(3, 50_000, 0),
  HARD(40, 1_500_000, 0);

  final int depth;
  final long effort;
  final double chanceOfAnyMove;

  Level(int depth, long effort, double chanceOfAnyMove) {
    this.depth = depth;
    this.effort = effort;
    this.chanceOfAnyMove = chanceOfAnyMove;
  }

  /** Levels are numbered from 1. */
  public static Level numbered(int number) {
    return values()[number - 1];
  }
}
