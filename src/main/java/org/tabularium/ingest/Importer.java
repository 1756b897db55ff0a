package org.tabularium.ingest;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.EvidenceStore;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * The one way that files become records. An import is one transaction, so a kill undoes it whole.
 */
@ApplicationScoped
public class Importer {
  private static final List<Format> FORMATS = List.of(new DlpListing(), new OmekaPage());

  /** A file to import. It is opened in its turn, and {@code label} is what messages call it. */
  public record Input(String label, Supplier<TextFile> open) {
    public static Input of(Path path) {
      return new Input(path.toString(), () -> TextFile.read(path));
    }
  }

  private final Catalogue catalogue;
  private final EvidenceStore store;

  Importer(Catalogue catalogue, EvidenceStore store) {
    this.catalogue = catalogue;
    this.store = store;
  }

  @Transactional
  public ImportReport run(List<Input> inputs, ImportOptions options) {
    store.lockForImport();
    var report = new ImportReport();
    var linker = new Linker(catalogue);
    EditorialData editorial = EditorialData.bundled();
    for (Input input : inputs) {
      try {
        TextFile file = input.open().get();
        Format format = formatOf(file);
        format.read(
            file,
            options.collectionFor(file),
            new FileImport(store, linker, editorial, options, report, input.label(), file, format));
      } catch (Refusal refusal) {
        report.refuse(new ImportReport.Problem(input.label(), null, null, refusal.reason()));
      }
    }
    if (options.dryRun()) {
      QuarkusTransaction.setRollbackOnly();
    }
    return report;
  }

  static Format formatOf(TextFile file) {
    if (file.lines().stream().allMatch(String::isBlank)) {
      throw new Refusal("the file is empty");
    }
    return FORMATS.stream()
        .filter(format -> format.recognises(file))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "the format is not one that can be imported: "
                        + Words.series(FORMATS.stream().map(Format::name).toList(), "or")
                        + ", saved as text"));
  }
}
