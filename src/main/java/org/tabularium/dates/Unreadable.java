package org.tabularium.dates;

/** Why a typed date gives no year. */
final class Unreadable extends RuntimeException {
  Unreadable(String cause) {
    super(cause, null, false, false);
  }

  static Unreadable form() {
    return new Unreadable("could not be read");
  }
}
