package org.tabularium.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.tabularium.backup.Backup;
import org.tabularium.storage.Database;
import org.tabularium.text.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Write the whole archive to one BagIt zip. A server may be running.")
final class BackupCommand extends Subcommand implements Callable<Integer> {
  @Mixin private HomeOptions homeOptions;

  @Parameters(paramLabel = "FILE", description = "The zip to make. It must not exist yet.")
  private Path file;

  @Override
  public Integer call() throws IOException {
    if (Files.exists(file)) {
      throw new Refusal(
          file + " exists already, and a backup replaces nothing. Choose another name.");
    }
    if (!Files.isDirectory(requireNonNull(file.toAbsolutePath().getParent()))) {
      throw new Refusal("The folder of " + file + " does not exist.");
    }
    try (Database database = homeOptions.openExisting()) {
      out().println("Backed up " + Backup.write(database.login(), file) + " to " + file);
    }
    return DONE;
  }
}
