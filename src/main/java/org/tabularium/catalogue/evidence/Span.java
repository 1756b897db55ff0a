package org.tabularium.catalogue.evidence;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Extent;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * A part of a record's content that an editor has marked as somebody's. It is known by its words,
 * so that it outlasts changes elsewhere in the text.
 *
 * @param voice one of {@link #VOICES}
 * @param from its first words, or nothing for the text's beginning
 * @param to its last words, or nothing for the text's end
 * @param by who marked it; null until it is saved
 */
public record Span(String voice, String from, String to, @Nullable String by) {
  public static final List<String> VOICES = List.of("source", "compiler", "unsure");

  public Span {
    from = Words.squeeze(requireNonNullElse(from, ""));
    to = Words.squeeze(requireNonNullElse(to, ""));
    if (!VOICES.contains(voice)) {
      throw new Refusal("Say whose the words are: " + Words.series(VOICES, "or") + ".");
    }
  }

  public Span signed(@Nullable String name) {
    return new Span(voice, from, to, name);
  }

  /** Refuses words that are not there, or that could mean either of two places. */
  public Extent findIn(String content) {
    int start = from.isEmpty() ? 0 : only(from, content, 0).start();
    return new Extent(start, to.isEmpty() ? content.length() : only(to, content, start).end());
  }

  private static MatchResult only(String words, String content, int start) {
    List<MatchResult> found =
        Pattern.compile(Words.anySpacing(words))
            .matcher(content)
            .region(start, content.length())
            .results()
            .limit(2)
            .toList();
    if (found.size() != 1) {
      throw new Refusal(
          found.isEmpty()
              ? "The content does not have "
                  + Words.quoted(words)
                  + (start > 0 ? " after the first words." : ".")
              : "The content has " + Words.quoted(words) + " more than once. Give more words.");
    }
    return found.get(0);
  }
}
