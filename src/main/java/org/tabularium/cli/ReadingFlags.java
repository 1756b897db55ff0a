package org.tabularium.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.ReadingChoices;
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
  private @Nullable String headerRow;

  @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook to read.")
  private @Nullable String sheet;

  @Option(
      names = "--date-order",
      paramLabel = "dmy|mdy",
      description = "Whether 03/04/1967 has the day or the month first.")
  private @Nullable String dateOrder;

  ReadOptions options() {
    return new ReadingChoices(
            collection,
            requireNonNullElse(mappings, List.of()),
            encoding,
            separator,
            headerRow,
            sheet,
            dateOrder)
        .read();
  }
}
