package org.tabularium.dates;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.Period.Era;
import org.tabularium.dates.Period.Part;
import org.tabularium.dates.Period.Unit;

/** The spellings of one {@link Period}. The text is in lower case, with single spaces. */
final class Periods {
  static final String MONTH =
      "(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
          + "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
  static final String DAY = "(\\d{1,2})(?:st|nd|rd|th)?";

  private static final String YEAR = "(\\d{3,4})";
  private static final String GAP = "(?:,? |-|\\. )";
  private static final List<String> ORDINALS =
      List.of(
          ("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
                  + " thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
                  + " twentieth")
              .split(" ", -1));
  private static final String ORDINAL =
      "(\\d{1,2}(?:st|nd|rd|th)|" + String.join("|", ORDINALS) + ")";
  private static final String ERA = "(b\\.? ?c\\.?(?: ?e\\.?)?|a\\.? ?d\\.?|(?<![a-z])c\\.?e\\.?)";
  private static final String PART =
      "(early|beginning|mid|middle|late|end|(?:1st|2nd|3rd|4th|first|second|third|fourth|last)"
          + " (?:half|quarter))";
  private static final Pattern ERA_AFTER = Pattern.compile("(.*?\\S) ?" + ERA);
  private static final Pattern ERA_BEFORE = Pattern.compile(ERA + " ?(\\d.*)");
  private static final Pattern PART_BEFORE = Pattern.compile(PART + "(?: of)?(?: the)? (.+)");
  private static final Pattern PART_AFTER = Pattern.compile("(.+?),? ?\\(?" + PART + "\\)?");

  private record Spelling(
      Pattern pattern, BiFunction<Matcher, DateOrder, @Nullable Period> meaning) {}

  private static final List<Spelling> SPELLINGS =
      List.of(
          spelling("\\d{1,5}", m -> Period.of(Unit.YEAR, m.group(), 0, 0)),
          spelling(
              YEAR + "([-/.])(\\d{1,2})\\2(\\d{1,2})",
              m -> day(m.group(1), m.group(3), m.group(4))),
          spelling("(\\d{4})(\\d\\d)(\\d\\d)", m -> day(m.group(1), m.group(2), m.group(3))),
          spelling("(\\d{4})[-/](0?\\d|1[012])", Periods::yearAndMonth),
          spelling(
              "([12])(?:xxx|uuu|---)",
              m -> ordinal(Unit.MILLENNIUM, String.valueOf(Integer.parseInt(m.group(1)) + 1))),
          spelling(
              "(0[1-9](?=-)|0?[1-9](?!-)|1[012](?!-))[-/.](\\d{4})",
              m -> month(m.group(2), Integer.parseInt(m.group(1)))),
          new Spelling(
              Pattern.compile("(\\d{1,2})([-/.]) ?(\\d{1,2})\\2 ?(\\d{4})"),
              Periods::dayOrMonthFirst),
          spelling(DAY + "(?: of)?" + GAP + MONTH + GAP + YEAR, m -> written(m, 3, 2, 1)),
          spelling(MONTH + GAP + DAY + GAP + YEAR, m -> written(m, 3, 1, 2)),
          spelling(YEAR + GAP + MONTH + GAP + DAY, m -> written(m, 1, 2, 3)),
          spelling(MONTH + GAP + YEAR, m -> month(m.group(2), monthNumber(m.group(1)))),
          spelling(YEAR + GAP + MONTH, m -> month(m.group(1), monthNumber(m.group(2)))),
          spelling(
              "(?:spring|summer|autumn|fall|winter),? (?:of )?" + YEAR,
              m -> Period.of(Unit.YEAR, m.group(1), 0, 0)),
          spelling("(1?\\d)00['’]?s", m -> hundreds(m.group(1))),
          spelling(
              "(\\d{2,3})(?:0['’]?s|[xu])", m -> Period.of(Unit.DECADE, m.group(1) + "0", 0, 0)),
          spelling("(1\\d\\d|20[012])[-_]", m -> Period.of(Unit.DECADE, m.group(1) + "0", 0, 0)),
          spelling("(1\\d|20)(?:xx|uu|--|__)", m -> hundreds(m.group(1)).noting("")),
          spelling(
              ORDINAL + "[ -]?(?:c|cent|century|centuries)\\.?",
              m -> ordinal(Unit.CENTURY, m.group(1))),
          spelling("(\\d{1,2}) ?(?:cent|century)\\.?", m -> ordinal(Unit.CENTURY, m.group(1))),
          spelling(
              ORDINAL + " ?mill(?:\\.|enn?ium|ennia)?", m -> ordinal(Unit.MILLENNIUM, m.group(1))),
          spelling(ORDINAL, m -> ordinal(Unit.ORDINAL, m.group(1))));

  private Periods() {}

