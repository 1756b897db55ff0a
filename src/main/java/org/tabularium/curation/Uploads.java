package org.tabularium.curation;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jboss.logging.Logger;
import org.tabularium.curation.edit.Conflict;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.Importer;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.ReadingChoices;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.storage.Failures;
import org.tabularium.text.Refusal;

/** Previews and imports curators' files, one at a time, behind the requests that asked for it. */
@Singleton
public class Uploads {
  private static final Logger LOG = Logger.getLogger(Uploads.class);
  private static final Duration KEPT = Duration.ofHours(24);

  @Inject Importer importer;
  private final Map<String, Upload> uploads = new ConcurrentHashMap<>();
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "importer"));

  @Inject SearchIndex index;

  public Upload receive(String name, InputStream content, String owner) throws IOException {
    uploads.values().stream()
        .filter(old -> !old.state.running() && old.received.plus(KEPT).isBefore(Instant.now()))
        .forEach(this::discard);
    var upload = new Upload(name, owner, Files.createTempFile("tabularium-upload", null));
    try (OutputStream out = Files.newOutputStream(upload.file)) {
      content.transferTo(out);
    }
    uploads.put(upload.id, upload);
    return upload;
  }

  public Upload get(String id, String owner) {
    return Optional.ofNullable(uploads.get(id))
        .filter(upload -> upload.owner.equals(owner))
        .orElseThrow(
            () ->
                new Refusal(
                    "This upload is no longer held: it is over a day old, or the server has"
                        + " restarted. Send the file again."));
  }

  /** Does nothing while a run is under way, or after the import. */
  public synchronized void preview(Upload upload, ReadingChoices choices, boolean overwrite) {
    ReadOptions options = choices.read();
    if (upload.state.stage() == Upload.Stage.PREVIEWED) {
      start(
          upload,
          new Upload.State(
              Upload.Stage.PREVIEWING, upload.state.run() + 1, choices, overwrite, null, null),
          options);
    }
  }

  /** Imports as preview number {@code run} did. A second press of the button does nothing. */
  public synchronized void confirm(Upload upload, int run) {
    Upload.State seen = upload.state;
    if (seen.run() != run) {
      throw new Conflict(
          "The file has been previewed again since that page was shown. Look at the new preview,"
              + " and confirm that.");
    }
    if (seen.stage() == Upload.Stage.PREVIEWED) {
      start(
          upload,
          new Upload.State(
              Upload.Stage.IMPORTING, run, seen.choices(), seen.overwrite(), null, null),
          seen.choices().read());
    }
  }

  void stop(@Observes ShutdownEvent event) {
    worker.shutdownNow();
    uploads.values().forEach(this::discard);
  }

  private void start(Upload upload, Upload.State running, ReadOptions options) {
    upload.share = 0;
    upload.records = 0;
    upload.state = running;
    worker.execute(() -> run(upload, running, options));
  }

  private void run(Upload upload, Upload.State running, ReadOptions options) {
    boolean trial = running.stage() == Upload.Stage.PREVIEWING;
    ImportReport report = null;
    String trouble = null;
    try {
      report =
          importer.run(
              List.of(
                  new Input(
                      upload.name,
                      upload.name,
                      upload.file,
                      () -> Files.newInputStream(upload.file))),
              new ImportOptions(upload.owner, options, running.overwrite(), trial),
              (share, records) -> {
                upload.share = share;
                upload.records = records;
              });
      index.awaitChanges();
    } catch (RuntimeException | Error e) {
      trouble = Failures.explain(e);
      LOG.errorf(e, "The import of %s failed", upload.name);
    } finally {
      upload.state =
          new Upload.State(
              trial || report == null ? Upload.Stage.PREVIEWED : Upload.Stage.IMPORTED,
              running.run(),
              running.choices(),
              running.overwrite(),
              report,
              trouble);
    }
  }

  private void discard(Upload upload) {
    uploads.remove(upload.id);
    org.apache.commons.io.FileUtils.deleteQuietly(upload.file.toFile());
  }
}
