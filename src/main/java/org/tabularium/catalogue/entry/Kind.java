package org.tabularium.catalogue.entry;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.NotFound;
import org.tabularium.text.Refusal;

/** A kind of thing that has a history. All but records are called entries. */
public enum Kind {
  RECORD("record", "evidence", null),
  GAME("game", "games", Game.class),
  SOURCE("source", "sources", Source.class),
  PLACE("place", "places", Place.class);

  /** For an entry, also the name of its table. */
  public final String noun;

  /** Its part of an address. */
  public final String path;

  private final @Nullable Class<? extends Entry> type;

  Kind(String noun, String path, @Nullable Class<? extends Entry> type) {
    this.noun = noun;
    this.path = path;
    this.type = type;
  }

  public static Kind of(Class<? extends Entry> type) {
    return Stream.of(values()).filter(kind -> kind.type == type).findFirst().orElseThrow();
  }

  public Class<? extends Entry> type() {
    if (type == null) {
      throw new Refusal("No field links to a record.");
    }
    return type;
  }

  public static Kind named(String noun) {
    return Stream.of(values()).filter(kind -> kind.noun.equals(noun)).findFirst().orElseThrow();
  }

  /** From its part of an address. */
  public static Kind fromString(String path) {
    return Stream.of(values())
        .filter(kind -> kind.path.equals(path))
        .findFirst()
        .orElseThrow(() -> new NotFound("kind of page", path));
  }

  public String address(String key) {
    return "/" + path + "/" + key;
  }
}
