package org.tabularium.catalogue.entry;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A game, a source or a place: something that records link to, and that has a history of its own.
 */
public interface Entry {
  /** Its slug or id. */
  String key();

  /** Every name that it goes by, the usual one first. */
  List<String> names();

  default String usualName() {
    return names().get(0);
  }

  /** Whether anyone may see it. */
  default boolean published() {
    return true;
  }

  /** Its own key, or that of the entry that it has been merged into. */
  String presentKey();

  void mergeInto(String survivor);

  static <T extends Entry> Map<String, T> byKey(List<? extends T> entries) {
    Map<String, T> byKey = new TreeMap<>();
    entries.forEach(entry -> byKey.put(entry.key(), entry));
    return byKey;
  }

  default boolean merged() {
    return !presentKey().equals(key());
  }
}
