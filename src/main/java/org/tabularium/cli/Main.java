package org.tabularium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.PrintWriter;
import org.tabularium.storage.Build;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code tabularium} command. */
@QuarkusMain
@Command(
    name = "tabularium",
    description = "An archive of evidence for the history of board games.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      ServeCommand.class,
      ImportCommand.class,
      ExportCommand.class,
      UserCommand.class,
      BackupCommand.class,
      RestoreCommand.class,
      VerifyCommand.class,
      ReindexCommand.class,
      RulesCommand.class,
      BenchCommand.class
    },
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:done", "1:input refused, in whole or in part", "2:wrong usage"})
public final class Main {
  public static void main(String... arguments) {
    System.setProperty("java.awt.headless", "true");
    System.exit(commandLine().execute(arguments));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(System.out, true, UTF_8))
        .setErr(new PrintWriter(System.err, true, UTF_8))
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> Subcommand.complain(failure, command.getErr()));
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Tabularium " + Build.version()};
    }
  }
}
