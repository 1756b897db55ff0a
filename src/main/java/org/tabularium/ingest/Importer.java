package org.tabularium.ingest;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.evidence.ReceivedTexts;
import org.tabularium.catalogue.quote.QuotingClauses;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.ingest.merge.RecordMerger;
import org.tabularium.ingest.merge.Redaction;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Refusal;

/**
 * The one way that files become records. An import is one transaction, so a kill undoes it whole.
 */
@ApplicationScoped
public class Importer {
  /** A file that has been read to its end is not yet stored. */
  private static final double ALMOST = 0.99;

  @Inject Catalogue catalogue;
  @Inject EvidenceStore store;
  @Inject ReceivedTexts received;

  @Inject RulesetLibrary rulesets;
  @Inject Redaction redaction;
  @Inject WriteLock lock;

  @Transactional
  public ImportReport run(List<Input> inputs, ImportOptions options, Progress progress) {
    lock.takeForImport();
    Set<String> known = redaction.privateTitles();
    Set<String> privateTitles = new HashSet<>(known);
    var run =
        new Run(
            new FileImport.Run(
                store, received, redaction, new QuotingClauses(rulesets), privateTitles, options),
            progress,
            inputs.size());
    inputs.forEach(run::read);
    if (!known.containsAll(privateTitles)) {
      redaction.recheck(privateTitles, new Attribution(options.author(), "Imported"));
    }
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
    private final FileImport.Run shared;
    private int done;
    private RecordMerger merger;

    Run(FileImport.Run shared, Progress progress, int inputs) {
      this.options = shared.options();
      this.progress = progress;
      this.inputs = inputs;
      this.shared = shared;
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
      try {
        var file = new InputFile(path, name, options.reading().encoding());
        Format format = Format.of(file, options.reading());
        boolean namesake =
            !digestsByName.computeIfAbsent(name, unseen -> file.sha256()).equals(file.sha256());
        var sink =
            new FileImport(
                shared,
                merger,
                new FileImport.Origin(label, file, format, namesake),
                records ->
                    progress.reached(
                        (done + Math.min(ALMOST, file.shareRead())) / inputs,
                        report.records() + records));
        lock.attribute(new Attribution(options.author(), "Imported from " + name));
        store.wholeOrNothing(sink::read);
        report.add(sink.report);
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
                  ? FileErrors.unreadable(unreadable).reason()
                  : String.valueOf(cause.getMessage())));
    }
  }
}
