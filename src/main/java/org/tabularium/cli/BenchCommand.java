package org.tabularium.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.bench.ImportBenchmark;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Measure speed on made-up records, in a temporary archive.")
final class BenchCommand {
  @Spec private CommandLine.Model.CommandSpec command;

  @Command(name = "import", description = "Time an import, and one of a tenth the size.")
  int imports(
      @Option(
              names = "--records",
              paramLabel = "N",
              defaultValue = "200000",
              description = "The larger size. Default: ${DEFAULT-VALUE}.")
          int records,
      @Option(
              names = "--file",
              paramLabel = "FILE",
              description = "Also time the import of this file.")
          @Nullable List<Path> files)
      throws IOException {
    Main.requireRange(command, "--records", records, 100, Limits.RECORDS_IN_FILE);
    return Archive.runOnScratch(
        Archive.NO_SERVER,
        archive -> {
          try {
            new ImportBenchmark(archive.importer, archive.catalogue, command.commandLine().getOut())
                .run(requireNonNullElse(files, List.of()), records);
          } catch (IOException e) {
            throw new Refusal(FileErrors.describeWithPath(e), e);
          }
          return Main.DONE;
        });
  }
}
