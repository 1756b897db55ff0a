package org.tabularium.ingest;

import jakarta.persistence.Column;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Act;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.EvidenceOrigin;
import org.tabularium.catalogue.EvidenceStore;
import org.tabularium.catalogue.QuotingClauses;
import org.tabularium.catalogue.UnlinkedRecord;
import org.tabularium.ingest.read.Format;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.IncomingGame;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Takes the records of one file as its reader finds them, and stores them a batch at a time. */
final class FileImport implements Sink {
  private static final int BATCH_RECORDS = 500;
  private static final int BATCH_CHARACTERS = 4_000_000;

  /**
   * @param label what messages call the file
   * @param namesake whether another file of this import has its name
   */
  record Origin(String label, InputFile file, Format format, boolean namesake) {}

  private final EvidenceStore store;
  private final RecordMerger merger;
  private final Redaction redaction;
  private final QuotingClauses quoting;
  private final ImportOptions options;
  private final boolean namesake;
  private final ImportReport report;
  private final String label;
  private final InputFile file;
  private final Format format;
  private final Runnable afterBatch;
  private final Map<String, Integer> linesById = new HashMap<>();
  private final List<Incoming> batch = new ArrayList<>();
  private final List<UnlinkedRecord.Cited> bibliography = new ArrayList<>();
  private final List<IncomingGame> games = new ArrayList<>();
  private int batchCharacters;
  private boolean notedOtherColumns;

  FileImport(
      EvidenceStore store,
      RecordMerger merger,
      Redaction redaction,
      QuotingClauses quoting,
      ImportOptions options,
      ImportReport report,
      Origin origin,
      Runnable afterBatch) {
    this.store = store;
    this.merger = merger;
    this.redaction = redaction;
    this.quoting = quoting;
    this.options = options;
    this.report = report;
    this.label = origin.label();
    this.file = origin.file();
    this.format = origin.format();
    this.namesake = origin.namesake();
    this.afterBatch = afterBatch;
  }

  static Refusal unreadable(IOException cause) {
    return new Refusal("cannot be read: " + FileErrors.describe(cause), cause);
  }

  void read() {
    file.encodingNote().ifPresent(this::note);
    try {
      format.read(file, options.reading(), this);
    } catch (IOException e) {
      throw unreadable(e);
    }
    storeBatch();
  }

  @Override
  public void record(Incoming incoming) {
    String id = incoming.evidence.id;
    if (namesake
        && options.reading().collection() == null
        && id.startsWith(options.reading().collectionFor(file) + ".")) {
      throw new Refusal(
          "another file of this import has the same name, and their ids would mix; import it apart,"
              + " with --collection");
    }
    Optional<String> excess = RecordLimits.objection(incoming);
    Integer earlier = excess.isPresent() ? null : linesById.putIfAbsent(id, incoming.line);
    if (excess.isPresent() || earlier != null) {
      reject(
          incoming.line, id, excess.orElse("the record on line " + earlier + " has the same id"));
      return;
    }
    if (linesById.size() > Limits.RECORDS_IN_FILE) {
      throw new Refusal(
          "the file holds more than "
              + Words.count(Limits.RECORDS_IN_FILE, "record")
              + "; split it");
    }
    batch.add(incoming);
    batchCharacters += incoming.text.length();
    if (batch.size() == BATCH_RECORDS || batchCharacters > BATCH_CHARACTERS) {
      storeBatch();
    }
  }

  @Override
  public void reject(int line, @Nullable String id, String cause) {
    report.rejected++;
    report.refuse(new ImportReport.Problem(label, line, id, cause));
  }

  @Override
  public void warn(int line, String cause) {
    report.refuse(new ImportReport.Problem(label, line, null, cause));
  }

  @Override
  public void remark(int line, @Nullable String id, String remark) {
    report.remark(new ImportReport.Problem(label, line, id, remark));
  }

