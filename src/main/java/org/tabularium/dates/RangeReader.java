package org.tabularium.dates;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateRange.Precision;
import org.tabularium.dates.Period.Era;
import org.tabularium.dates.Period.Unit;

/** Finds the two ends of a date, and lets each supply what the other leaves out. */
final class RangeReader {
  /** An end is null where it is open. */
  record Ends(@Nullable Period from, @Nullable Period to) {}

  private static final Pattern OPEN_START =
      Pattern.compile(
          "(?:before |pre[ -]?|until |by |(?:up )?to |not after |- |\\.\\./|< ?)(.+)|(.+) (?:or"
              + " (?:earlier|before))");
  private static final Pattern OPEN_END =
      Pattern.compile(
          "(?:after |post[ -]?|since |from |not before |> ?)(.+)|(.+?)(?: or (?:later|after)|"
              + " onwards?| -|(?<=\\d{4})-|/\\.\\.)");

  /** A day before 25 March, when the year began, written in both styles: 11 February 1731/2. */
  private static final Pattern DUAL =
      Pattern.compile(
          "(?:\\d{1,2}(?:st|nd|rd|th)? )?(?:jan|feb|mar)[a-z]*\\.? (?:\\d{1,2},?"
              + " )?(1[0-7]\\d\\d/\\d{1,4})");

  /** Years that end a longer range, as in 1794/1830-5. */
  private static final Pattern YEARS = Pattern.compile("\\d{4}-\\d{1,4}");

  /** No writer leaves out the century of an end that is later by more than this. */
  private static final int LONGEST_ACROSS_A_CENTURY = 30;

  /** The plainest first, so that a hyphen inside a day is not taken for the gap between two. */
  private static final List<Pattern> SEPARATORS =
      Stream.of(" (?:-|/|to|or) ", " ?/ ?", " ?- ?", "(?<=^\\d{8}) (?=\\d{8}$)")
          .map(Pattern::compile)
          .toList();

  private RangeReader() {}

  static Ends read(String typed, DateOrder order) {
    Optional<Ends> single = single(typed, order);
    if (single.isPresent()) {
      return single.get();
    }
    String text = Shorthand.spelledOut(typed);
    return dual(text, order)
        .or(() -> text.equals(typed) ? Optional.empty() : single(text, order))
        .or(() -> closed(text, order))
        .or(() -> open(text, order))
        .orElseThrow(Unreadable::form);
  }

  private static Optional<Ends> single(String text, DateOrder order) {
    return Periods.read(text, order).map(period -> new Ends(unmistakable(period), period));
  }

  private static Optional<Ends> dual(String text, DateOrder order) {
    Matcher years = DUAL.matcher(text);
    return !years.matches()
        ? Optional.empty()
        : closed(years.group(1), order)
            .map(
                ends ->
                    new Ends(
                        ends.from,
                        requireNonNull(ends.to)
                            .noting(
                                "is in both the old and the new style, so it takes in both"
                                    + " years")));
  }

  private static Optional<Ends> open(String text, DateOrder order) {
    return oneEnd(OPEN_START, text, order)
        .map(end -> new Ends(null, end))
        .or(() -> oneEnd(OPEN_END, text, order).map(start -> new Ends(start, null)));
  }

  private static Optional<Period> oneEnd(Pattern open, String text, DateOrder order) {
    Matcher found = open.matcher(text);
    return found.matches()
        ? Periods.read(found.group(1) != null ? found.group(1) : found.group(2), order)
            .map(RangeReader::unmistakable)
        : Optional.empty();
  }

