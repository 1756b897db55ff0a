package org.tabularium;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

/** Something outside the checkout that a test needs. */
public final class Requirement {
  private Requirement() {}

  /** Skips the test with a visible reason, or fails it under {@code -DrequireAll}. */
  public static void need(boolean present, String what) {
    if (present) {
      return;
    }
    if (Boolean.getBoolean("requireAll")) {
      throw new AssertionError("This run requires " + what);
    }
    System.err.println("SKIPPED: this test needs " + what);
    assumeTrue(false, "needs " + what);
  }
}
