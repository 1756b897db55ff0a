package org.tabularium.language;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.de.GermanAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.es.SpanishAnalyzer;
import org.apache.lucene.analysis.fr.FrenchAnalyzer;
import org.apache.lucene.analysis.it.ItalianAnalyzer;
import org.apache.lucene.analysis.nl.DutchAnalyzer;
import org.apache.lucene.analysis.pt.PortugueseAnalyzer;
import org.jspecify.annotations.Nullable;

/** Guesses which languages a text has, from its small words and its scripts. */
public final class Languages {
  private static final int WORDS_NEEDED = 3;

  /** One borrowed word does not change a line's language. */
  private static final int LEAD_NEEDED = 2;

  private static final char LAST_LATIN_LETTER = 0x24F;
  private static final Set<String> SURELY_ENGLISH =
      Set.of("the", "of", "and", "with", "at", "by", "this", "that");

  /**
   * Spanish small words that are as likely to be English, though its short list leaves them out.
   */
  private static final Set<String> SPANISH_OR_ENGLISH =
      Set.of("he", "me", "has", "son", "sea", "ante", "era", "con", "sin");

  /** Small words of other languages that English, or a bibliography, has too. */
  private static final Set<String> ALSO_ENGLISH =
      Set.of(
          ("also ante ben come con contra das del della dem den der des die door dove era est fur"
                  + " hat has hay her hoe les los men met man once per pour sea sin son sur ten ton"
                  + " und van von war was will zur als")
              .split(" ", -1));

  private static final Map<Character.UnicodeScript, String> BY_SCRIPT =
      Map.of(
          Character.UnicodeScript.GREEK, "el",
          Character.UnicodeScript.ARABIC, "ar",
          Character.UnicodeScript.HEBREW, "he",
          Character.UnicodeScript.HAN, "zh",
          Character.UnicodeScript.HIRAGANA, "ja",
          Character.UnicodeScript.KATAKANA, "ja",
          Character.UnicodeScript.HANGUL, "ko");

  private static final Map<String, Set<String>> BY_SMALL_WORD = new HashMap<>();

  static {
    Map.of(
            "en",
            EnglishAnalyzer.getDefaultStopSet(),
            "es",
            SpanishAnalyzer.getDefaultStopSet(),
            "fr",
            FrenchAnalyzer.getDefaultStopSet(),
            "de",
            GermanAnalyzer.getDefaultStopSet(),
            "it",
            ItalianAnalyzer.getDefaultStopSet(),
            "nl",
            DutchAnalyzer.getDefaultStopSet(),
            "pt",
            PortugueseAnalyzer.getDefaultStopSet(),
            "la",
            new CharArraySet(
                List.of(
                    "atque autem cum enim etiam haec hoc inter nam quae quam quibus quod quo sed seu sic sive sunt tamen vel vero"
                        .split(" ", -1)),
                false))
        .forEach(Languages::learn);
  }

  private Languages() {}

  public static Set<String> of(List<Word> words) {
    Map<String, Set<String>> signs = new HashMap<>();
    for (Word word : words) {
      String form = word.form();
      String language = toldBy(form);
      if (language != null) {
        signs.computeIfAbsent(language, unseen -> new HashSet<>()).add(form);
      }
    }
    // Related languages share words that only one's list has, so a few beside many count for
    // nothing.
    int most =
        signs.entrySet().stream()
            .filter(sign -> !sign.getKey().equals("en") && !BY_SCRIPT.containsValue(sign.getKey()))
            .mapToInt(sign -> sign.getValue().size())
            .max()
            .orElse(0);
    signs
        .entrySet()
        .removeIf(
            sign ->
                !sign.getKey().equals("en")
                    && sign.getValue().size()
                        < Math.max(
                            WORDS_NEEDED, BY_SCRIPT.containsValue(sign.getKey()) ? 0 : most / 2));
    if (signs.containsKey("ja")) {
      signs.remove("zh");
    }
    return signs.isEmpty() && isMostlySpanish(words) ? Set.of("es") : signs.keySet();
  }

  /**
   * Follows a text that changes between English and Spanish. Any other language is left alone,
   * since French and Italian share small words with Spanish.
   */
  public static String ofLine(String line, String previous) {
    if (!previous.equals("en") && !previous.equals("es")) {
      return previous;
    }
    int lead =
        Splitter.split(line).stream()
            .filter(word -> !word.compound())
            .map(Word::form)
            .filter(form -> form.length() > 1 && !SPANISH_OR_ENGLISH.contains(form))
            .map(form -> BY_SMALL_WORD.getOrDefault(form, Set.of()))
            .mapToInt(
                languages -> Boolean.compare(languages.contains("es"), languages.contains("en")))
            .sum();
    return lead >= LEAD_NEEDED ? "es" : lead <= -LEAD_NEEDED ? "en" : previous;
  }

  /** A short text may have only small words that Spanish shares with one language or another. */
  private static boolean isMostlySpanish(List<Word> words) {
    Map<String, Long> counts =
        words.stream()
            .map(Word::form)
            .distinct()
            .flatMap(form -> BY_SMALL_WORD.getOrDefault(form, Set.of()).stream())
            .collect(groupingBy(language -> language, counting()));
    long spanish = requireNonNullElse(counts.remove("es"), 0L);
    return spanish >= WORDS_NEEDED && counts.values().stream().allMatch(other -> other < spanish);
  }

  /**
   * By index, the words that stand between Spanish small words, or between one and English ones.
   */
  public static BitSet spanishAmong(List<Word> words) {
    var spanish = new BitSet();
    int after = 0;
    boolean open = false;
    for (int i = 0; i < words.size(); i++) {
      Set<String> languages = BY_SMALL_WORD.getOrDefault(words.get(i).form(), Set.of());
      if (languages.contains("es") != languages.contains("en")) {
        spanish.set(after, i + 1, open || languages.contains("es"));
        open = languages.contains("es");
        after = i + 1;
      }
    }
    spanish.set(after, words.size(), open);
    return spanish;
  }

  /** Null for a word that tells of no one language. */
  private static @Nullable String toldBy(String form) {
    if (form.charAt(0) > LAST_LATIN_LETTER) {
      return BY_SCRIPT.get(Character.UnicodeScript.of(form.codePointAt(0)));
    }
    Set<String> languages = BY_SMALL_WORD.getOrDefault(form, Set.of());
    if (languages.contains("en")) {
      return SURELY_ENGLISH.contains(form) ? "en" : null;
    }
    return languages.size() == 1 && form.length() > 2 && !ALSO_ENGLISH.contains(form)
        ? languages.iterator().next()
        : null;
  }

  private static void learn(String language, CharArraySet smallWords) {
    for (Object word : smallWords) {
      BY_SMALL_WORD
          .computeIfAbsent(Splitter.key(String.valueOf((char[]) word)), unseen -> new HashSet<>())
          .add(language);
    }
  }
}
