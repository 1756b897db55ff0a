package org.tabularium.dates;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes "circa", question marks and bracketed remarks out of a date, and says what they meant. */
final class Remarks {
  private static final String CIRCA =
      "(?:circa|approx(?:imately)?|about|around|probably|possibly|ca|c)\\.?";
  private static final Pattern BRACKETED = Pattern.compile(" ?\\(([^()]*)\\)");
  private static final Pattern DOUBT =
      Pattern.compile(
          "(?<=^|[-/] ?| to | and |^between |^bc |^ad )"
              + CIRCA
              + " ?(?=\\d|-\\d|[a-z]{2,}[ .]|a\\.d|b\\.c)|(?<=\\d) (?:circa|approx\\.?|ca\\.?)$");
  private static final Pattern MARKS = Pattern.compile(" ?[?~%]");
  private static final Pattern DASHES = Pattern.compile("[‐-―−]");
  private static final Pattern ONLY_DOUBT = Pattern.compile(CIRCA + "|uncertain|");
  private static final Pattern PART_OF_THE_DATE =
      Pattern.compile(
          "early|mid|middle|late|\\w+ (?:half|quarter)|(?:or )?(?:before|after)|or"
              + " (?:earlier|later)");
  private static final Pattern ERA = Pattern.compile("b\\.?c\\.?(?:e\\.?)?|a\\.?d\\.?|c\\.?e\\.?");
  private static final Pattern LIMIT = Pattern.compile("(before|after) (\\d{3,4})");

  /** "c. 1805-10", "1805–10" and "1905/06" are years, since nobody writes a month so. */
  private static final Pattern SHORT_YEARS =
      Pattern.compile(
          "(?i)(\\b"
              + CIRCA
              + " ?|(?<![\\d/-])(?=\\d{4}[–/]))(\\d\\d)(0\\d|1[01])([-–/])(0\\d|1[012])(?![-–/\\d])");

  /** The digits that a cataloguer did not know: "191?" and "19??". */
  private static final Pattern UNKNOWN_DIGITS =
      Pattern.compile("\\[?(?:(?:1[5-9]\\d|20[012])\\?|(?:1\\d|20)\\?\\?)]?");

  /** "1911 [i.e. 1912]" puts a misprint right. */
  private static final Pattern CORRECTED =
      Pattern.compile("\\d{4},? \\[(?:i\\. ?e\\.|that is),? (\\d{4})]");

  private static final Pattern NOISE =
      Pattern.compile(
          "[\\[\\]]|\\b(?:mon|tues|wednes|thurs|fri|satur|sun)day,? |^the |^in |(?<=\\d)[t"
              + " ]\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?:"
              + " ?[ap]m|z|[-+]\\d\\d:\\d\\d)?|(?<=\\d),(?=\\d{3}(?:[-"
              + " \\d,]*b\\.?c))|(?<=\\d{3})\\.$|(?<=(?<![\\d.])\\d{1,5})\\.0(?![\\d.])");

  boolean approximate;
  @Nullable Integer notBefore;
  @Nullable Integer notAfter;

  /** The date in lower case, without the remarks that are understood. */
  String strip(String typed) {
    String text = withoutBrackets(typed).toLowerCase(Locale.ROOT);
    String plain =
        NOISE
            .matcher(text)
            .replaceAll("")
            .replace("mid-", "mid ")
            .replace("mid late", "mid-late")
            .replace("to-late", "to late");
    String certain = DOUBT.matcher(MARKS.matcher(plain).replaceAll("").strip()).replaceAll("");
    approximate |= !certain.equals(plain.strip());
    return certain.strip();
  }

  /** Brackets with anything else in them stay. */
  String withoutBrackets(String typed) {
    String text = Normalizer.normalize(typed, Normalizer.Form.NFKC);
    text =
        UNKNOWN_DIGITS.matcher(text).matches()
            ? text.replace('?', 'x')
            : CORRECTED.matcher(text).replaceFirst("$1");
    text =
        SHORT_YEARS
            .matcher(text)
            .replaceAll(
                found -> {
                  int later = Integer.parseInt(found.group(5)) - Integer.parseInt(found.group(3));
                  return later == 1 || (later > 0 && !(found.group(1) + found.group(4)).equals("/"))
                      ? "$1$2$3-$2$5"
                      : "$0";
                });
    return BRACKETED
        .matcher(DASHES.matcher(text).replaceAll("-"))
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    replacement(found.group(1).strip()).orElse(found.group())));
  }

  private Optional<String> replacement(String remark) {
    approximate |= remark.contains("?");
    String words =
        remark
            .replace("?", "")
            .strip()
            .toLowerCase(Locale.ROOT)
            .replace("terminus ante quem", "before")
            .replace("terminus post quem", "after");
    Matcher limit = LIMIT.matcher(words);
    if (PART_OF_THE_DATE.matcher(words).matches()) {
      return Optional.of((words.equals("before") || words.equals("after") ? " or " : " ") + words);
    } else if (ERA.matcher(words).matches()) {
      return Optional.of(" " + words);
    } else if (ONLY_DOUBT.matcher(words).matches()) {
      approximate = true;
    } else if (limit.matches() && limit.group(1).equals("before")) {
      notAfter = Integer.valueOf(limit.group(2));
    } else if (limit.matches()) {
      notBefore = Integer.valueOf(limit.group(2));
    } else {
      return Optional.empty();
    }
    return Optional.of("");
  }
}