  static Optional<Period> read(String text, DateOrder order) {
    Optional<Period> plain = plain(text, order);
    if (plain.isPresent()) {
      return plain;
    }
    if (text.startsWith("-")) {
      return plain(text.substring(1), order).map(period -> period.in(Era.NEGATIVE));
    }
    return qualified(PART_BEFORE, 1, text, order, Periods::narrowed)
        .or(() -> qualified(PART_AFTER, 2, text, order, Periods::narrowed))
        .or(() -> qualified(ERA_AFTER, 2, text, order, Periods::inEra))
        .or(() -> qualified(ERA_BEFORE, 1, text, order, Periods::inEra));
  }

  /** A period with a word before or after it. {@code word} is the number of that word's group. */
  private static Optional<Period> qualified(
      Pattern pattern,
      int word,
      String text,
      DateOrder order,
      BiFunction<Period, String, Period> qualify) {
    Matcher found = pattern.matcher(text);
    if (!found.matches()) {
      return Optional.empty();
    }
    String rest = found.group(3 - word);
    // One word of a kind at most, which also bounds the search.
    return pattern.matcher(rest).matches()
        ? Optional.empty()
        : read(rest, order).map(period -> qualify.apply(period, found.group(word)));
  }

  private static Optional<Period> plain(String text, DateOrder order) {
    for (Spelling spelling : SPELLINGS) {
      Matcher found = spelling.pattern().matcher(text);
      if (found.matches()) {
        return Optional.ofNullable(spelling.meaning().apply(found, order));
      }
    }
    return Optional.empty();
  }

  private static Spelling spelling(String pattern, Function<Matcher, @Nullable Period> meaning) {
    return new Spelling(Pattern.compile(pattern), (found, order) -> meaning.apply(found));
  }

  private static Period inEra(Period period, String era) {
    if (period.era() != Era.UNSTATED) {
      throw Unreadable.form();
    }
    return period.in(era.startsWith("b") ? Era.BCE : Era.CE);
  }

  private static Period narrowed(Period period, String words) {
    int count = words.endsWith("half") ? 2 : words.endsWith("quarter") ? 4 : 3;
    int index =
        switch (words.split(" ", 2)[0]) {
          case "early", "beginning", "1st", "first" -> 0;
          case "mid", "middle", "2nd", "second" -> 1;
          case "3rd", "third" -> 2;
          default -> count - 1;
        };
    if (index >= count || !period.part().equals(Part.WHOLE)) {
      throw Unreadable.form();
    }
    return period.narrowedTo(new Part(index, count));
  }

  private static Period day(String year, String month, String day) {
    if (Integer.parseInt(month) == 0) {
      return Period.of(Unit.YEAR, year, 0, 0).noting("has the month 00, so only its year is used");
    }
    return Integer.parseInt(day) == 0
        ? month(year, Integer.parseInt(month))
            .noting("has the day 00, so only its year and month are used")
        : Period.of(Unit.DAY, year, Integer.parseInt(month), Integer.parseInt(day));
  }

  private static Period month(String year, int month) {
    return Period.of(Unit.MONTH, year, month, 0);
  }

  private static Period written(Matcher found, int year, int month, int day) {
    return Period.of(
        Unit.DAY,
        found.group(year),
        monthNumber(found.group(month)),
        Integer.parseInt(found.group(day)));
  }

  /** Null where a lone digit can be a later year, as in 1826-7. */
  private static @Nullable Period yearAndMonth(Matcher found) {
    if (found.group(2).length() == 1 && found.group(2).charAt(0) > found.group(1).charAt(3)) {
      return null;
    }
    if (Integer.parseInt(found.group(2)) == 0) {
      return day(found.group(1), "0", "0");
    }
    Period month = month(found.group(1), Integer.parseInt(found.group(2)));
    int scale = found.group(2).length() == 1 ? 10 : 100;
    int years = Math.floorMod(month.month() - month.number(), scale);
    return month.noting(
        years > 0 && years <= 12
            ? "is read as a month, but may mean the years up to " + (month.number() + years)
            : "");
  }

  private static Period dayOrMonthFirst(Matcher found, DateOrder order) {
    String first = found.group(1);
    String second = found.group(3);
    int one = Integer.parseInt(first);
    int other = Integer.parseInt(second);
    if (order == DateOrder.UNKNOWN && one != other && one <= 12 && other <= 12) {
      return Period.of(Unit.YEAR, found.group(4), 0, 0)
          .noting(
              "may put the day or the month first, so only its year is used; --date-order settles"
                  + " it");
    }
    boolean dayFirst = order == DateOrder.UNKNOWN ? one > 12 : order == DateOrder.DMY;
    return day(found.group(4), dayFirst ? second : first, dayFirst ? first : second);
  }

  private static Period hundreds(String hundred) {
    return Period.of(Unit.CENTURY, String.valueOf(Integer.parseInt(hundred) + 1), 0, 0)
        .noting("is read as a century, but may mean its first decade");
  }

  private static Period ordinal(Unit unit, String word) {
    int named = ORDINALS.indexOf(word) + 1;
    return Period.of(unit, named > 0 ? String.valueOf(named) : word.replaceAll("\\D", ""), 0, 0);
  }

  private static int monthNumber(String name) {
    return "jan feb mar apr may jun jul aug sep oct nov dec".indexOf(name.substring(0, 3)) / 4 + 1;
  }
}
