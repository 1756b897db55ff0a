package org.tabularium.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.Importer;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.Progress;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Times imports of two sizes in one run, to show how the time grows. */
public record ImportBenchmark(Importer importer, Catalogue catalogue, PrintWriter out) {
  private static final int SCALE = 10;

  /** The user's {@code files} go first, while the program is as cold as it is in a real import. */
  public void run(List<Path> files, int records) throws IOException {
    files.forEach(file -> time(String.valueOf(file.getFileName()), file));
    var corpus = new Corpus(catalogue);
    // Without this, the small import would pay for compilation and flatter the ratio.
    timeMadeUp(corpus, "warm-up", records / SCALE);
    double small = timeMadeUp(corpus, "small", records / SCALE);
    double large = timeMadeUp(corpus, "large", records);
    out.println(Heap.summary());
    out.printf(
        Locale.ENGLISH, "%d times the records took %.1f times as long%n", SCALE, large / small);
  }

  private double time(String name, Path file) {
    long start = System.nanoTime();
    ImportReport report =
        importer.run(List.of(Input.of(file)), ImportOptions.by("benchmark"), Progress.UNHEARD);
    double seconds = (System.nanoTime() - start) / 1e9;
    if (report.anyRefused()) {
      throw new Refusal(name + " cannot be imported whole; see why with import --dry-run");
    }
    out.printf(
        Locale.ENGLISH,
        "%s: %s, %,d MB, in %.1f s%n",
        name,
        Words.count(report.records(), "record"),
        file.toFile().length() >> 20,
        seconds);
    return seconds;
  }

  private double timeMadeUp(Corpus corpus, String name, int records) throws IOException {
    return corpus.withTable(name, records, file -> time(name, file));
  }
}
