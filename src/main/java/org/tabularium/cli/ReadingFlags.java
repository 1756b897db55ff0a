package org.tabularium.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.dates.DateOrder;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The flags that settle what a file leaves open. */
final class ReadingFlags {
  @Option(
      names = "--collection",
      paramLabel = "NAME",
      description = "Begins the ids of rows and items. Default: the file's name.")
  private @Nullable String collection;

  @Option(
      names = "--map",
      paramLabel = "FIELD=COLUMN",
      description = "Take a field from this column of a table. FIELD= takes it from none.")
  private @Nullable List<String> mappings;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The text's encoding, such as windows-1250.")
  private @Nullable String encoding;

  @Option(
      names = "--separator",
      paramLabel = "CHAR",
      description = "What parts a table's cells: one character, or tab.")
  private @Nullable String separator;

  @Option(
      names = "--header-row",
      paramLabel = "N",
      description = "The line or row that holds a table's headers.")
  private @Nullable Integer headerRow;

  @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook to read.")
  private @Nullable String sheet;

  @Option(
      names = "--date-order",
      paramLabel = "dmy|mdy",
      description = "Whether 03/04/1967 has the day or the month first.")
  private @Nullable String dateOrder;

  /** A flag that makes no sense is wrong usage. */
  ReadOptions options(CommandLine.Model.CommandSpec command) {
    if (headerRow != null) {
      Main.requireRange(command, "--header-row", headerRow, 1, 1_000_000);
    }
    try {
      if (collection != null && collection.isBlank()) {
        throw new Refusal("--collection needs a name");
      }
      return new ReadOptions(
          collection, columns(), charset(), separatorCharacter(), headerRow, sheet, order());
    } catch (Refusal wrong) {
      throw new CommandLine.ParameterException(command.commandLine(), wrong.reason(), wrong);
    }
  }

  private Map<Role, List<String>> columns() {
    Map<Role, List<String>> columns = new EnumMap<>(Role.class);
    for (String mapping : requireNonNullElse(mappings, List.<String>of())) {
      String[] sides = mapping.split("=", 2);
      if (sides.length < 2) {
        throw new Refusal("--map takes FIELD=COLUMN, not " + Words.quoted(mapping));
      }
      List<String> headers =
          columns.computeIfAbsent(Role.ofField(sides[0].strip()), unseen -> new ArrayList<>());
      if (!sides[1].isBlank()) {
        headers.add(sides[1]);
      }
    }
    return columns;
  }

  private @Nullable Charset charset() {
    try {
      return encoding == null ? null : Charset.forName(encoding);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "--encoding knows no "
              + Words.quoted(String.valueOf(encoding))
              + "; try a name such as windows-1250 or Shift_JIS",
          e);
    }
  }

  private @Nullable Character separatorCharacter() {
    if (separator == null) {
      return null;
    }
    String text = separator.matches("(?i)tab|\\\\t") ? "\t" : separator;
    if (!text.matches("[^\"\\r\\n]") || text.length() != 1) {
      throw new Refusal("--separator takes one character, or tab, not " + Words.quoted(separator));
    }
    return text.charAt(0);
  }

  private DateOrder order() {
    if (dateOrder != null && !dateOrder.matches("(?i)dmy|mdy")) {
      throw new Refusal("--date-order takes dmy or mdy, not " + Words.quoted(dateOrder));
    }
    return dateOrder == null
        ? DateOrder.UNKNOWN
        : DateOrder.valueOf(dateOrder.toUpperCase(Locale.ROOT));
  }
}
