package org.tabularium.ingest.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.es.SpanishAnalyzer;
import org.tabularium.catalogue.Evidence;
import org.tabularium.text.LanguageTags;

/**
 * Splits a transcription where it changes between English and Spanish, which portals do not mark.
 */
final class Languages {
  private static final String UNDETERMINED = "und";

  /** One borrowed word does not change a line's language. */
  private static final int LEAD_NEEDED = 2;

  private Languages() {}

  /**
   * Scripto begins a transcription with the name of its language; {@code declared} is the item's.
   */
  static List<Evidence.Passage> passages(String transcription, String declared) {
    List<String> lines = transcription.lines().toList();
    Optional<String> label =
        LanguageTags.of(lines.get(0))
            .filter(found -> lines.size() > 1 && lines.get(0).strip().length() > 3);
    String language = label.or(() -> LanguageTags.of(declared)).orElse(UNDETERMINED);
    List<Evidence.Passage> passages = new ArrayList<>();
    List<String> run = new ArrayList<>();
    for (String line : lines.subList(label.isPresent() ? 1 : 0, lines.size())) {
      String next = languageOf(line, language);
      if (!next.equals(language)) {
        close(passages, language, run);
        language = next;
      }
      run.add(line);
    }
    close(passages, language, run);
    return passages;
  }

  private static void close(List<Evidence.Passage> passages, String language, List<String> run) {
    String text = String.join("\n", run).strip();
    if (!text.isEmpty()) {
      passages.add(new Evidence.Passage(language, text));
    }
    run.clear();
  }

  private static String languageOf(String line, String previous) {
    // French and Italian share small words with Spanish, so a page in another language is left
    // alone.
    if (!previous.equals("en") && !previous.equals("es")) {
      return previous;
    }
    List<String> words = List.of(line.toLowerCase(Locale.ROOT).split("\\P{L}+", -1));
    long lead =
        count(words, SpanishAnalyzer.getDefaultStopSet())
            - count(words, EnglishAnalyzer.getDefaultStopSet());
    return lead >= LEAD_NEEDED ? "es" : lead <= -LEAD_NEEDED ? "en" : previous;
  }

  private static long count(List<String> words, CharArraySet small) {
    // "He", "me", "son" and the like are English too, though that short list leaves them out.
    return words.stream()
        .filter(
            word ->
                word.length() > 1
                    && !Set.of("he", "me", "has", "son", "sea", "ante", "era", "con", "sin")
                        .contains(word))
        .filter(small::contains)
        .count();
  }
}
