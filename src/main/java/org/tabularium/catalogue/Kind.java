package org.tabularium.catalogue;

import java.util.stream.Stream;

/** A kind of thing that has a history. All but records are called entries. */
public enum Kind {
  RECORD("record", "evidence", "evidence", "id"),
  GAME("game", "games", "game", "slug"),
  SOURCE("source", "sources", "source", "id"),
  PLACE("place", "places", "place", "slug");

  public final String noun;

  /** Its part of an address. */
  public final String path;

  public final String table;

  /** The column that names one. */
  public final String key;

  Kind(String noun, String path, String table, String key) {
    this.noun = noun;
    this.path = path;
    this.table = table;
    this.key = key;
  }

  public static Kind at(String path) {
    return Stream.of(values())
        .filter(kind -> kind.path.equals(path))
        .findFirst()
        .orElseThrow(() -> new NotHeld("kind of page", path));
  }

  public String address(String key) {
    return "/" + path + "/" + key;
  }

  public boolean merges() {
    return this == GAME || this == SOURCE;
  }
}
