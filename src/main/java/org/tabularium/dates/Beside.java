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
  private static final Pattern PARTING = Pattern.compile("[():]|,(?!\\d)| - (?=\\p{Lu}\\p{Ll}{3})");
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

  /** A range that is read with no era rises, which one BCE would not. */
  private boolean rises;

  private Beside(Function<String, DateRange> reader, Set<String> notes) {
    this.reader = reader;
    this.notes = notes;
  }

  /**
   * {@code reader} reads a date that stands alone. Of several, the one within all the others
   * counts.
   */
  static DateRange read(String text, Function<String, DateRange> reader, Set<String> notes) {
    var beside = new Beside(reader, notes);
    Matcher hijri = HIJRI.matcher(text);
    int hijriYear =
        hijri.find()
            ? Integer.parseInt(requireNonNullElse(hijri.group(1), "0"))
                + Integer.parseInt(requireNonNullElse(hijri.group(2), "0"))
            : 0;
    Stream.of(PARTING.split(hijri.replaceFirst(","), -1))
        .map(part -> part.replaceAll("^[ =]+|[ /=]+$", ""))
        .filter(part -> !part.isEmpty())
        .forEach(beside::take);
    DateRange date =
        beside.dates.stream()
            .filter(inner -> beside.dates.stream().allMatch(outer -> isWithin(inner, outer)))
            .findFirst()
            .orElseThrow(Unreadable::form);
    // A Hijri year is about 0.97 of a common one, and the first began in 622.
    if (hijriYear > 0
        && (date.from() == null
            || Math.abs(date.from().year() - (0.970_2 * hijriYear + 621.6)) > 2)) {
      throw new Unreadable("has years of two calendars that do not agree");
    }
    if (hijriYear == 0
        && !beside.eraStated
        && !beside.names.isEmpty()
        && !beside.rises
        && beside.names.stream().noneMatch(name -> has(name, "common-era"))) {
      throw new Unreadable("names a period but no era, so it may be BCE");
    }
    return date;
  }

  private void take(String part) {
    Matcher later = DateWords.remarks("later-events").matcher(part);
    if (!dates.isEmpty() && later.lookingAt()) {
      if (!part.matches("(?i)(?:bulk|predominant).*")) {
        notes.add("also names a later event, which is left out");
      }
      return;
    }
    String words = NUMBERED_DYNASTY.matcher(part).replaceAll("Dynasty");
    Matcher both = NAME_THEN_DATE.matcher(words);
    if (both.matches() && (has(both.group(1), "periods") || has(both.group(1), "common-era"))) {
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
        || !words.equals(words.toLowerCase(Locale.ROOT))) {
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
