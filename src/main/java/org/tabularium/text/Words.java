package org.tabularium.text;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.commons.text.similarity.LongestCommonSubsequence;
import org.jspecify.annotations.Nullable;

/** Wording for messages and addresses. */
public final class Words {
  private static final int MOST_CHOICES_LISTED = 12;
  private static final int LONGEST_ECHO = 60;

  private static final Pattern MARKS = Pattern.compile("[\\p{M}'’]");
  private static final Pattern GAPS = Pattern.compile("[^a-z0-9]+");

  private Words() {}

  /** Lower-case ASCII with hyphens. Empty where the text has no Latin letter or digit. */
  public static String slug(String text) {
    String plain = MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    return GAPS.matcher(plain.toLowerCase(Locale.ROOT)).replaceAll(" ").strip().replace(' ', '-');
  }

  /** How a constant is spelled in files and URLs: {@code MAY_STOP} is {@code may-stop}. */
  public static String key(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Collapses every run of white space, non-breaking spaces included. */
  public static String squeeze(String text) {
    var squeezed = new StringBuilder(text.length());
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isSpace(c)) {
        gap = !squeezed.isEmpty();
      } else {
        squeezed.append(gap ? " " : "").append(c);
        gap = false;
      }
    }
    return squeezed.toString();
  }

  static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  /** A user's text in quotation marks, cut short enough for a one-line message. */
  public static String quoted(String text) {
    String line = squeeze(text).replaceAll("\\p{Cc}", "?");
    return "\""
        + (line.length() > LONGEST_ECHO ? line.substring(0, LONGEST_ECHO) + "…" : line)
        + "\"";
  }

  /** "a", "a or b", "a, b or c". */
  public static String series(Collection<String> items, String conjunction) {
    List<String> all = List.copyOf(items);
    int last = all.size() - 1;
    return last < 1
        ? String.join("", all)
        : String.join(", ", all.subList(0, last)) + " " + conjunction + " " + all.get(last);
  }

  /** Leaves out the parts that are null or empty. */
  public static String joined(String between, @Nullable Object... parts) {
    return Stream.of(parts)
        .map(part -> Objects.toString(part, ""))
        .filter(part -> !part.isEmpty())
        .collect(joining(between));
  }

  /** "1 record", "1,266 records". */
  public static String count(long count, String noun) {
    return String.format(Locale.ENGLISH, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  public static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Says that {@code word} is no known {@code kind}, and offers the nearest one or the choices. */
  public static String unknown(String kind, String word, Collection<String> known) {
    String complaint = "unknown " + kind + " " + quoted(word);
    Optional<String> nearest = nearest(word, known);
    if (nearest.isPresent()) {
      return complaint + "; did you mean " + quoted(nearest.get()) + "?";
    }
    return known.isEmpty() || known.size() > MOST_CHOICES_LISTED
        ? complaint
        : complaint + "; use " + series(known, "or");
  }

  private static Optional<String> nearest(String word, Collection<String> known) {
    var distance = new LevenshteinDistance(Math.min(3, word.length() / 2));
    String lower = word.toLowerCase(Locale.ROOT);
    return known.stream()
        .filter(candidate -> distance.apply(lower, candidate) >= 0)
        // Of two that are equally near, the one that shares more letters: "stpe" is "step", not
        // "side".
        .min(
            Comparator.<String>comparingInt(candidate -> distance.apply(lower, candidate))
                .thenComparingInt(
                    candidate -> -new LongestCommonSubsequence().apply(lower, candidate)));
  }

  /** Takes out what saving adds by accident, and is never the author's. */
  public static String tidy(String text) {
    String plain =
        text.replace("\uFEFF", "").replace('\u00A0', ' ').replace("\r\n", "\n").replace('\r', '\n');
    return Normalizer.normalize(plain, Normalizer.Form.NFC);
  }

  /** Breaks between words, and in a link, between its parts. */
  public static List<String> wrapped(String paragraph, int longest) {
    return Pattern.compile(
            "\\S.{0," + (longest - 1) + "}(?:$|(?= )|(?<=[,&?/]))|\\S{1," + longest + "}")
        .matcher(squeeze(paragraph))
        .results()
        .map(line -> line.group().strip())
        .toList();
  }

  /** A pattern for these words letter for letter, however they are spaced. */
  public static String anySpacing(String words) {
    return Stream.of(squeeze(words).split(" ", -1))
        .map(Pattern::quote)
        .collect(joining("(?U:\\s+)"));
  }

  /** "tigers=1, men=10". */
  public static String settings(Map<String, String> options) {
    return options.entrySet().stream().map(Object::toString).collect(joining(", "));
  }
}
