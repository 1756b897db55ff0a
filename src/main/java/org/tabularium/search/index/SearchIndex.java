package org.tabularium.search.index;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.revision.ChangeLog;
import org.tabularium.text.Batches;

/**
 * Keeps the index in step with the database. After a crash, or an import by another process, it
 * simply reads on in the change log from where its last commit stopped.
 */
@Singleton
public class SearchIndex {
  private static final Logger LOG = Logger.getLogger(SearchIndex.class);
  private static final int BATCH = 500;

  @Inject Catalogue catalogue;
  @Inject ChangeLog changeLog;
  private final ScheduledExecutorService follower =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "index-follower"));
  private volatile @Nullable Snapshots snapshots;
  private @Nullable Path path;
  private @Nullable IndexFolder folder;
  private volatile boolean failing;

  /** Opens the index, brings it up to date, and from then on looks for changes every second. */
  public synchronized void start(Path path) throws IOException {
    this.path = path;
    try {
      folder = new IndexFolder(path);
    } catch (IOException | RuntimeException damaged) {
      startAfresh(damaged);
    }
    catchUp();
    var unused = follower.scheduleWithFixedDelay(this::follow, 1, 1, TimeUnit.SECONDS);
  }

  /** Reads the index as a running server last committed it, and never follows. */
  public void borrow(Path path) throws IOException {
    snapshots = new Snapshots(FSDirectory.open(path), Vocabularies.of(catalogue));
  }

  /** Indexes what has changed. Searches see the old index until the new one is committed. */
  public synchronized void catchUp() throws IOException {
    try {
      readOn();
    } catch (IOException | AlreadyClosedException damaged) {
      startAfresh(damaged);
      readOn();
    }
  }

  /** Lets a curator see their own change on the next page, unless a rebuild is in the way. */
  public void awaitChanges() {
    CompletableFuture.runAsync(this::follow, follower)
        .completeOnTimeout(null, 5, TimeUnit.SECONDS)
        .join();
  }

  /** Whether the last look at the database failed. */
  public boolean isCutOff() {
    return failing;
  }

  /**
   * Whether the index in a folder, which another process may be writing, is to be rebuilt still.
   */
  public boolean awaitsRebuild(Path path) {
    try (Directory directory = FSDirectory.open(path)) {
      return changeLog.since(IndexFolder.bookmarkIn(directory)).everything();
    } catch (IOException unfinished) {
      return true;
    }
  }

  public <T> T read(IOFunction<Snapshot, T> reading) {
    Snapshots open = requireNonNull(snapshots, "The index is not open");
    return Uncheck.get(
        () -> {
          Snapshot snapshot = open.acquire();
          try {
            return reading.apply(snapshot);
          } finally {
            open.release(snapshot);
          }
        });
  }

  public void stop() {
    follower.shutdown();
    synchronized (this) {
      Optional.ofNullable(folder).ifPresent(IndexFolder::close);
    }
  }

  void onShutdown(@Observes ShutdownEvent event) {
    stop();
  }

  private void startAfresh(Exception damage) throws IOException {
    LOG.warnf("The search index is damaged, and is being rebuilt: %s", damage.getMessage());
    Optional.ofNullable(folder).ifPresent(IndexFolder::close);
    FileUtils.deleteDirectory(requireNonNull(path).toFile());
    folder = new IndexFolder(path);
  }

  private void readOn() throws IOException {
    IndexFolder index = requireNonNull(folder);
    Snapshots earlier = snapshots;
    ChangeLog.Changes changes = changeLog.since(index.bookmark);
    if (changes.everything() || !changes.ids().isEmpty() || earlier == null) {
      Vocabularies vocabularies = Vocabularies.of(catalogue);
      if (changes.everything()) {
        index.writer.deleteAll();
      }
      if (!write(index.writer, changes, vocabularies)) {
        return;
      }
      index.commit(changes.upTo());
      if (earlier == null) {
        snapshots = new Snapshots(index.directory, vocabularies);
      } else {
        earlier.advance(index.directory, vocabularies, changes.everything());
      }
    }
    index.bookmark = changes.upTo();
  }

  /** False where the server began to stop first. What was written is then never committed. */
  private boolean write(IndexWriter writer, ChangeLog.Changes changes, Vocabularies vocabularies)
      throws IOException {
    for (List<String> batch : Batches.of(changes.ids(), BATCH)) {
      if (follower.isShutdown()) {
        return false;
      }
      if (!changes.everything()) {
        writer.deleteDocuments(
            batch.stream().map(id -> new Term(RecordDocument.ID, id)).toArray(Term[]::new));
      }
      for (LinkedRecord record : catalogue.records(batch)) {
        writer.addDocument(RecordDocument.of(record, vocabularies));
      }
    }
    return !follower.isShutdown();
  }

  private synchronized void follow() {
    try {
      if (!follower.isShutdown()) {
        catchUp();
      }
      failing = false;
    } catch (IOException | RuntimeException | Error e) {
      // A task that throws is never run again, even where another thread took the memory.
      if (!failing) {
        LOG.warnf(
            "The search index cannot follow the database, and will keep trying: %s",
            e.getMessage());
      }
      failing = true;
    }
  }
}
