package org.tabularium.catalogue.evidence;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Words;

/**
 * A note on a record. Without an author, it came in a file that named none.
 *
 * @param date when its author added it, as "2026-12-29"
 * @param editedBy others who have since changed some of its words
 */
public record Note(
    String text, @Nullable String author, @Nullable String date, List<String> editedBy) {
  public Note {
    editedBy = requireNonNullElse(editedBy, List.of());
  }

  public Note withText(String words) {
    return new Note(words, author, date, editedBy);
  }

  /** "by bob, 2026-12-29; edited by ada", or nothing for one that is as it was received. */
  public String signature() {
    return Words.joined(
        "; ",
        author == null ? null : "by " + Words.joined(", ", author, date),
        editedBy.isEmpty() ? null : "edited by " + String.join("; ", editedBy));
  }
}
