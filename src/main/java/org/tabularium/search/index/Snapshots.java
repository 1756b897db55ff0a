package org.tabularium.search.index;

import java.io.IOException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.ReferenceManager;
import org.apache.lucene.store.Directory;

/** The latest view of the index. Lucene closes an earlier one when its last search has ended. */
final class Snapshots extends ReferenceManager<Snapshot> {
  private Vocabularies vocabularies;
  private Directory directory;
  private boolean rebuilt;

  Snapshots(Directory directory, Vocabularies vocabularies) throws IOException {
    this.directory = directory;
    this.vocabularies = vocabularies;
    this.current = new Snapshot(DirectoryReader.open(directory), vocabularies, null);
  }

  /** Moves on to the last commit. Of an index that was {@code rebuilt}, nothing earlier is kept. */
  synchronized void advance(Directory directory, Vocabularies vocabularies, boolean rebuilt)
      throws IOException {
    this.directory = directory;
    this.vocabularies = vocabularies;
    this.rebuilt = rebuilt;
    maybeRefreshBlocking();
  }

  @Override
  protected Snapshot refreshIfNeeded(Snapshot earlier) throws IOException {
    DirectoryReader reopened = rebuilt ? null : DirectoryReader.openIfChanged(earlier.reader);
    return reopened == null
        ? new Snapshot(DirectoryReader.open(directory), vocabularies, null)
        : new Snapshot(reopened, vocabularies, earlier);
  }

  @Override
  protected boolean tryIncRef(Snapshot snapshot) {
    return snapshot.reader.tryIncRef();
  }

  @Override
  protected void decRef(Snapshot snapshot) throws IOException {
    snapshot.reader.decRef();
  }

  @Override
  protected int getRefCount(Snapshot snapshot) {
    return snapshot.reader.getRefCount();
  }
}
