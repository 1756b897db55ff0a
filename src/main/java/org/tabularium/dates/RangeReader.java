package org.tabularium.dates;

import java.util.List;
import java.util.Map;
import java.util.Optional;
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
          "(?:before |pre[ -]?|until |by |up to |not after |- |\\.\\./|< ?)(.+)|(.+) (?:or"
              + " (?:earlier|before)|\\(before\\))");
  private static final Pattern OPEN_END =
      Pattern.compile(
          "(?:after |post[ -]?|since |from |not before |> ?)(.+)|(.+?)(?: or (?:later|after)|"
              + " onwards?| \\(after\\)| -|(?<=\\d{4})-|/\\.\\.)");
  private static final Pattern BETWEEN = Pattern.compile("(?:between|from) (.+) (?:and|to|-) (.+)");

  /** The plainest first, so that a hyphen inside a day is not taken for the gap between two. */
  private static final List<Pattern> SEPARATORS =
      Stream.of(" (?:-|/|to|or) ", " ?/ ?", " ?- ?", "(?<=^\\d{8}) (?=\\d{8}$)")
          .map(Pattern::compile)
          .toList();

  /**
   * RangeReader whose first end borrows its month or year from the second, and how to spell them
   * out.
   */
  private static final Map<Pattern, String> SHORTHAND =
      Map.of(
          Pattern.compile(
                  Periods.DAY + " ?- ?" + Periods.DAY + " " + Periods.MONTH + ",? (\\d{4})"),
              "$1 $3 $4 - $2 $3 $4",
          Pattern.compile(
                  Periods.MONTH + " " + Periods.DAY + " ?- ?" + Periods.DAY + ",? (\\d{4})"),
              "$2 $1 $4 - $3 $1 $4",
          Pattern.compile(
                  "((?:\\d{1,2} )?"
                      + Periods.MONTH
                      + ") ?[-/] ?((?:\\d{1,2} )?"
                      + Periods.MONTH
                      + "),? (\\d{4})"),
              "$1 $5 - $3 $5",
          Pattern.compile("(early|mid) ?(?:-|to|/) ?(mid|late) (.+)"), "$1 $3 - $2 $3");

  private RangeReader() {}

  static Ends read(String text, DateOrder order) {
    Optional<Period> single = Periods.read(text, order);
    if (single.isPresent()) {
      return new Ends(unmistakable(single.get()), single.get());
    }
    Matcher between = BETWEEN.matcher(text);
    String range =
        between.matches() ? between.group(1) + " - " + between.group(2) : spelledOut(text);
    return closed(range, order)
        .or(() -> oneEnd(OPEN_START, text, order).map(end -> new Ends(null, end)))
        .or(() -> oneEnd(OPEN_END, text, order).map(start -> new Ends(start, null)))
        .orElseThrow(Unreadable::form);
  }

  private static String spelledOut(String text) {
    for (var shorthand : SHORTHAND.entrySet()) {
      Matcher found = shorthand.getKey().matcher(text);
      if (found.matches()) {
        return found.replaceFirst(shorthand.getValue());
      }
    }
    return text;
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
        Optional<Period> from = Periods.read(text.substring(0, gap.start()), order);
        Optional<Period> to = Periods.read(text.substring(gap.end()), order);
        if (from.isPresent() && to.isPresent()) {
          return Optional.of(joined(from.get(), to.get(), gap.group()));
        }
      }
    }
    return Optional.empty();
  }

  private static Ends joined(Period first, Period second, String gap) {
    Period from =
        first.unit() == Unit.ORDINAL && second.unit().compareTo(Unit.CENTURY) >= 0
            ? first.as(second.unit(), first.number())
            : first;
    boolean years = from.unit() == Unit.YEAR && second.unit() == Unit.YEAR;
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
      return new Ends(from.in(Era.BCE), second);
    }
    return new Ends(
        from, years && !from.isBce() && !second.isBce() ? inFull(second, from) : second);
  }

  /** The 45 of 1844-45 is 1845. */
  private static Period inFull(Period end, Period start) {
    int scale = (int) Math.pow(10, end.digits());
    return end.digits() < start.digits() && end.number() < start.number()
        ? end.as(Unit.YEAR, start.number() - start.number() % scale + end.number())
        : end;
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
