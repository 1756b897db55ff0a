package org.tabularium.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.tabularium.storage.Failures;
import org.tabularium.text.FileErrors;
import org.tabularium.text.Mistake;
import org.tabularium.text.Refusal;
import picocli.CommandLine;
import picocli.CommandLine.Spec;

/** What every command needs: somewhere to print, and a way to refuse wrong usage. */
abstract class Subcommand {
  static final int DONE = 0;
  static final int REFUSED = 1;

  @Spec private CommandLine.Model.CommandSpec command;

  PrintWriter out() {
    return command.commandLine().getOut();
  }

  PrintWriter err() {
    return command.commandLine().getErr();
  }

  /** Prints the result of a command that has done its work. */
  int done(String result) {
    out().println(result);
    return DONE;
  }

  RuntimeException wrongUsage(String cause) {
    // For a method of a group, such as "user add", the usage to show is the method's.
    List<CommandLine> invoked = command.root().commandLine().getParseResult().asCommandLineList();
    return new CommandLine.ParameterException(invoked.get(invoked.size() - 1), cause);
  }

  /** Reads flags. One that makes no sense is wrong usage. */
  <T> T fromFlags(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (Refusal wrong) {
      throw wrongUsage(wrong.reason());
    }
  }

  void requireRange(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw wrongUsage(option + " must be from " + least + " to " + most + ", not " + value);
    }
  }

  /** Whom the history credits with what a command does. */
  static String author() {
    return System.getProperty("user.name") + " (command line)";
  }

  /** Tells the user of a failure. Only a fault of the program's own comes with its trace. */
  static int complain(Throwable failure, PrintWriter err) {
    Optional<String> cause =
        failure instanceof Refusal || failure instanceof Mistake
            ? Optional.ofNullable(failure.getMessage())
            : Failures.known(failure)
                .or(
                    () ->
                        failure instanceof IOException trouble
                            ? Optional.of(FileErrors.describeWithPath(trouble))
                            : Optional.empty());
    err.println(
        cause.orElseGet(() -> ExceptionUtils.getStackTrace(failure) + Failures.explain(failure)));
    return REFUSED;
  }
}
