package org.tabularium.ingest;

import java.time.Month;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.catalogue.DateRange;
import org.tabularium.catalogue.DateRange.Precision;
import org.tabularium.catalogue.Day;
import org.tabularium.catalogue.Evidence;
import org.tabularium.text.Words;

/** Reads typed dates. One that cannot be read is kept as typed, with a note, and gives no year. */
final class Dates {
  private static final String DAY = "(\\d{4})-(\\d{2})-(\\d{2})\\s*(BCE?)?";
  private static final Pattern DAYS = Pattern.compile(DAY + "(?:\\s*[-–]\\s*" + DAY + ")?");
  private static final Pattern YEAR = Pattern.compile("\\d{4}");
  private static final Pattern WRITTEN = Pattern.compile("(\\d{1,2}) ([A-Za-z]+) (\\d{4})");

  private Dates() {}

  static void readInto(Evidence evidence, String typed) {
    String text = Words.squeeze(typed);
    Optional<DateRange> date = read(text);
    evidence.date = date.orElse(DateRange.unread(text));
    if (date.isEmpty()) {
      note(
          evidence,
          "The date "
              + Words.quoted(text)
              + " could not be read. It is kept as typed, and gives no year.");
    }
  }

  /** Narrows a record's date to the day that its title names, where the two agree. */
  static void refineFromTitle(Evidence evidence, String written) {
    DateRange titled = read(written).orElse(null);
    DateRange stated = evidence.date;
    if (titled == null
        || titled.from() == null
        || (stated != null && stated.precision() == Precision.DAY)) {
      return;
    }
    Day day = titled.from();
    if (stated == null
        || (stated.from() != null
            && stated.to() != null
            && stated.from().compareTo(day) <= 0
            && day.compareTo(stated.to()) <= 0)) {
      evidence.date =
          new DateRange(stated == null ? written : stated.text(), day, day, Precision.DAY, false);
      note(
          evidence,
          (stated == null
                  ? "The item has no Date field"
                  : "The Date field gives only " + stated.text())
              + ". The day is taken from the title.");
    } else {
      note(
          evidence,
          "The title names " + titled.label() + ", which the Date field does not bear out.");
    }
  }

  private static void note(Evidence evidence, String note) {
    evidence.dataNotes = Stream.concat(evidence.dataNotes.stream(), Stream.of(note)).toList();
  }

  private static Optional<DateRange> read(String text) {
    if (YEAR.matcher(text).matches()) {
      int year = Integer.parseInt(text);
      return range(text, Day.of(year, 1, 1), Day.of(year, 12, 31));
    }
    Matcher days = DAYS.matcher(text);
    if (days.matches()) {
      return range(text, day(days, 1), day(days, days.group(5) == null ? 1 : 5));
    }
    Matcher written = WRITTEN.matcher(text);
    if (written.matches()) {
      Optional<Day> day =
          Stream.of(Month.values())
              .filter(month -> month.name().equalsIgnoreCase(written.group(2)))
              .findFirst()
              .flatMap(
                  month ->
                      Day.of(
                          Integer.parseInt(written.group(3)),
                          month.getValue(),
                          Integer.parseInt(written.group(1))));
      return range(text, day, day);
    }
    return Optional.empty();
  }

  private static Optional<Day> day(Matcher days, int group) {
    int year = Integer.parseInt(days.group(group)) * (days.group(group + 3) == null ? 1 : -1);
    return Day.of(
        year, Integer.parseInt(days.group(group + 1)), Integer.parseInt(days.group(group + 2)));
  }

  private static Optional<DateRange> range(String text, Optional<Day> first, Optional<Day> last) {
    return first.flatMap(
        from ->
            last.filter(to -> from.compareTo(to) <= 0)
                .map(to -> new DateRange(text, from, to, precision(from, to), false)));
  }

  /** The DLP pads a span of years out to days: from 1 January, to 1 January or 31 December. */
  private static Precision precision(Day from, Day to) {
    boolean fromNewYear = from.month() == 1 && from.day() == 1;
    boolean toYearsEdge =
        (to.month() == 12 && to.day() == 31)
            || (to.month() == 1 && to.day() == 1 && to.year() > from.year());
    return fromNewYear && toYearsEdge ? Precision.YEAR : Precision.DAY;
  }
}
