package org.tabularium.search;

import java.io.IOException;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.uhighlight.LengthGoalBreakIterator;
import org.apache.lucene.search.uhighlight.Passage;
import org.apache.lucene.search.uhighlight.PassageFormatter;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;

/** Picks the words to show for each hit of one query. */
final class Snippets {
  private static final int LENGTH = 220;

  private final Query query;
  private final UnifiedHighlighter highlighter;

  Snippets(Query query) {
    this.query = query;
    this.highlighter =
        UnifiedHighlighter.builderWithoutSearcher(RecordAnalyzer.INDEX)
            .withBreakIterator(
                () ->
                    LengthGoalBreakIterator.createClosestToLength(
                        BreakIterator.getLineInstance(Locale.ROOT), LENGTH, 0.4f))
            .withMaxNoHighlightPassages(0)
            .withFormatter(
                new PassageFormatter() {
                  @Override
                  public Object format(Passage[] passages, String content) {
                    return passages[0];
                  }
                })
            .build();
  }

  /** The best passage of the first field that matches, or else the record's opening. */
  Snippet of(Document document) throws IOException {
    List<SearchField> fields =
        Stream.of(SearchField.values())
            .filter(field -> document.get(field.name()) != null)
            .toList();
    for (SearchField field : fields) {
      String text = document.get(field.name());
      if (highlighter.highlightWithoutSearcher(field.name(), query, text, 1)
          instanceof Passage passage) {
        return new Snippet(field.label, field.language, parts(passage, text));
      }
    }
    SearchField first = fields.get(0);
    String text = document.get(first.name());
    int space = text.indexOf(' ', LENGTH);
    int end = space < 0 ? text.length() : space;
    String opening =
        end > 2 * LENGTH
            ? text.substring(0, text.offsetByCodePoints(0, LENGTH))
            : text.substring(0, end);
    return new Snippet(
        first.label,
        first.language,
        List.of(new Snippet.Part(opening + (opening.length() < text.length() ? " …" : ""), false)));
  }

  private static List<Snippet.Part> parts(Passage passage, String text) {
    List<Snippet.Part> parts = new ArrayList<>();
    int at = passage.getStartOffset();
    String lead = at > 0 ? "… " : "";
    for (int i = 0; i < passage.getNumMatches(); i++) {
      int start = Math.max(at, passage.getMatchStarts()[i]);
      int end = passage.getMatchEnds()[i];
      if (end > start) {
        parts.add(new Snippet.Part(lead + text.substring(at, start), false));
        parts.add(new Snippet.Part(text.substring(start, end), true));
        lead = "";
        at = end;
      }
    }
    int end = Math.max(at, passage.getEndOffset());
    parts.add(
        new Snippet.Part(
            text.substring(at, end).stripTrailing() + (end < text.length() ? " …" : ""), false));
    return parts;
  }
}
