package org.tabularium.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tabularium.backup.CheckedBag;
import org.tabularium.backup.Verification;
import org.tabularium.storage.Database;
import org.tabularium.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Check every checksum in the archive, or in a backup.")
final class VerifyCommand extends Subcommand implements Callable<Integer> {
  @Mixin private HomeOptions homeOptions;

  @Parameters(paramLabel = "FILE", arity = "0..1", description = "A backup to check instead.")
  private @Nullable Path file;

  @Override
  public Integer call() throws IOException {
    if (file != null) {
      try (CheckedBag bag = CheckedBag.open(file)) {
        out().println(file + " is whole. It holds " + bag.description() + ".");
        return DONE;
      }
    }
    try (Database database = homeOptions.openExisting()) {
      Verification.Verdict verdict = Verification.verify(database.login());
      verdict.faults().forEach(out()::println);
      out()
          .println(
              Words.count(verdict.checked(), "checksum")
                  + " checked, "
                  + verdict.faults().size()
                  + " wrong.");
      return verdict.faults().isEmpty() ? DONE : REFUSED;
    }
  }
}
