package org.tabularium.search;

import java.util.List;

/**
 * A few lines of a record, cut at the words that matched. {@code field} says where they are from.
 */
public record Snippet(String field, String language, List<Part> parts) {
  /** Plain text, never markup. */
  public record Part(String text, boolean matched) {}
}