  private static Optional<Ends> closed(String text, DateOrder order) {
    for (Pattern separator : SEPARATORS) {
      for (Matcher gap = separator.matcher(text); gap.find(); ) {
        Optional<Period> from = end(text.substring(0, gap.start()), gap.group(), order, Ends::from);
        Optional<Period> to = end(text.substring(gap.end()), gap.group(), order, Ends::to);
        if (from.isPresent() && to.isPresent()) {
          return Optional.of(joined(from.get(), to.get(), gap.group()));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Period> end(
      String text, String gap, DateOrder order, Function<Ends, @Nullable Period> which) {
    return Periods.read(text, order)
        .or(
            () ->
                !gap.equals("-") && YEARS.matcher(text).matches()
                    ? closed(text, order).map(which)
                    : Optional.empty());
  }

  private static Ends joined(Period first, Period second, String gap) {
    Period from =
        first.unit() == Unit.ORDINAL && second.unit().compareTo(Unit.CENTURY) >= 0
            ? first.as(second.unit(), first.number())
            : first;
    boolean years = from.unit() == Unit.YEAR && second.unit() == Unit.YEAR;
    if (gap.equals("/") && isHijriPair(from, second)) {
      return new Ends(second, second.noting("is read as a Hijri date with its equivalent"));
    }
    if (isShortNumber(from)
        && second.era() == Era.UNSTATED
        && (!years || second.number() <= 31 || second.digits() == 4 || gap.contains("/"))) {
      throw Unreadable.form();
    }
    if (isShortNumber(from) && !years) {
      throw Unreadable.form();
    }
    if (isShortNumber(second) && !years) {
      throw Unreadable.form();
    }
    // The DLP states the era of each of its days, so a day borrows none.
    if (from.precision() != Precision.YEAR || !from.note().isEmpty() || second.unit() == Unit.DAY) {
      return new Ends(from, second);
    }
    if (from.isBce()
        && second.era() == Era.UNSTATED
        && second.number() < from.number()
        && (from.era() == Era.BCE || gap.contains("-"))) {
      throw new Unreadable("does not say whether it ends BCE or CE");
    }
    if (from.era() == Era.UNSTATED && second.era() == Era.BCE) {
      if (years
          && second.digits() == 2
          && from.digits() == 4
          && second.number() < from.number() % 100) {
        throw Unreadable.form();
      }
      return new Ends(from.in(Era.BCE), years ? inFullBce(second, from, gap) : second);
    }
    return new Ends(
        from, years && !from.isBce() && !second.isBce() ? inFull(second, from) : second);
  }

  /** "1310/1892" and "10th/16th century" say one thing twice. A solar Hijri year is 621 behind. */
  private static boolean isHijriPair(Period first, Period second) {
    int apart = second.number() - first.number();
    return !first.isBce()
        && !second.isBce()
        && first.unit() == second.unit()
        && (first.unit() == Unit.CENTURY
            ? apart == 6
            : first.unit() == Unit.YEAR
                && (agree(first.number(), second.number()) || apart == 621 || apart == 622));
  }

  /** A Hijri year is about 0.97 of a common one, and the first began in 622. */
  static boolean agree(int hijriYear, int year) {
    return Math.abs(year - (0.970_2 * hijriYear + 621.6)) <= 2;
  }

  /**
   * The 2 of 323/2 BC is 322. The 30 of 440-30 BC may be 430, and that of 332-30 BC is hardly 330.
   */
  private static Period inFullBce(Period end, Period start, String gap) {
    int year = start.number() - start.number() % (int) Math.pow(10, end.digits()) + end.number();
    if (end.digits() >= start.digits() || end.digits() > 2 || year >= start.number()) {
      return end;
    }
    if (gap.equals("/") || end.number() < 10) {
      return end.as(Unit.YEAR, year);
    }
    if (start.number() % 10 == 0) {
      throw new Unreadable("may end in " + end.number() + " or in " + year + " BCE");
    }
    return end.noting("is read as ending in " + end.number() + " BCE, but may mean " + year);
  }

  /** The 45 of 1844-45 is 1845. The 800 of 1200-800 is no such thing, but a sign of years BCE. */
  private static Period inFull(Period end, Period start) {
    if (end.digits() >= start.digits() || end.number() >= start.number()) {
      return end;
    }
    int scale = (int) Math.pow(10, end.digits());
    int year = start.number() - start.number() % scale + end.number();
    // EDTF numbers the parts of a year from 21 to 41.
    if (start.digits() == 4 && year < start.number() && end.number() >= 21 && end.number() <= 41) {
      return start.noting("is read as a season of that year, as in EDTF");
    }
    boolean statedCe = start.era() == Era.CE || end.era() == Era.CE;
    if (!statedCe
        && (end.digits() == 3
            ? year - start.number() > LONGEST_ACROSS_A_CENTURY
            : start.digits() == 3)) {
      throw new Unreadable("runs backwards, so it may be BCE, but names no era");
    }
    return end.as(Unit.YEAR, year)
        .noting(
            start.digits() < 4
                ? ""
                : end.digits() == 1
                    ? "is read as years, but may name a month"
                    : end.number() >= 21 && end.number() <= 41 && start.number() >= 2000
                        ? "is read as years, but may name a season, as in EDTF"
                        : "");
  }

  private static Period unmistakable(Period period) {
    if (isShortNumber(period)) {
      throw new Unreadable("may be a year without its century");
    }
    return period;
  }

  /** A number such as 67, which may be a day, or short for 1967. */
  private static boolean isShortNumber(Period period) {
    return period.unit() == Unit.YEAR && period.digits() <= 2 && period.era() == Era.UNSTATED;
  }
}
