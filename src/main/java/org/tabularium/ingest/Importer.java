package org.tabularium.ingest;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tabularium.catalogue.Act;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.EvidenceStore;
import org.tabularium.catalogue.QuotingClauses;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.WriteLock;
import org.tabularium.ingest.read.Format;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.text.Refusal;

/**
 * The one way that files become records. An import is one transaction, so a kill undoes it whole.
 */
@ApplicationScoped
public class Importer {
  /** A file that has been read to its end is not yet stored. */
  private static final double ALMOST = 0.99;

  private final Catalogue catalogue;
  private final EvidenceStore store;

  private final RulesetLibrary rulesets;
  private final Redaction redaction;
  private final WriteLock lock;

  Importer(
      Catalogue catalogue,
      EvidenceStore store,
      RulesetLibrary rulesets,
      Redaction redaction,
      WriteLock lock) {
    this.redaction = redaction;
    this.rulesets = rulesets;
    this.catalogue = catalogue;
    this.store = store;
    this.lock = lock;
  }

  @Transactional
  public ImportReport run(List<Input> inputs, ImportOptions options, Progress progress) {
    lock.takeForImport();
    var run = new Run(options, progress, inputs.size());
    inputs.forEach(run::read);
    if (QuarkusTransaction.isRollbackOnly()) {
      throw new IllegalStateException("The import was rolled back, so its report would be false");
    }
    if (options.dryRun()) {
      QuarkusTransaction.setRollbackOnly();
    }
    return run.report;
  }

  private final class Run {
    final ImportReport report = new ImportReport();
    private final ImportOptions options;
    private final Progress progress;
    private final int inputs;
    private final Map<String, String> digestsByName = new HashMap<>();
    private final QuotingClauses quoting = new QuotingClauses(rulesets);
    private int done;
    private RecordMerger merger;

    Run(ImportOptions options, Progress progress, int inputs) {
      this.options = options;
      this.progress = progress;
      this.inputs = inputs;
      this.merger = new RecordMerger(catalogue, options.overwrite());
    }

    void read(Input input) {
      try {
        input.unpack(
            (path, name) ->
                read(
                    input.name().startsWith(name) ? input.label() : input.label() + "/" + name,
                    path,
                    name));
      } catch (Refusal | IOException e) {
        refuse(input.label(), e);
      }
      progress.reached((double) ++done / inputs, report.records());
    }

    private void read(String label, Path path, String name) {
      var outcome = new ImportReport();
      try {
        var file = new InputFile(path, name, options.reading().encoding());
        Format format = Formats.of(file, options.reading());
        boolean namesake =
            !digestsByName.computeIfAbsent(name, unseen -> file.sha256()).equals(file.sha256());
        var sink =
            new FileImport(
                store,
                merger,
                redaction,
                quoting,
                options,
                outcome,
                new FileImport.Origin(label, file, format, namesake),
                () ->
                    progress.reached(
                        (done + Math.min(ALMOST, file.shareRead())) / inputs,
                        report.records() + outcome.records()));
        lock.attribute(new Act(options.author(), "Imported from " + name));
        store.wholeOrNothing(sink::read);
        report.add(outcome);
      } catch (Refusal | IOException e) {
        refuse(label, e);
        // It may remember games and sources that have just been rolled back.
        merger = new RecordMerger(catalogue, options.overwrite());
      }
    }

    private void refuse(String label, Exception cause) {
      report.refuse(
          new ImportReport.Problem(
              label,
              cause instanceof Malformed malformed ? malformed.line : null,
              null,
              cause instanceof IOException unreadable
                  ? FileImport.unreadable(unreadable).reason()
                  : String.valueOf(cause.getMessage())));
    }
  }
}
