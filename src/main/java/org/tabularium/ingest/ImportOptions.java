package org.tabularium.ingest;

import org.tabularium.ingest.read.ReadOptions;

/** How to import. {@code author} is who the revisions are credited to. */
public record ImportOptions(String author, ReadOptions reading, boolean overwrite, boolean dryRun) {
  public static ImportOptions by(String author) {
    return new ImportOptions(author, ReadOptions.DEFAULTS, false, false);
  }
}
