package org.tabularium.dates;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.text.BundledData;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** The words of dates in other languages, from {@code data/date-words.yaml}. */
final class DateWords {
  /** The file is read when the first date needs it. */
  private static final class Bundled {
    static final DateWords WORDS =
        new DateWords(BundledData.yaml("date-words.yaml").only("languages", "remarks"));
  }

  private static final String LETTER = "[\\p{IsLatin}\\p{IsCyrillic}]";
  private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
  private static final String ORDINAL = "\\d{1,2}(?:st|nd|rd|th)";
  private static final Pattern ROMAN =
      Pattern.compile(
          "(?i)(?<!\\p{L})(?=[ivx])(x{0,2})(ix|iv|v?i{0,3})(?=(?:\\.|e|er|eme)?(?!\\p{L}))(?<=[ivx])\\.?");
  private static final List<String> UNITS =
      List.of("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix");
  private static final Pattern DOTTED = Pattern.compile("(?<![\\d.])(\\d{1,2})\\.(?!\\d)");
  private static final Pattern UNIT_FIRST =
      Pattern.compile(
          "(century|millennium) (" + ORDINAL + "(?: ?(?:[-/]|to|and) ?" + ORDINAL + ")?)");

  private final Map<String, String> meanings = new HashMap<>();
  private final Pattern phrases;
  private final Pattern ordinals;
  private final Map<String, Pattern> remarks = new HashMap<>();

  private DateWords(Node root) {
    Map<String, String> spelled = new HashMap<>();
    List<String> endings = new ArrayList<>();
    root.entries("languages")
        .forEach(
            (tag, words) -> {
              for (Month month : Month.values()) {
                for (TextStyle style :
                    List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
                  String name = month.getDisplayName(style, Locale.forLanguageTag(tag));
                  // An abbreviation with no dot, such as the Spanish "ago", may be a word.
                  if (!name.matches("\\d+")
                      && (style != TextStyle.SHORT || name.matches(".{3,}\\."))
                      && !name.equals("ago.")) {
                    spelled.put(plain(name), month.name().toLowerCase(Locale.ROOT));
                  }
                }
              }
              words
                  .entries()
                  .keySet()
                  .forEach(
                      meaning ->
                          words
                              .texts(meaning)
                              .forEach(
                                  phrase -> {
                                    if (meaning.equals("th")) {
                                      endings.add(plain(phrase));
                                    } else {
                                      spelled.put(
                                          plain(phrase), meaning.equals("nothing") ? "" : meaning);
                                    }
                                  }));
            });
    spelled.forEach((phrase, meaning) -> meanings.put(key(phrase), meaning));
    phrases =
        Pattern.compile(
            spelled.keySet().stream()
                .sorted(
                    Comparator.comparingInt((String phrase) -> -key(phrase).length())
                        .thenComparing(phrase -> phrase))
                .map(DateWords::pattern)
                .collect(joining("|", "(?<!" + LETTER + ")(?:", ")")),
            ANY_CASE);
    ordinals =
        Pattern.compile(
            "(?<!\\d)(\\d{1,2})(?:" + String.join("|", endings) + ")(?!\\p{L})", ANY_CASE);
    Node kinds = root.get("remarks");
    kinds
        .entries()
        .keySet()
        .forEach(
            kind ->
                remarks.put(
                    kind,
                    Pattern.compile(
                        kinds.texts(kind).stream()
                            .map(word -> plain(word).replace("$", "\\b"))
                            .collect(joining("|", "\\b(?:", ")")),
                        ANY_CASE)));
  }

  /** With English for the words that are known, and without accents. The rest keep their case. */
  static String inEnglish(String text) {
    return Bundled.WORDS.translate(plain(text));
  }

  /** The words of one kind of remark. */
  static Pattern remarks(String kind) {
    return requireNonNull(Bundled.WORDS.remarks.get(kind));
  }

  private String translate(String typed) {
    String text =
        ordinals.matcher(typed).replaceAll(found -> ordinal(Integer.parseInt(found.group(1))));
    text =
        Words.squeeze(
            phrases
                .matcher(text)
                .replaceAll(found -> " " + meanings.getOrDefault(key(found.group()), "?") + " "));
    if (text.matches("(?is).*(?:century|millennium).*")) {
      text =
          ROMAN
              .matcher(text)
              .replaceAll(
                  found ->
                      String.valueOf(
                              10 * found.group(1).length()
                                  + UNITS.indexOf(found.group(2).toLowerCase(Locale.ROOT)))
                          + "#")
              .replaceAll("(?i)#(?:eme|er|e)?", ".");
      text = DOTTED.matcher(text).replaceAll(found -> ordinal(Integer.parseInt(found.group(1))));
      text = UNIT_FIRST.matcher(text).replaceAll("$2 $1");
    }
    return text.replace("( ", "(").replace(" )", ")").replace(" ,", ",");
  }

  /** A word of one or two letters stands only between spaces, or "a" would be found in "A.D." */
  private static String pattern(String phrase) {
    String words =
        Stream.of(phrase.split("[ .-]+", -1))
            .filter(word -> !word.isEmpty())
            .map(Pattern::quote)
            .collect(joining("[ .-]*"));
    if (!phrase.matches(".*" + LETTER + ".*")) {
      return words;
    }
    return phrase.length() <= 2 && !phrase.contains(".")
        ? "(?<![^ (])" + words + "(?= )"
        : (key(phrase).length() == 1 ? "(?<!['’.])(?!(?<=\\d)s)" : "")
            + words
            + "(?!"
            + LETTER
            + ")\\.?";
  }

  private static String ordinal(int number) {
    int last = number % 10;
    return number
        + (number / 10 == 1 || last == 0 || last > 3
            ? "th"
            : List.of("st", "nd", "rd").get(last - 1));
  }

  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
  }

  private static String key(String phrase) {
    return phrase.toLowerCase(Locale.ROOT).replaceAll("[ .-]", "");
  }
}
