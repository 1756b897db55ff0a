package org.tabularium.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.tabularium.exchange.ExportFormat;
import org.tabularium.exchange.Exports;
import org.tabularium.exchange.citing.Site;
import org.tabularium.search.SearchRequests;
import org.tabularium.storage.Home;
import org.tabularium.text.Parameters;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description = "Write the published catalogue, or a search of it, to standard output.")
final class ExportCommand extends Subcommand implements Callable<Integer> {
  @Mixin private HomeOptions homeOptions;
  @Mixin private SiteOption siteOption;

  @Option(
      names = "--format",
      required = true,
      paramLabel = "FORMAT",
      description = "jsonl, csv, geojson, bibtex, ris or csl-json.")
  private String format = "";

  @Option(
      names = "--list",
      paramLabel = "WHAT",
      description =
          "What a bibliography lists: records, sources or both. Default: ${DEFAULT-VALUE}.")
  private String list = "both";

  @CommandLine.Parameters(
      paramLabel = "SEARCH",
      description = "A search's address, or its parameters, such as q=tiger region=india.")
  private List<String> search = List.of();

  @Override
  public Integer call() throws IOException {
    var flags = new Parameters(Map.of("--format", List.of(format), "--list", List.of(list)));
    ExportFormat chosen = fromFlags(() -> flags.choice("--format", ExportFormat.JSONL));
    Exports.Listing listing = fromFlags(() -> flags.choice("--list", Exports.Listing.BOTH));
    Parameters asked = fromFlags(() -> SearchRequests.typed(search));
    Site site = fromFlags(siteOption::site).orElse(new Site("http://127.0.0.1:8080", false));
    if (!site.configured() && chosen != ExportFormat.JSONL) {
      err()
          .println(
              "The links will work only on this computer. Give the archive's public address with"
                  + " --base-url.");
    }
    return Archive.run(
        homeOptions,
        archive -> {
          List<String> ids = search.isEmpty() ? archive.catalogue.ids() : found(asked, archive);
          // System.out would hide a full disk.
          archive
              .exports
              .of(ids, chosen, listing, site)
              .writeTo(new FileOutputStream(FileDescriptor.out));
          return DONE;
        });
  }

  private List<String> found(Parameters asked, Archive archive) throws IOException {
    Home home = homeOptions.open();
    if (!archive.updateIndex(home)) {
      archive.index.borrow(home.index());
    }
    return archive.search.ids(archive.searchRequests.read(asked));
  }
}
