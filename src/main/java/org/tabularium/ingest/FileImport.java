package org.tabularium.ingest;

import static java.util.Objects.requireNonNull;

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
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceOrigin;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.evidence.ReceivedTexts;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.catalogue.quote.QuotingClauses;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.ingest.merge.RecordLimits;
import org.tabularium.ingest.merge.RecordMerger;
import org.tabularium.ingest.merge.Redaction;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.IncomingGame;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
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

  /** What the files of one import share. */
  record Run(
      EvidenceStore store,
      ReceivedTexts received,
      Redaction redaction,
      QuotingClauses quoting,
      Set<String> privateTitles,
      ImportOptions options) {}

  private record Seen(int line, int textHash) {}

  final ImportReport report = new ImportReport();
  private final Run run;
  private final RecordMerger merger;
  private final Origin origin;
  private final InputFile file;
  private final IntConsumer afterBatch;
  private final RecordIds ids;

  private final Map<String, Seen> seen = new HashMap<>();

  private final List<Incoming> batch = new ArrayList<>();
  private final List<UnlinkedRecord.Cited> bibliography = new ArrayList<>();
  private final List<IncomingGame> games = new ArrayList<>();
  private int batchCharacters;
  private boolean notedOtherColumns;

  /** {@code afterBatch} is told how many records have been read. */
  FileImport(Run run, RecordMerger merger, Origin origin, IntConsumer afterBatch) {
    this.run = run;
    this.merger = merger;
    this.origin = origin;
    this.file = origin.file();
    this.afterBatch = afterBatch;
    ReadOptions reading = run.options().reading();
    this.ids =
        new RecordIds(
            run.received(),
            run.store(),
            file.name(),
            reading.collectionFor(file),
            reading.columns().containsKey(Role.ID));
  }

  void read() {
    file.encodingNote().ifPresent(this::note);
    try {
      origin.format().reader.read(file, run.options().reading(), this);
    } catch (IOException e) {
      throw FileErrors.unreadable(e);
    }
    storeBatch();
  }

  @Override
  public void record(Incoming incoming) {
    String id = incoming.evidence.id;
    if (origin.namesake()
        && run.options().reading().collection() == null
        && id.startsWith(run.options().reading().collectionFor(file) + ".")) {
      throw new Refusal(
          "another file of this import has the same name, and their ids would mix; import it apart,"
              + " with --collection");
    }
    Optional<String> excess = RecordLimits.objection(incoming, incoming.text);
    excess.ifPresent(cause -> reject(incoming.line, id, cause));
    // An item's id is settled with its batch.
    if (excess.isPresent() || (incoming.item == null && isRepeated(incoming))) {
      return;
    }
    if (seen.size() > Limits.RECORDS_IN_FILE) {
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
    report.refuse(new ImportReport.Problem(origin.label(), line, id, cause));
  }

  @Override
  public void warn(int line, String cause) {
    report.refuse(new ImportReport.Problem(origin.label(), line, null, cause));
  }

  @Override
  public void remark(int line, @Nullable String id, String remark) {
    report.remark(new ImportReport.Problem(origin.label(), line, id, remark));
  }

  @Override
  public Set<String> privateTitles() {
    return run.privateTitles();
  }

  @Override
  public void note(String note) {
    report.notes.add(new ImportReport.Problem(origin.label(), null, null, note));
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

  private boolean isRepeated(Incoming incoming) {
    Seen earlier =
        seen.putIfAbsent(incoming.evidence.id, new Seen(incoming.line, incoming.text.hashCode()));
    if (earlier != null) {
      reject(
          incoming.line,
          incoming.evidence.id,
          "the record on line "
              + earlier.line
              + (earlier.textHash == incoming.text.hashCode()
                  ? " is identical"
                  : " has the same id"));
    }
    return earlier != null;
  }

  private void storeBatch() {
    ids.settle(batch)
        .forEach(
            apart ->
                remark(
                    apart.line,
                    apart.evidence.id,
                    "another item has the same identifier, so this one's id ends with its number in"
                        + " Omeka"));
    batch.removeIf(incoming -> incoming.item != null && isRepeated(incoming));
    List<Incoming> guarded =
        batch.stream().filter(incoming -> !incoming.privateValues.isEmpty()).toList();
    Set<Incoming> redacted = redact(guarded);
    merger.prepare(games, bibliography, batch);
    Map<String, EvidenceStore.Current> stored =
        run.store().find(batch.stream().map(incoming -> incoming.evidence.id).toList());
    Map<String, List<ReceivedTexts.Text>> earlier = run.received().of(stored.keySet());
    List<EvidenceStore.Change> changes = new ArrayList<>();
    List<EvidenceOrigin> received = new ArrayList<>();
    List<String> misread = new ArrayList<>();
    for (Incoming incoming : batch) {
      String id = incoming.evidence.id;
      EvidenceStore.Current current = stored.get(id);
      Optional<Evidence> changed =
          merger.merge(
              incoming,
              current == null ? null : current.evidence(),
              new Evidence.Credit(
                  false, origin.namesake() ? origin.label() : file.name(), incoming.table),
              name -> saidOnly(incoming, name, earlier.getOrDefault(id, List.of())),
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
        run.quoting()
            .brokenBy(current.evidence(), changed.get())
            .forEach(
                broken ->
                    remark(
                        incoming.line, id, "removes words that are quoted: " + broken.describe()));
        noteOtherColumns(current.evidence().firstCredit, incoming);
        if (saidOnly(incoming, file.name(), earlier.getOrDefault(id, List.of()))) {
          linksOf(current.evidence())
              .filter(key -> linksOf(changed.get()).noneMatch(key::equals))
              .forEach(misread::add);
        }
      }
    }
    run.store().save(changes, run.options().author());
    if (!misread.isEmpty()) {
      // A source called NULL would otherwise stay in the lists.
      run.redaction().hideUnlessLinked(misread);
    }
    run.store().keep(received);
    run.store().withholdOrigins(guarded.stream().map(incoming -> incoming.evidence.id).toList());
    Stream.of(games, bibliography, batch).forEach(List::clear);
    batchCharacters = 0;
    afterBatch.accept(report.records());
  }

  private static Stream<String> linksOf(Evidence record) {
    return Stream.concat(record.games.stream(), record.sourceIds().stream());
  }

  /** Whether this text is all that the file of that name has ever said of the record. */
  private static boolean saidOnly(
      Incoming incoming, String fileName, List<ReceivedTexts.Text> earlier) {
    return earlier.stream()
        .filter(text -> text.fileName().equals(fileName))
        .map(ReceivedTexts.Text::text)
        .distinct()
        .toList()
        .equals(List.of(incoming.text));
  }

  /** Returns those whose stored records showed a value that is private now. */
  private Set<Incoming> redact(List<Incoming> guarded) {
    Set<Incoming> redacted = new HashSet<>();
    var importing = new Attribution(run.options().author(), "Imported from " + file.name());
    for (Incoming incoming : guarded) {
      // The item had another id while its identifier was public.
      List<String> ids =
          List.of(incoming.evidence.id, requireNonNull(incoming.withPrivateValues).id);
      for (String id : run.store().find(ids).keySet()) {
        if (run.redaction().apply(id, incoming, merger, importing)) {
          redacted.add(incoming);
          remark(
              incoming.line,
              id,
              "a value that is now private is taken out of the record and its history");
        }
      }
    }
    return redacted;
  }

  private void noteOtherColumns(Evidence.@Nullable Credit first, Incoming incoming) {
    if (!notedOtherColumns
        && first != null
        && first.table() != null
        && first.name().equals(file.name())
        && !Objects.equals(first.table(), incoming.table)) {
      notedOtherColumns = true;
      note(
          "updates records from an earlier file of this name that had other columns; a different"
              + " table needs a --collection of its own");
    }
  }

  private EvidenceOrigin asReceived(Incoming incoming) {
    var received = new EvidenceOrigin();
    received.evidenceId = incoming.evidence.id;
    received.fileName = file.name();
    received.fileSha256 = file.sha256();
    received.format = origin.format().label;
    received.line = incoming.line;
    received.text = incoming.text;
    return received;
  }
}
