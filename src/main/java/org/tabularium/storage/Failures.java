package org.tabularium.storage;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * One sentence for a failure that is not the user's: its cause, whether anything was changed, and
 * what to do.
 */
public final class Failures {
  private static final Pattern FULL_DISK =
      Pattern.compile("(?i)no space left|not enough space|file too large|quota exceeded");
  private static final String DISK_FULL_STATE = "53100";

  private Failures() {}

  public static String explain(Throwable failure) {
    return known(failure)
        .orElseGet(
            () ->
                "The archive met a fault of its own, so "
                    + outcome(failure)
                    + "; please report it with the log.");
  }

  /** Empty for a fault of the program's own, whose trace belongs in the log. */
  public static Optional<String> known(Throwable failure) {
    List<Throwable> causes = causes(failure).toList();
    if (causes.stream().anyMatch(Failures::isFullDisk)) {
      return Optional.of(
          "The disk is full, or a file is too large for it, so "
              + outcome(failure)
              + "; make room, and try again.");
    }
    if (causes.stream().anyMatch(OutOfMemoryError.class::isInstance)) {
      return Optional.of(
          "The archive ran out of memory, so "
              + outcome(failure)
              + "; give Java more with -Xmx, and try again.");
    }
    return Optional.of(
            "The database is not answering, so "
                + outcome(failure)
                + "; try again when it runs and its disk has room.")
        .filter(any -> causes.stream().anyMatch(Sql::isOutage));
  }

  /** Every change is one transaction, so only its last step leaves a doubt. */
  private static String outcome(Throwable failure) {
    return causes(failure)
            .filter(Sql::isOutage)
            .anyMatch(lost -> ExceptionUtils.getStackTrace(lost).contains("PgConnection.commit("))
        ? "it is not known whether the change was saved"
        : "nothing was changed";
  }

  private static boolean isFullDisk(Throwable cause) {
    return (cause instanceof SQLException sql && DISK_FULL_STATE.equals(sql.getSQLState()))
        || ((cause instanceof IOException || cause instanceof SQLException)
            && FULL_DISK.matcher(String.valueOf(cause.getMessage())).find());
  }

  /** A failed commit keeps its cause among the suppressed. */
  private static Stream<Throwable> causes(Throwable failure) {
    return ExceptionUtils.stream(failure)
        .flatMap(
            cause ->
                Stream.concat(
                    Stream.of(cause),
                    Stream.of(cause.getSuppressed()).flatMap(ExceptionUtils::stream)));
  }
}
