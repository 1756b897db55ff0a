package org.tabularium.play;

/** How hard the computer tries against a person. */
public enum Level {
  /** Looks only at its own turn, and sometimes not at all. */
  EASY,
  MEDIUM,
  HARD;

  /** Levels are numbered from 1. */
  public static Level numbered(int number) {
    return values()[number - 1];
  }

  Budget budget() {
    return switch (this) {
      case EASY -> new Budget(1, 20_000, 0, 0.25, false);
      case MEDIUM -> new Budget(3, 50_000, 0, 0, true);
      case HARD -> Budget.of(1_500_000, 0);
    };
  }
}
