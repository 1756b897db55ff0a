package org.tabularium.rules.format;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Extent;
import org.tabularium.text.Fingerprint;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/**
 * Words of an evidence record that a clause rests on, given plainly or by fingerprint.
 *
 * @param field one of {@link #FIELDS}
 * @param text null where there is a fingerprint
 * @param line where the ruleset file gives them
 */
public record Quote(
    String evidence,
    String field,
    @Nullable String text,
    @Nullable Fingerprint fingerprint,
    int line) {
  /** The last is a modern summary, and never the source's own words. */
  public static final List<String> FIELDS = List.of("content", "transcription", "rules");

  static Quote read(Node node, @Nullable String usualRecord) {
    node.only("evidence", "content", "transcription", "rules");
    List<String> fields = FIELDS.stream().filter(node.entries()::containsKey).toList();
    if (fields.size() != 1) {
      throw node.mistake(
          "a quotation gives its words under one of \"content\", \"transcription\" or \"rules\"");
    }
    String from = node.find("evidence").map(Node::text).orElse(usualRecord);
    if (from == null) {
      throw node.mistake(
          "say which record this quotes, with \"evidence\" here or at the top of the file");
    }
    Node words = node.get(fields.get(0));
    return words.isMapping()
        ? new Quote(from, fields.get(0), null, Fingerprint.read(words), node.line())
        : new Quote(from, fields.get(0), words.text(), null, node.line());
  }

  /** Finds the words letter for letter. Only their spacing may differ. */
  public Optional<Extent> findIn(String whole) {
    return fingerprint != null
        ? fingerprint.findIn(whole)
        : Pattern.compile(Words.anySpacing(requireNonNull(text)))
            .matcher(whole)
            .results()
            .findFirst()
            .map(found -> new Extent(found.start(), found.end()));
  }

  public Quote plainly(String words) {
    return new Quote(evidence, field, words, null, line);
  }

  public Quote byFingerprint() {
    return text == null ? this : new Quote(evidence, field, null, Fingerprint.of(text), line);
  }

  /** For a message. */
  public String describe() {
    return fingerprint != null
        ? "the passage with the fingerprint " + fingerprint.hash()
        : Words.quoted(requireNonNull(text));
  }
}
