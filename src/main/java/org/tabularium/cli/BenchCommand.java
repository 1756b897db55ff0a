package org.tabularium.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.bench.CrowdBenchmark;
import org.tabularium.bench.ImportBenchmark;
import org.tabularium.bench.SearchBenchmark;
import org.tabularium.ingest.read.Limits;
import org.tabularium.storage.Ports;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Measure speed on made-up records, in a temporary archive.")
final class BenchCommand extends Subcommand {
  static final class Size {
    @Option(
        names = "--records",
        paramLabel = "N",
        description = "The larger size. Default: ${DEFAULT-VALUE}.")
    int records = 200_000;
  }

  @Command(name = "import", description = "Time an import, and one of a tenth the size.")
  int imports(
      @Mixin Size size,
      @Option(
              names = "--file",
              paramLabel = "FILE",
              description = "Also time the import of this file.")
          @Nullable List<Path> files)
      throws IOException {
    requireRange("--records", size.records, 100, Limits.RECORDS_IN_FILE);
    return Archive.runOnScratch(
        Archive.NO_SERVER,
        archive -> {
          new ImportBenchmark(archive.importer, archive.catalogue, out())
              .run(requireNonNullElse(files, List.of()), size.records);
          return DONE;
        });
  }

  @Command(
      name = "search",
      description = "Time searches over HTTP beside PostgreSQL's full-text search, at two sizes.")
  int search(
      @Mixin Size size,
      @Option(
              names = "--searches",
              paramLabel = "N",
              defaultValue = "400",
              description = "How many to time at each size. Default: ${DEFAULT-VALUE}.")
          int searches)
      throws IOException {
    requireRange("--records", size.records, 100, Limits.RECORDS_IN_FILE);
    requireRange("--searches", searches, 4, 100_000);
    int port = Ports.probe(InetAddress.getLoopbackAddress(), 0);
    return Archive.runOnScratch(
        onLoopback(port),
        archive -> {
          new SearchBenchmark(
                  archive.importer,
                  archive.catalogue,
                  archive.index,
                  URI.create("http://localhost:" + port),
                  out())
              .run(size.records, searches);
          return DONE;
        });
  }

  @Command(
      name = "crowd",
      description = "Time a record's page beside costly requests and stalled downloads.")
  int crowd(
      @Option(
              names = "--records",
              paramLabel = "N",
              defaultValue = "15000",
              description = "Default: ${DEFAULT-VALUE}.")
          int records)
      throws IOException {
    requireRange("--records", records, 100, 50_000);
    int port = Ports.probe(InetAddress.getLoopbackAddress(), 0);
    return Archive.runOnScratch(
        onLoopback(port),
        archive -> {
          new CrowdBenchmark(port, out())
              .run(
                  records,
                  archive.importer,
                  archive.catalogue,
                  archive.index,
                  (id, scan) -> archive.attaching.attach(id, scan, "benchmark"));
          return DONE;
        });
  }

  private static Map<String, String> onLoopback(int port) {
    return Map.of("quarkus.http.host", "localhost", "quarkus.http.port", String.valueOf(port));
  }
}
