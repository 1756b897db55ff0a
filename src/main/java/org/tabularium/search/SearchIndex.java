package org.tabularium.search;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.ChangeLog;
import org.tabularium.catalogue.GameType;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.Tree;
import org.tabularium.storage.Folders;

/**
 * Keeps the index in step with the database. Each commit carries its place in the change log, so
 * after a crash, or an import by another process, the index simply reads on from there.
 */
@Singleton
public class SearchIndex {
  private static final Logger LOG = Logger.getLogger(SearchIndex.class);
  private static final int BATCH = 500;

  /** Something done with one view of the index. */
  interface Reading<T> {
    T from(IndexSearcher searcher) throws IOException;
  }

  private record Open(Directory directory, IndexWriter writer, SearcherManager searchers) {}

  private final Catalogue catalogue;
  private final ChangeLog changeLog;
  private final ScheduledExecutorService follower =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "index-follower"));
  private volatile @Nullable Open open;
  private ChangeLog.@Nullable Bookmark bookmark;
  private boolean failing;

  SearchIndex(Catalogue catalogue, ChangeLog changeLog) {
    this.catalogue = catalogue;
    this.changeLog = changeLog;
  }

  /** Opens the index, brings it up to date, and from then on looks for changes every second. */
  public synchronized void start(Path folder) throws IOException {
    try {
      open = open(folder);
    } catch (IOException | RuntimeException damaged) {
      LOG.warnf("The search index is damaged, and is being rebuilt: %s", damaged.getMessage());
      Folders.delete(folder);
      open = open(folder);
    }
    catchUp();
    var unused = follower.scheduleWithFixedDelay(this::follow, 1, 1, TimeUnit.SECONDS);
  }

  /** Indexes what has changed. Searches see the old index until the new one is committed. */
  public synchronized void catchUp() throws IOException {
    Open index = requireNonNull(open);
    ChangeLog.Changes changes = changeLog.since(bookmark);
    if (changes.everything()) {
      index.writer().deleteAll();
    }
    if (changes.everything() || !changes.ids().isEmpty()) {
      reindex(index.writer(), changes.ids());
      index
          .writer()
          .setLiveCommitData(
              Map.of(
                      "layout",
                      RecordDocument.LAYOUT,
                      "database",
                      changes.upTo().database(),
                      "snapshot",
                      changes.upTo().snapshot())
                  .entrySet());
      index.writer().commit();
      index.searchers().maybeRefreshBlocking();
    }
    bookmark = changes.upTo();
  }

  <T> T read(Reading<T> reading) {
    SearcherManager searchers = requireNonNull(open).searchers();
    try {
      IndexSearcher searcher = searchers.acquire();
      try {
        return reading.from(searcher);
      } finally {
        searchers.release(searcher);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  synchronized void stop(@Observes ShutdownEvent event) throws IOException {
    follower.shutdown();
    Open index = open;
    if (index != null) {
      IOUtils.close(index.searchers(), index.writer(), index.directory());
    }
  }

  private Open open(Path folder) throws IOException {
    Directory directory = FSDirectory.open(folder);
    IndexWriter writer = null;
    try {
      bookmark = DirectoryReader.indexExists(directory) ? verifiedBookmark(directory) : null;
      writer =
          new IndexWriter(
              directory, new IndexWriterConfig(RecordAnalyzer.INDEX).setCommitOnClose(false));
      return new Open(directory, writer, new SearcherManager(writer, null));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeWhileHandlingException(writer, directory);
      throw e;
    }
  }

  private static ChangeLog.@Nullable Bookmark verifiedBookmark(Directory directory)
      throws IOException {
    try (DirectoryReader reader = DirectoryReader.open(directory)) {
      for (var segment : reader.leaves()) {
        ((CodecReader) segment.reader()).checkIntegrity();
      }
      Map<String, String> commit = reader.getIndexCommit().getUserData();
      return RecordDocument.LAYOUT.equals(commit.get("layout"))
          ? new ChangeLog.Bookmark(
              requireNonNull(commit.get("database")), requireNonNull(commit.get("snapshot")))
          : null;
    }
  }

  private void reindex(IndexWriter writer, List<String> ids) throws IOException {
    Tree<Place> places = catalogue.places();
    Tree<GameType> gameTypes = catalogue.gameTypes();
    for (int from = 0; from < ids.size(); from += BATCH) {
      List<String> batch = ids.subList(from, Math.min(ids.size(), from + BATCH));
      writer.deleteDocuments(
          batch.stream().map(id -> new Term(RecordDocument.ID, id)).toArray(Term[]::new));
      for (LinkedRecord record : catalogue.records(batch)) {
        writer.addDocument(RecordDocument.of(record, places, gameTypes));
      }
    }
  }

  private synchronized void follow() {
    try {
      if (!follower.isShutdown()) {
        catchUp();
      }
      failing = false;
    } catch (IOException | RuntimeException e) {
      if (!failing) {
        LOG.warnf(
            "The search index cannot follow the database, and will keep trying: %s",
            e.getMessage());
      }
      failing = true;
    }
  }
}
