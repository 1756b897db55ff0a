package org.tabularium.ingest;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.EvidenceOrigin;
import org.tabularium.catalogue.EvidenceStore;

/** Merges the records of one file into the catalogue, as its reader finds them. */
final class FileImport implements Format.Sink {
  private static final int LONGEST_RECORD = 1_000_000;
  private static final int LONGEST_NAME = 500;

  private final EvidenceStore store;
  private final Linker linker;
  private final EditorialData editorial;
  private final ImportOptions options;
  private final ImportReport report;
  private final String label;
  private final TextFile file;
  private final Format format;
  private final Map<String, Integer> linesById = new HashMap<>();

  FileImport(
      EvidenceStore store,
      Linker linker,
      EditorialData editorial,
      ImportOptions options,
      ImportReport report,
      String label,
      TextFile file,
      Format format) {
    this.store = store;
    this.linker = linker;
    this.editorial = editorial;
    this.options = options;
    this.report = report;
    this.label = label;
    this.file = file;
    this.format = format;
  }

  @Override
  public void record(Incoming incoming) {
    Evidence evidence = incoming.evidence();
    Integer earlier = linesById.putIfAbsent(evidence.id, incoming.line());
    if (earlier != null) {
      reject(incoming.line(), evidence.id, "the record on line " + earlier + " has the same id");
    } else if (incoming.text().length() > LONGEST_RECORD) {
      reject(
          incoming.line(),
          evidence.id,
          "the record is longer than " + LONGEST_RECORD + " characters");
    } else if (evidence.id.length() > LONGEST_NAME
        || (evidence.type != null && evidence.type.length() > LONGEST_NAME)) {
      reject(
          incoming.line(),
          null,
          "the record's id or type is longer than " + LONGEST_NAME + " characters");
    } else {
      merge(incoming);
      keepAsReceived(incoming);
      store.release();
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

  private void merge(Incoming incoming) {
    String id = incoming.evidence().id;
    Optional<Evidence> stored = store.find(id);
    var merge = new Merge(stored.orElseGet(Evidence::new));
    merge.fromFile(linker.link(incoming), file.name(), options.overwrite());
    editorial.applyTo(merge, id);
    merge
        .conflicts()
        .forEach(
            conflict ->
                report.problems.add(
                    new ImportReport.Problem(label, incoming.line(), id, conflict)));
    Evidence merged = merge.result();
    merged.id = id;
    if (stored.isPresent() && stored.get().toTree().equals(merged.toTree())) {
      report.unchanged++;
      return;
    }
    linker.storeWhatIsNewIn(merged);
    store.save(
        merged, options.author(), "Imported from " + file.name() + ", line " + incoming.line());
    if (stored.isPresent()) {
      report.updated++;
    } else {
      report.created++;
    }
  }

  private void keepAsReceived(Incoming incoming) {
    var origin = new EvidenceOrigin();
    origin.evidenceId = incoming.evidence().id;
    origin.fileName = file.name();
    origin.fileSha256 = file.sha256();
    origin.format = format.name();
    origin.line = incoming.line();
    origin.text = incoming.text();
    origin.receivedAt = Instant.now();
    store.keep(origin);
  }
}
