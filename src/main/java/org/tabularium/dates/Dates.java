package org.tabularium.dates;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateRange.Precision;
import org.tabularium.text.Words;

/** Reads typed dates. One that cannot be read is kept as typed, with a note, and gives no year. */
public final class Dates {
  private static final Pattern ERA_LAST = Pattern.compile("(?i)[^;|bae]*[;|].*b\\.?c.*");
  private static final int LONGEST = 300;
  private static final Pattern UNDATED =
      Pattern.compile(
          "(?i)\\[?(?:n\\.? ?d\\.?|s\\.? ?d\\.?|n/a|undated|no date|(?:date )?unknown|[-–—?]+)]?");

  /** {@code note} says what was assumed, or why there is no year. */
  public record Reading(DateRange range, @Nullable String note) {}

  private Dates() {}

  public static Reading read(String typed, DateOrder order) {
    String text = Words.squeeze(typed);
    if (UNDATED.matcher(text).matches()) {
      return new Reading(DateRange.unread(text), null);
    }
    String subject = "The date " + Words.quoted(text) + " ";
    try {
      if (text.length() > LONGEST) {
        throw Unreadable.form();
      }
      Set<String> notes = new LinkedHashSet<>();
      DateRange range = span(text, order, notes);
      return new Reading(
          range, notes.isEmpty() ? null : subject + String.join(", and ", notes) + ".");
    } catch (Unreadable e) {
      if (text.length() <= LONGEST && DateWords.inEnglish(text).matches("\\[? ?undated ?]?")) {
        return new Reading(DateRange.unread(text), null);
      }
      return new Reading(
          DateRange.unread(text),
          subject + e.getMessage() + ". It is kept as typed, and gives no year.");
    }
  }

  /** A date with what an Era or Period column says of it, where that bears on its years. */
  public static String inEra(String date, String era) {
    String english = era.length() > LONGEST ? "" : DateWords.inEnglish(Words.squeeze(era));
    if (date.length() > LONGEST
        || DateWords.inEnglish(date).matches("(?is)-.*|.*(?<![a-z])(?:b\\.?c|a\\.?d|ce\\b).*")) {
      return date;
    }
    if (english.matches("(?i)b\\.?c\\.?(?:e\\.?)?")) {
      return date + " BCE";
    }
    boolean bears =
        english.matches("(?i)(?:a\\.?h|s\\.?h|b\\.?[ep]|v\\.?s|h)\\.?|hijr.*")
            || DateWords.remarks("before-common-era").matcher(english).find();
    return bears ? date + " (" + Words.squeeze(era) + ")" : date;
  }

  /** Museums list a date for each part of an object. The record's range takes in them all. */
  private static DateRange span(String text, DateOrder order, Set<String> notes) {
    List<DateRange> parts =
        Stream.of(text.split(" ?[;|] ?(?![^(]*\\))", -1))
            .map(part -> inAnyWords(text, part, order, notes))
            .toList();
    if (parts.size() == 1) {
      return parts.get(0);
    }
    // In "500; 400 BC", the era may or may not be meant for both.
    if (parts.stream().anyMatch(part -> part.from() == null || part.to() == null)
        || ERA_LAST.matcher(DateWords.inEnglish(text)).matches()) {
      throw Unreadable.form();
    }
    notes.add("lists several dates, so its range runs from the first to the last");
    return new DateRange(
        text,
        Collections.min(parts.stream().map(part -> requireNonNull(part.from())).toList()),
        Collections.max(parts.stream().map(part -> requireNonNull(part.to())).toList()),
        Collections.min(parts.stream().map(part -> requireNonNull(part.precision())).toList()),
        parts.stream().anyMatch(DateRange::approximate));
  }

  /** As plain English; or else translated; or else among other words. */
  private static DateRange inAnyWords(
      String text, String part, DateOrder order, Set<String> notes) {
    Optional<DateRange> plain = ifReadable(() -> range(text, part, new Remarks(), order, notes));
    if (plain.isPresent()) {
      return plain.get();
    }
    String english = DateWords.inEnglish(part);
    return ifReadable(() -> range(text, english, new Remarks(), order, notes))
        .orElseGet(
            () -> {
              var remarks = new Remarks();
              return Beside.read(
                  remarks.withoutBrackets(english),
                  alone -> range(text, alone, remarks, order, notes),
                  notes);
            });
  }

  private static Optional<DateRange> ifReadable(Supplier<DateRange> reading) {
    try {
      return Optional.of(reading.get());
    } catch (Unreadable unread) {
      if (unread.isOfForm()) {
        return Optional.empty();
      }
      throw unread;
    }
  }

  private static DateRange range(
      String text, String part, Remarks remarks, DateOrder order, Set<String> notes) {
    RangeReader.Ends ends = RangeReader.read(remarks.strip(part), order);
    List<Period> periods = Stream.of(ends.from(), ends.to()).filter(Objects::nonNull).toList();
    periods.stream().map(Period::note).filter(note -> !note.isEmpty()).forEach(notes::add);

    Day from = limited(ends.from() == null ? null : ends.from().first(), remarks.notBefore, 1);
    Day to = limited(ends.to() == null ? null : ends.to().last(), remarks.notAfter, -1);
    if (from != null && to != null && from.compareTo(to) > 0) {
      throw new Unreadable("ends before it begins");
    }
    boolean padded =
        !Objects.equals(ends.from(), ends.to())
            && Stream.of(from, to).filter(Objects::nonNull).allMatch(Dates::isEdgeOfYear)
            && periods.stream()
                .noneMatch(period -> period.unit() == Period.Unit.MONTH && period.note().isEmpty());
    return new DateRange(
        text,
        from,
        to,
        padded ? Precision.YEAR : Collections.min(periods.stream().map(Period::precision).toList()),
        remarks.approximate || periods.stream().anyMatch(Period::isVague));
  }

  /** Moves an end inwards, in {@code direction}, to a year that a remark gives. */
  private static @Nullable Day limited(@Nullable Day end, @Nullable Integer year, int direction) {
    if (year == null || (end != null && Integer.compare(year, end.year()) != direction)) {
      return end;
    }
    return (direction > 0 ? Day.of(year, 1, 1) : Day.of(year, 12, 31))
        .orElseThrow(Unreadable::form);
  }

  /** The DLP pads a span of years out to days, with 1 January or 31 December. */
  private static boolean isEdgeOfYear(Day day) {
    return (day.month() == 1 && day.day() == 1) || (day.month() == 12 && day.day() == 31);
  }
}
