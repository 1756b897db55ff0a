package org.tabularium.cli;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.tabularium.backup.CheckedBag;
import org.tabularium.backup.Restore;
import org.tabularium.storage.Database;
import org.tabularium.storage.EmbeddedDatabase;
import org.tabularium.storage.Home;
import org.tabularium.text.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "restore",
    description = "Check a backup, and restore it into a new home or an empty database.")
final class RestoreCommand extends Subcommand implements Callable<Integer> {
  @Mixin private HomeOptions homeOptions;

  @Parameters(paramLabel = "FILE", description = "A zip that backup made.")
  private Path file;

  @Override
  public Integer call() throws IOException {
    try (CheckedBag bag = CheckedBag.open(file)) {
      Home home = homeOptions.open();
      try (FileChannel claim = home.tryClaim()) {
        if (claim == null) {
          throw new Refusal(
              "The home folder "
                  + home.folder()
                  + " is in use by a server. Restore into a new one.");
        }
        home.refuseOtherFiles();
        try (Database database = Database.open(home, System.getenv())) {
          Restore.refuseUnlessEmpty(
              database.login(),
              database instanceof EmbeddedDatabase
                  ? "The home folder " + home.folder()
                  : "The database (" + database.login() + ")");
          Restore.load(bag, database.login());
          return done("Restored " + bag.description() + ".");
        }
      }
    }
  }
}
