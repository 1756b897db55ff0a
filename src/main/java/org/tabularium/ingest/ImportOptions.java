package org.tabularium.ingest;

import org.jspecify.annotations.Nullable;
import org.tabularium.text.Identifiers;

/**
 * How to import.
 *
 * @param author who the revisions are credited to
 * @param collection begins the ids of records that have none; by default the file's stem
 */
public record ImportOptions(
    String author, @Nullable String collection, boolean overwrite, boolean dryRun) {
  String collectionFor(TextFile file) {
    String name = collection != null ? collection : file.name().replaceFirst("(?<=.)\\.[^.]*$", "");
    return name.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,79}") ? name : Identifiers.slugOrHash(name);
  }
}