  @Override
  public void note(String note) {
    report.notes.add(new ImportReport.Problem(label, null, null, note));
  }

  @Override
  public void columns(List<Column> columns) {
    report.tables.add(columns);
  }

  @Override
  public void game(IncomingGame game) {
    games.add(game);
  }

  @Override
  public void source(UnlinkedRecord.Cited source) {
    bibliography.add(source);
  }

  private void storeBatch() {
    List<Incoming> guarded =
        batch.stream().filter(incoming -> !incoming.privateValues.isEmpty()).toList();
    Set<Incoming> redacted = redact(guarded);
    merger.prepare(games, bibliography, batch);
    Map<String, EvidenceStore.Current> stored =
        store.find(batch.stream().map(incoming -> incoming.evidence.id).toList());
    List<EvidenceStore.Change> changes = new ArrayList<>();
    List<EvidenceOrigin> received = new ArrayList<>();
    for (Incoming incoming : batch) {
      String id = incoming.evidence.id;
      EvidenceStore.Current current = stored.get(id);
      Optional<Evidence> changed =
          merger.merge(
              incoming,
              current == null ? null : current.evidence(),
              new Evidence.Credit(false, namesake ? label : file.name(), incoming.table),
              remark -> remark(incoming.line, id, remark));
      changed.ifPresent(
          evidence ->
              changes.add(
                  new EvidenceStore.Change(
                      evidence,
                      current == null ? 1 : current.revision() + 1,
                      "Imported from " + file.name() + ", line " + incoming.line)));
      if (changed.isPresent() || !incoming.echo) {
        received.add(asReceived(incoming));
      }
      if (changed.isEmpty() && redacted.contains(incoming)) {
        report.updated++;
      } else if (changed.isEmpty()) {
        report.unchanged++;
      } else if (current == null) {
        report.created++;
        report.sample(changed.get(), null);
      } else {
        report.updated++;
        report.sample(changed.get(), current.evidence());
        quoting
            .brokenBy(current.evidence(), changed.get())
            .forEach(
                broken ->
                    remark(
                        incoming.line, id, "removes words that are quoted: " + broken.describe()));
        noteOtherColumns(current.evidence().firstCredit, incoming);
      }
    }
    store.save(changes, options.author());
    store.keep(received);
    store.withholdOrigins(guarded.stream().map(incoming -> incoming.evidence.id).toList());
    Stream.of(games, bibliography, batch).forEach(List::clear);
    batchCharacters = 0;
    afterBatch.run();
  }

  /** Returns those whose stored records showed a value that is private now. */
  private Set<Incoming> redact(List<Incoming> guarded) {
    Set<Incoming> redacted = new HashSet<>();
    Set<String> held =
        store.find(guarded.stream().map(incoming -> incoming.evidence.id).toList()).keySet();
    for (Incoming incoming : guarded) {
      if (held.contains(incoming.evidence.id)
          && redaction.apply(
              incoming, merger, new Act(options.author(), "Imported from " + file.name()))) {
        redacted.add(incoming);
        remark(
            incoming.line,
            incoming.evidence.id,
            "a value that is now private is taken out of the record and its history");
      }
    }
    return redacted;
  }

  private void noteOtherColumns(Evidence.@Nullable Credit first, Incoming incoming) {
    if (!notedOtherColumns
        && first != null
        && first.name().equals(file.name())
        && !Objects.equals(first.table(), incoming.table)) {
      notedOtherColumns = true;
      note(
          "updates records from an earlier file of this name that had other columns; a different"
              + " table needs a --collection of its own");
    }
  }

  private EvidenceOrigin asReceived(Incoming incoming) {
    var origin = new EvidenceOrigin();
    origin.evidenceId = incoming.evidence.id;
    origin.fileName = file.name();
    origin.fileSha256 = file.sha256();
    origin.format = format.name();
    origin.line = incoming.line;
    origin.text = incoming.text;
    return origin;
  }
}
