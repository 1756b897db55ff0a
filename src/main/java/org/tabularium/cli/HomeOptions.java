package org.tabularium.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tabularium.storage.Database;
import org.tabularium.storage.Home;
import org.tabularium.text.Refusal;
import picocli.CommandLine.Option;

/** Which archive a command works on. */
final class HomeOptions {
  @Option(
      names = "--home",
      paramLabel = "DIR",
      description = "The archive's folder. By default TABULARIUM_HOME, or else your data folder.")
  private @Nullable Path folder;

  @Option(names = "--no-seed", description = "Leave the founding records out of a new archive.")
  private boolean noSeed;

  boolean given() {
    return folder != null;
  }

  boolean withFoundingRecords() {
    return !noSeed;
  }

  Home open() {
    return Home.open(chosen());
  }

  /** For a command that only reads, and so should never make an archive of a mistyped folder. */
  Database openExisting() throws IOException {
    requireArchive();
    return Database.open(open(), System.getenv());
  }

  void requireArchive() {
    if (!Database.isOutside(System.getenv()) && !new Home(chosen()).hasDatabase()) {
      throw new Refusal("There is no archive in " + chosen() + ". Name its folder with --home.");
    }
  }

  private Path chosen() {
    return folder != null
        ? folder
        : Home.setting(System.getenv(), "TABULARIUM_HOME")
            .map(Path::of)
            .orElseGet(() -> Home.usualFolder(System.getenv()));
  }
}
