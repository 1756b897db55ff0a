package org.tabularium.dates;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds a date among the words that stand beside it, such as a period's name. It gives up where
 * those could change what the figures mean.
 */
final class Beside {
  private static final Pattern PARTING =
      Pattern.compile("[():;]|,(?!\\d)| - (?=\\p{Lu}\\p{Ll}{3})");
  private static final Pattern NAME_THEN_DATE =
      Pattern.compile("(\\D+?) ((?:ca?\\.? ?)?-?\\d{3}.*)");
  private static final String HIJRI_YEARS = "(\\d{2,4})(?:-\\d{1,4})?";
  private static final Pattern HIJRI =
      Pattern.compile(
          "(?i)\\ba\\.? ?h\\.? ?"
              + HIJRI_YEARS
              + "(?: ?[/=])?|(?:(?<=\\D)[/=] ?)?"
              + HIJRI_YEARS
              + " ?(?:a\\.? ?h|h)\\b\\.?(?: ?[/=])?");
  private static final Pattern STATED_ERA =
      Pattern.compile("(?i)^(?:ca?\\.? ?)?-\\d|(?<![a-z])(?:b\\.? ?ce?|a\\.? ?d|c\\.?e)(?![a-z])");
  private static final Pattern NUMBERED_DYNASTY =
      Pattern.compile(
          "(?i)(?:\\d{1,2}(?:st|nd|rd|th|\\.)?[-/ ]*){1,2}dynast\\w+|dynast\\w+"
              + " \\d{1,2}(?:[-/]\\d{1,2})?");

  private static final Pattern RANGE =
      Pattern.compile("(?i)\\d(?:st|nd|rd|th|s)? ?(?:[-/]|to) ?(?:ca?\\.? ?)?\\d");

  /** Plain words. An abbreviation, or another script, may be an era that is not known here. */
  private static final Pattern WORDS = Pattern.compile("(?=.*\\p{Ll}{3})[\\p{IsLatin}'’/& -]+");

  private final Function<String, DateRange> reader;
  private final Set<String> notes;
  private final List<DateRange> dates = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private boolean eraStated;
  private boolean beganWithName;

  /** A range that is read with no era rises, which one BCE would not. */
  private boolean rises;

  private Beside(Function<String, DateRange> reader, Set<String> notes) {
    this.reader = reader;
    this.notes = notes;
  }

  /** {@code reader} reads a date that stands alone. */
  static DateRange read(String text, Function<String, DateRange> reader, Set<String> notes) {
    var beside = new Beside(reader, notes);
    Matcher hijri = HIJRI.matcher(text);
    int hijriYear =
        hijri.find()
            ? Integer.parseInt(requireNonNullElse(hijri.group(1), "0"))
                + Integer.parseInt(requireNonNullElse(hijri.group(2), "0"))
            : 0;
    Stream.of(PARTING.split(hijri.replaceFirst(", "), -1))
        .map(part -> part.replaceAll("^[ =]+|[ /=]+$", ""))
        .filter(part -> !part.isEmpty())
        .forEach(beside::take);
    DateRange date = beside.chosen();
    if (hijriYear > 0
        && (date.from() == null || !RangeReader.agree(hijriYear, date.from().year()))) {
      throw new Unreadable("has years of two calendars that do not agree");
    }
    if (hijriYear == 0
        && !beside.eraStated
        && !beside.names.isEmpty()
        && (beside.names.stream().anyMatch(name -> has(name, "before-common-era"))
            || (!beside.rises
                && beside.names.stream().noneMatch(name -> has(name, "common-era"))))) {
      throw new Unreadable("names a period but no era, so it may be BCE");
    }
    return date;
  }

  /**
   * The first date, which the rest only gloss; unless it is a named period's, and then the
   * narrowest.
   */
  private DateRange chosen() {
    return dates.stream()
        .filter(
            one ->
                dates.stream()
                    .allMatch(
                        other ->
                            one.equals(other)
                                || (beganWithName ? isWithin(one, other) : overlaps(one, other))))
        .findFirst()
        .orElseThrow(Unreadable::form);
  }

  private static boolean overlaps(DateRange one, DateRange other) {
    return one.from() != null
        && one.to() != null
        && other.from() != null
        && other.to() != null
        && one.from().compareTo(other.to()) <= 0
        && one.to().compareTo(other.from()) >= 0;
  }

  private void take(String part) {
    Matcher later = DateWords.remarks("later-events").matcher(part);
    if (!dates.isEmpty() && later.lookingAt() && part.matches("(?i).*(?:\\d|later).*")) {
      if (!part.matches("(?i)(?:bulk|predominant).*")) {
        notes.add("also names a later event, which is left out");
      }
      return;
    }
    String words = NUMBERED_DYNASTY.matcher(part).replaceAll("Dynasty");
    Matcher both = NAME_THEN_DATE.matcher(words);
    if (both.matches()
        && !has(both.group(1), "later-events")
        && (has(both.group(1), "periods") || has(both.group(1), "common-era"))) {
      take(both.group(1));
      take(both.group(2));
    } else if (words.matches(".*\\d.*")) {
      dates.add(reader.apply(part));
      eraStated |= STATED_ERA.matcher(part).find();
      rises |= RANGE.matcher(part).find();
    } else if (!WORDS.matcher(words).matches() || has(words, "telling")) {
      throw new Unreadable("has a remark that may change its meaning");
    } else if (has(words, "periods")
        || has(words, "common-era")
        || has(words, "before-common-era")
        || !words.equals(words.toLowerCase(Locale.ROOT))) {
      beganWithName |= dates.isEmpty();
      names.add(words);
    } else {
      notes.add("has words beside it that are not interpreted");
    }
  }

  private static boolean isWithin(DateRange inner, DateRange outer) {
    return inner.equals(outer)
        || (inner.from() != null
            && inner.to() != null
            && outer.from() != null
            && outer.to() != null
            && inner.from().compareTo(outer.from()) >= 0
            && inner.to().compareTo(outer.to()) <= 0);
  }

  private static boolean has(String words, String kind) {
    return DateWords.remarks(kind).matcher(words).find();
  }
}
