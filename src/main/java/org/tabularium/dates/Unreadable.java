package org.tabularium.dates;

/** Why a typed date gives no year. */
final class Unreadable extends RuntimeException {
  private static final String FORM = "could not be read";

  Unreadable(String cause) {
    super(cause, null, false, false);
  }

  static Unreadable form() {
    return new Unreadable(FORM);
  }

  /** Whether it was not understood at all, so that another way of reading it may do. */
  boolean isOfForm() {
    return FORM.equals(getMessage());
  }
}
