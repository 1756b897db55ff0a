package org.tabularium.catalogue.json;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.DateRange;
import org.tabularium.dates.Dates;
import org.tabularium.dates.Day;
import org.tabularium.text.Words;

/** A record's date: the text as typed, and what was made of it. */
@Schema(name = "When")
public record DateJson(
    String text,
    @Nullable Integer fromYear,
    @Nullable Integer toYear,
    @Nullable String from,
    @Nullable String to,
    @Nullable String precision,
    boolean approximate) {
  public static DateJson of(DateRange date) {
    Optional<Day> from = Optional.ofNullable(date.from());
    Optional<Day> to = Optional.ofNullable(date.to());
    return new DateJson(
        date.text(),
        from.map(Day::year).orElse(null),
        to.map(Day::year).orElse(null),
        from.map(Day::numeric).orElse(null),
        to.map(Day::numeric).orElse(null),
        date.precision() == null ? null : Words.key(date.precision()),
        date.approximate());
  }

  /** The days are taken as given, since they may rest on more than the text: on a title, say. */
  static void read(Members date, DateOrder order, Evidence evidence) {
    Day from = day(date, "from", 1, 1);
    Day to = day(date, "to", 12, 31);
    String text = date.text("text");
    if (from == null && to == null) {
      Optional.ofNullable(text).ifPresent(typed -> evidence.readDate(typed, order));
      return;
    }
    if (from != null && to != null && from.compareTo(to) > 0) {
      throw date.fault("from", "is later than date.to");
    }
    if (text != null && !fits(Dates.read(text, order).range(), from, to)) {
      throw date.fault(
          "text",
          "disagrees with the days or years beside it; leave those out to have the text read");
    }
    String precision =
        requireNonNullElse(date.text("precision"), date.text("from") == null ? "year" : "day");
    var read =
        new DateRange(
            "",
            from,
            to,
            Stream.of(DateRange.Precision.values())
                .filter(known -> Words.key(known).equals(precision))
                .findFirst()
                .orElseThrow(() -> date.fault("precision", "must be year, month or day")),
            date.flag("approximate"));
    evidence.date =
        new DateRange(
            requireNonNullElse(text, read.label()), from, to, read.precision(), read.approximate());
  }

  private static boolean fits(DateRange typed, @Nullable Day from, @Nullable Day to) {
    return (typed.from() == null || to == null || typed.from().compareTo(to) <= 0)
        && (typed.to() == null || from == null || from.compareTo(typed.to()) <= 0);
  }

  /** From {@code from}, or else from {@code fromYear} with this month and day. */
  private static @Nullable Day day(Members date, String name, int month, int day) {
    String year = date.text(name + "Year");
    String text =
        Optional.ofNullable(date.text(name))
            .orElse(year == null ? null : year + "-" + month + "-" + day);
    if (text == null) {
      return null;
    }
    Matcher parts = Pattern.compile("(-?\\d{1,5})-(\\d\\d?)-(\\d\\d?)").matcher(text);
    Day read =
        Optional.of(parts)
            .filter(Matcher::matches)
            .flatMap(
                found ->
                    Day.of(
                        Integer.parseInt(found.group(1)),
                        Integer.parseInt(found.group(2)),
                        Integer.parseInt(found.group(3))))
            .orElseThrow(
                () ->
                    date.fault(
                        name, "must be a day such as 1911-12-31, not " + Words.quoted(text)));
    if (year != null && !year.equals(String.valueOf(read.year()))) {
      throw date.fault(name + "Year", "disagrees with date." + name);
    }
    return read;
  }
}
