package org.tabularium.dates;

import java.time.Month;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** A day of a historical year: -2592 is 2592 BCE, and there is no year 0. */
public record Day(int year, int month, int day) implements Comparable<Day> {
  private static final Comparator<Day> ORDER =
      Comparator.comparingInt(Day::year).thenComparingInt(Day::month).thenComparingInt(Day::day);

  public static Optional<Day> of(int year, int month, int day) {
    boolean exists =
        year != 0 && month >= 1 && month <= 12 && day >= 1 && day <= lengthOfMonth(year, month);
    return exists ? Optional.of(new Day(year, month, day)) : Optional.empty();
  }

  private static int lengthOfMonth(int year, int month) {
    return YearMonth.of(year < 0 ? year + 1 : year, month).lengthOfMonth();
  }

  public Day endOfMonth() {
    return new Day(year, month, lengthOfMonth(year, month));
  }

  public static String yearLabel(int year) {
    return Math.abs(year) + (year < 0 ? " BCE" : "");
  }

  /** A number that sorts as the days do. */
  public int ordinal() {
    return year * 10_000 + month * 100 + day;
  }

  /** "1967-02-12", or "-2592-01-01" for a year BCE. */
  public String numeric() {
    return String.format(
        Locale.ROOT, "%s%04d-%02d-%02d", year < 0 ? "-" : "", Math.abs(year), month, day);
  }

  String label(DateRange.Precision precision) {
    String years = yearLabel(year);
    String monthName = Month.of(month).getDisplayName(TextStyle.FULL, Locale.ENGLISH);
    return switch (precision) {
      case DAY -> day + " " + monthName + " " + years;
      case MONTH -> monthName + " " + years;
      case YEAR -> years;
    };
  }

  @Override
  public int compareTo(Day other) {
    return ORDER.compare(this, other);
  }
}
