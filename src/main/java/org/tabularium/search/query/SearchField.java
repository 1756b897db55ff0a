package org.tabularium.search.query;

import static java.util.stream.Collectors.toCollection;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The searchable texts of a record, in the order that a snippet prefers them. */
public enum SearchField {
  CONTENT(2, "content", "description"),
  TRANSCRIPTION(2, "transcription"),
  RULES(1.5f, "rules"),
  TITLE(6, "title"),
  GAME(8, "game"),
  PLACE(1.5f, "place", "region"),
  SOURCE(1, "source"),
  CREATOR(1, "creator"),
  TYPE(1, "type"),
  DETAILS(1, "details"),
  NOTES(0.5f, "notes"),
  ID(1, "id"),
  /** The title that a record without one is given. Its words are all in other fields. */
  HEADING(1, "title"),
  /** With aliases such as "line" and "tiger game", which are too loose for a plain search. */
  GAME_TYPE(1, "gametype");

  /**
   * A plain word is looked for in these. Every id has words such as "evidence", so ids are left
   * out.
   */
  public static Set<SearchField> usual() {
    return EnumSet.range(CONTENT, NOTES);
  }

  final float weight;
  private final String prefixes;

  SearchField(float weight, String... prefixes) {
    this.weight = weight;
    this.prefixes = String.join("|", prefixes);
  }

  /** The field of the index that has the stems, with their positions. */
  public String stems() {
    return name();
  }

  /** The field of the index that has the words as they are spelled. */
  public String forms() {
    return name() + ".forms";
  }

  public boolean isName() {
    return this == TITLE || this == GAME;
  }

  /** None where the word names no field. */
  static Set<SearchField> prefixed(String prefix) {
    return Stream.of(values())
        .filter(field -> prefix.toLowerCase(Locale.ROOT).matches(field.prefixes))
        .collect(toCollection(() -> EnumSet.noneOf(SearchField.class)));
  }
}
