package org.tabularium.rules.track;

/** One piece's move, or one pile's, packed into a long. */
final class Step {
  /** The whole pile goes. */
  static final long CARRIES = 1L << 32;

  static final long BACKWARD = 1L << 33;

  /** The piece is put back, at the cost of this turn and the next. */
  static final long GIVES_UP = 1L << 34;

  /** It is never forced. */
  static final long OPTIONAL = 1L << 35;

  /** It bears off with more than it needs. */
  static final long OVERSHOOTS = 1L << 36;

  static final long PASS = -1;

  private Step() {}

  static long of(int from, int to, int distance) {
    return from | to << 8 | distance << 16;
  }

  /** The step, with the slots of the pool that pay for it. */
  static long paid(long step, int slots) {
    return step | (long) slots << 22;
  }

  static int from(long step) {
    return (int) step & 0xFF;
  }

  static int to(long step) {
    return (int) step >>> 8 & 0xFF;
  }

  /** What it costs of the throw. */
  static int distance(long step) {
    return (int) step >>> 16 & Pool.MASK;
  }

  static int slots(long step) {
    return (int) step >>> 22;
  }

  static boolean is(long step, long flag) {
    return (step & flag) != 0;
  }
}
