package org.tabularium.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.Input;
import org.tabularium.text.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Import evidence records. The format is found from the content.")
final class ImportCommand extends Subcommand implements Callable<Integer> {
  @Mixin private HomeOptions homeOptions;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "The DLP's SQL dump, a Ludii Portal listing, an Omeka S page or JSON-LD, a CSV, TSV or"
              + " XLSX table, or JSON Lines. Any may be zipped.")
  private List<Path> files;

  @Option(names = "--dry-run", description = "Report what would happen, and change no record.")
  private boolean dryRun;

  @Mixin private ReadingFlags reading;

  @Option(
      names = "--overwrite",
      description = "Replace values that another file gave. An editor's are always kept.")
  private boolean overwrite;

  @Option(names = "--json", description = "Print the report as JSON.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    var options = new ImportOptions(author(), fromFlags(reading::options), overwrite, dryRun);
    return Archive.run(
        homeOptions,
        archive -> {
          ImportReport report =
              archive.importer.run(
                  files.stream().map(Input::of).toList(),
                  options,
                  new ProgressBar(err(), CommandLine.Help.Ansi.AUTO.enabled(), "record"));
          print(report);
          return report.anyRefused() ? REFUSED : DONE;
        });
  }

  private void print(ImportReport report) {
    if (json) {
      out().println(new ObjectMapper().valueToTree(report).toString());
      return;
    }
    Stream.concat(report.notes.stream(), report.problems.stream())
        .forEach(line -> out().println(line.describe()));
    if (report.unlisted > 0) {
      out().println("and " + Words.count(report.unlisted, "more problem"));
    }
    out()
        .printf(
            "%d created, %d updated, %d unchanged, %d rejected%s%n",
            report.created,
            report.updated,
            report.unchanged,
            report.rejected,
            dryRun ? " (dry run: no record was changed)" : "");
  }
}
