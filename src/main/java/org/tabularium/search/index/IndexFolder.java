package org.tabularium.search.index;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.revision.ChangeLog;

/** An index on disk that is open for writing. Each commit carries its place in the change log. */
final class IndexFolder implements Closeable {
  private static final int BUFFER_MB = 48;

  final Directory directory;
  final IndexWriter writer;

  /** Null where everything is still to be indexed. */
  ChangeLog.@Nullable Bookmark bookmark;

  /** Throws where any part of the index is damaged. */
  IndexFolder(Path folder) throws IOException {
    this.directory = FSDirectory.open(folder);
    try {
      if (DirectoryReader.indexExists(directory)) {
        verify();
        this.bookmark = bookmarkIn(directory);
      }
      this.writer =
          new IndexWriter(
              directory,
              new IndexWriterConfig().setCommitOnClose(false).setRAMBufferSizeMB(BUFFER_MB));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeWhileHandlingException(directory);
      throw e;
    }
  }

  /** Null where the last commit has another layout. */
  static ChangeLog.@Nullable Bookmark bookmarkIn(Directory directory) throws IOException {
    Map<String, String> commit = SegmentInfos.readLatestCommit(directory).getUserData();
    return RecordDocument.LAYOUT.equals(commit.get("layout"))
        ? new ChangeLog.Bookmark(
            requireNonNull(commit.get("database")), requireNonNull(commit.get("snapshot")))
        : null;
  }

  void commit(ChangeLog.Bookmark upTo) throws IOException {
    writer.setLiveCommitData(
        Map.of(
                "layout",
                RecordDocument.LAYOUT,
                "database",
                upTo.database(),
                "snapshot",
                upTo.snapshot())
            .entrySet());
    writer.commit();
  }

  @Override
  public void close() {
    IOUtils.closeWhileHandlingException(writer, directory);
  }

  private void verify() throws IOException {
    try (DirectoryReader reader = DirectoryReader.open(directory)) {
      for (var segment : reader.leaves()) {
        ((CodecReader) segment.reader()).checkIntegrity();
      }
    }
  }
}
