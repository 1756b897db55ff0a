package org.tabularium.ingest.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.language.LanguageTags;
import org.tabularium.language.Languages;

/**
 * Splits a transcription where it changes between English and Spanish, which portals do not mark.
 */
final class Passages {
  private static final String UNDETERMINED = "und";

  private Passages() {}

  /**
   * Scripto begins a transcription with the name of its language; {@code declared} is the item's.
   */
  static List<Evidence.Passage> passages(String transcription, String declared) {
    List<String> lines = transcription.lines().toList();
    Optional<String> label =
        LanguageTags.of(lines.get(0))
            .filter(
                found ->
                    lines.size() > 1 && lines.get(0).strip().matches("\\p{L}{4,}(?: \\p{L}+)*"));
    String language =
        label.or(() -> LanguageTags.of(declared).map(LanguageTags::primary)).orElse(UNDETERMINED);
    List<Evidence.Passage> passages = new ArrayList<>();
    List<String> run = new ArrayList<>();
    for (String line : lines.subList(label.isPresent() ? 1 : 0, lines.size())) {
      String next = Languages.ofLine(line, language);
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
}
