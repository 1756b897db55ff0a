package org.tabularium.dates;

import org.tabularium.dates.DateRange.Precision;

/**
 * One end of a date: a day, or a longer stretch such as a century.
 *
 * @param number the year, the first year of a decade, or the ordinal of a century or millennium
 * @param digits how many the number was written with
 * @param part the share of a decade, century or millennium that is meant
 * @param note what had to be assumed; empty where nothing was
 */
record Period(
    Unit unit, int number, int digits, int month, int day, Era era, Part part, String note) {
  private static final int LATEST_YEAR = 2100;

  enum Unit {
    DAY,
    MONTH,
    YEAR,
    DECADE,
    CENTURY,
    MILLENNIUM,
    /** The "18th" of "18th-19th century". */
    ORDINAL
  }

  enum Era {
    UNSTATED,
    CE,
    BCE,
    /** BCE, written with a minus sign. */
    NEGATIVE
  }

  /** The {@code index}th, from 0, of {@code count} equal shares. */
  record Part(int index, int count) {
    static final Part WHOLE = new Part(0, 1);
  }

  static Period of(Unit unit, String number, int month, int day) {
    return new Period(
        unit, Integer.parseInt(number), number.length(), month, day, Era.UNSTATED, Part.WHOLE, "");
  }

  Period in(Era era) {
    return new Period(unit, number, digits, month, day, era, part, note);
  }

  Period as(Unit unit, int number) {
    return new Period(unit, number, digits, month, day, era, part, note);
  }

  Period narrowedTo(Part part) {
    return new Period(unit, number, digits, month, day, era, part, note);
  }

  Period noting(String note) {
    return new Period(unit, number, digits, month, day, era, part, note);
  }

  boolean isBce() {
    return era == Era.BCE || era == Era.NEGATIVE;
  }

  boolean isVague() {
    return !part.equals(Part.WHOLE) && unit.compareTo(Unit.YEAR) > 0;
  }

  Precision precision() {
    return unit == Unit.DAY ? Precision.DAY : unit == Unit.MONTH ? Precision.MONTH : Precision.YEAR;
  }

  Day first() {
    int year = earliestYear() + years() * part.index() / part.count();
    return existing(year, precision() == Precision.YEAR ? 1 : month, unit == Unit.DAY ? day : 1);
  }

  Day last() {
    if (unit == Unit.DAY) {
      return first();
    }
    int year = earliestYear() + Math.max(1, years() * (part.index() + 1) / part.count()) - 1;
    return existing(year, unit == Unit.MONTH ? month : 12, 1).endOfMonth();
  }

  private int years() {
    return switch (unit) {
      case DECADE -> 10;
      case CENTURY -> 100;
      case MILLENNIUM -> 1000;
      case ORDINAL -> throw Unreadable.form();
      default -> 1;
    };
  }

  /** As museums count: the 18th century is 1700 to 1799, and the 7th BCE is 700 to 601. */
  private int earliestYear() {
    if (number == 0) {
      throw new Unreadable("names the year 0, which does not exist");
    }
    int year =
        switch (unit) {
          case CENTURY, MILLENNIUM -> (isBce() ? -number : number - 1) * years();
          default -> isBce() ? 1 - number - years() : number;
        };
    if (year > LATEST_YEAR || (unit == Unit.MILLENNIUM && year >= 2000)) {
      throw new Unreadable("lies in the future, or is in another calendar");
    }
    return year;
  }

  private static Day existing(int year, int month, int day) {
    return Day.of(year == 0 ? 1 : year, month, day)
        .orElseThrow(() -> new Unreadable("names a day that does not exist"));
  }
}
