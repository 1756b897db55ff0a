package org.tabularium.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.tabularium.storage.Home;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "reindex",
    description = "Rebuild the search index from the database. A running server goes on answering.")
final class ReindexCommand extends Subcommand implements Callable<Integer> {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

  @Mixin private HomeOptions homeOptions;

  @Override
  public Integer call() throws IOException {
    Home home = homeOptions.open();
    return Archive.run(
        homeOptions,
        archive -> {
          archive.changeLog.markEverything();
          while (!archive.updateIndex(home) && archive.index.awaitsRebuild(home.index())) {
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
          }
          return done("The search index is rebuilt.");
        });
  }
}
