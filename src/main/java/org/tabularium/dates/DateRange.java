package org.tabularium.dates;

import org.jspecify.annotations.Nullable;

/**
 * When the evidence dates from. An end is null where it is open or could not be read.
 *
 * @param text the date as it was typed
 */
public record DateRange(
    String text,
    @Nullable Day from,
    @Nullable Day to,
    @Nullable Precision precision,
    boolean approximate) {
  /** The smallest unit that the source really gives. */
  public enum Precision {
    YEAR,
    MONTH,
    DAY
  }

  public static DateRange unread(String text) {
    return new DateRange(text, null, null, null, false);
  }

  /** "1911", "12 February 1967", "c. 2592–2566 BCE", "1814 or later". */
  public String label() {
    if (precision == null) {
      return text;
    }
    String circa = approximate ? "c. " : "";
    if (from == null) {
      return to == null ? text : circa + to.label(precision) + " or earlier";
    }
    return circa
        + (to == null ? from.label(precision) + " or later" : between(from, to, precision));
  }

  private static String between(Day from, Day to, Precision precision) {
    String first = from.label(precision);
    String last = to.label(precision);
    if (first.equals(last)) {
      return first;
    }
    if (precision != Precision.YEAR) {
      return first + " – " + last;
    }
    return from.year() < 0 && to.year() > 0
        ? first + " – " + last + " CE"
        : Math.abs(from.year()) + "–" + last;
  }
}
