package org.tabularium.language;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.analysis.icu.ICUFoldingFilter;

/**
 * Splits a text into words. Lucene's own filters for hyphens make token graphs, which an index
 * cannot hold, and know nothing of "3 x 10" or of a word that is broken across a line.
 */
public final class Splitter {
  private static final int LONGEST_WORD = 100;
  private static final String APOSTROPHES = "'’‘`";
  private static final String HYPHENS = "-‐‑\u00AD";
  private static final Pattern DIMENSIONS =
      Pattern.compile("\\d{1,4}(?: ?[xX×] ?\\d{1,4}){1,5}(?![\\p{L}\\d])");
  private static final Pattern LINE_BREAK =
      Pattern.compile("[ \\t]{0,40}\\n\\s{0,80}(?=\\p{L})| (?=\\p{Ll})");

  private final String text;
  private final List<Word> words = new ArrayList<>();
  private int at;
  private int position;

  private Splitter(String text) {
    this.text = text;
  }

  /** In the order of their positions. */
  public static List<Word> split(String text) {
    var splitter = new Splitter(text);
    while (splitter.at < text.length()) {
      splitter.step();
    }
    return splitter.words;
  }

  /** The words of a name with spaces between, for comparing it whole. */
  public static String key(String text) {
    return split(text).stream()
        .filter(word -> !word.compound())
        .map(Word::form)
        .collect(joining(" "));
  }

  /** Whether each typed word begins some word of a name, whatever their accents and case. */
  public static boolean beginsWords(String typed, String name) {
    String words = " " + key(name);
    return Stream.of(key(typed).split(" ", -1)).allMatch(word -> words.contains(" " + word));
  }

  /** The share of the shorter text's words that the other has too. */
  public static double likeness(String one, String other) {
    Set<String> ones = Set.copyOf(List.of(key(one).split(" ", -1)));
    Set<String> others = Set.copyOf(List.of(key(other).split(" ", -1)));
    return (double) ones.stream().filter(others::contains).count()
        / Math.min(ones.size(), others.size());
  }

  /** Writes "3 × 10" as the one word that it is indexed as. */
  public static String joinDimensions(String text) {
    return DIMENSIONS.matcher(text).replaceAll(found -> dimensions(found.group()));
  }

  private void step() {
    int first = text.codePointAt(at);
    int start = at;
    if (standsAlone(first)) {
      at += Character.charCount(first);
      String form = fold(text.substring(start, at));
      add(Character.isIdeographic(first) ? Han.simplest(form) : form, start, at);
    } else if (!Character.isLetterOrDigit(first)) {
      at += Character.charCount(first);
    } else if (!Character.isDigit(first) || !readDimensions()) {
      readCompound();
    }
  }

  private boolean readDimensions() {
    Matcher found = DIMENSIONS.matcher(text).region(at, text.length());
    if (!found.lookingAt()) {
      return false;
    }
    add(dimensions(found.group()), at, found.end());
    at = found.end();
    return true;
  }

  private void readCompound() {
    int start = at;
    int first = words.size();
    int firstPosition = position;
    boolean broken = false;
    var whole = new StringBuilder();
    int end;
    while (true) {
      int partStart = at;
      while (at < text.length() && isInWord(text.codePointAt(at)) && !isHalfSpace()) {
        at += Character.charCount(text.codePointAt(at));
      }
      end = at;
      String form = fold(text.substring(partStart, at));
      add(form, partStart, at);
      whole.append(form);
      int next = nextPart();
      if (next < 0 || whole.length() > LONGEST_WORD) {
        break;
      }
      broken |= next > at + 1;
      at = next;
    }
    if (words.size() > first + 1) {
      // The halves of a broken word take up one place in a phrase, as the word does.
      for (int i = first; broken && i < words.size(); i++) {
        Word part = words.get(i);
        words.set(i, new Word(part.form(), part.start(), part.end(), firstPosition, false));
        position = firstPosition + 1;
      }
      words.add(first, new Word(shortened(whole.toString()), start, end, firstPosition, true));
    }
  }

  /** Where the word goes on after a hyphen or an apostrophe; negative where it ends. */
  private int nextPart() {
    if (at + 1 < text.length() && isHalfSpace()) {
      return Character.isLetter(text.codePointAt(at + 1)) && !standsAlone(text.codePointAt(at + 1))
          ? at + 1
          : -1;
    }
    if (at + 1 >= text.length() || !Character.isLetter(text.codePointBefore(at))) {
      return -1;
    }
    boolean apostrophe = APOSTROPHES.indexOf(text.charAt(at)) >= 0;
    if (apostrophe
        && Character.toLowerCase(text.charAt(at + 1)) == 's'
        && (at + 2 == text.length() || !isInWord(text.codePointAt(at + 2)))) {
      at += 2;
      return -1;
    }
    if (!apostrophe && HYPHENS.indexOf(text.charAt(at)) < 0) {
      return -1;
    }
    Matcher gap = LINE_BREAK.matcher(text).region(at + 1, text.length());
    int next = !apostrophe && gap.lookingAt() ? gap.end() : at + 1;
    return Character.isLetter(text.codePointAt(next)) && !standsAlone(text.codePointAt(next))
        ? next
        : -1;
  }

  /** Persian parts the halves of a compound with it. In Indian scripts it only shapes a letter. */
  private boolean isHalfSpace() {
    return text.charAt(at) == 0x200C
        && at > 0
        && Character.UnicodeScript.of(text.codePointBefore(at)) == Character.UnicodeScript.ARABIC;
  }

  private void add(String form, int start, int end) {
    if (!form.isEmpty()) {
      words.add(new Word(shortened(form), start, end, position++, false));
    }
  }

  private static String shortened(String form) {
    return form.length() <= LONGEST_WORD
        ? form
        : form.substring(0, form.offsetByCodePoints(0, LONGEST_WORD / 2));
  }

  private static String dimensions(String written) {
    return written.replaceAll("\\D+", "x");
  }

  private static String fold(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) > 127) {
        return ICUFoldingFilter.NORMALIZER
            .normalize(word)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]", "")
            // Persian is often typed with Arabic's yeh and kaf.
            .replace('ي', 'ی')
            .replace('ك', 'ک');
      }
    }
    return word.toLowerCase(Locale.ROOT);
  }

  private static boolean isInWord(int c) {
    if (c < 128) {
      return Character.isLetterOrDigit(c);
    }
    int type = Character.getType(c);
    return (Character.isLetterOrDigit(c)
            || type == Character.NON_SPACING_MARK
            || type == Character.COMBINING_SPACING_MARK
            || c == 0x200C
            || c == 0x200D)
        && !standsAlone(c);
  }

  /**
   * Scripts that leave no space between words, or before particles, are indexed by the character,
   * and searched as phrases.
   */
  private static boolean standsAlone(int c) {
    return c >= 0xE00
        && Character.isLetter(c)
        && switch (Character.UnicodeScript.of(c)) {
          case HAN, HIRAGANA, KATAKANA, HANGUL, THAI, LAO, KHMER, MYANMAR -> true;
          default -> false;
        };
  }
}
