package org.tabularium.ingest.dlp;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.text.Words;

/** One row of an INSERT. A value is null where the dump has NULL. */
record SqlRow(String table, int line, List<String> columns, List<@Nullable String> values) {
  /** Why the row cannot be read by column name, if it cannot. */
  Optional<String> fault() {
    return values.size() == columns.size()
        ? Optional.empty()
        : Optional.of(
            "the row has "
                + Words.count(values.size(), "value")
                + ", but "
                + table
                + " has "
                + Words.count(columns.size(), "column"));
  }

  /** Refuses a table that lacks one of these. */
  void requireColumns(List<String> needed) {
    for (String column : needed) {
      if (columns.stream().noneMatch(column::equalsIgnoreCase)) {
        throw new Malformed(line, "the table " + table + " has no column " + column);
      }
    }
  }

  /** Empty where the column is missing, NULL or blank. Its name may be in any case. */
  Optional<String> get(String column) {
    for (int i = 0; i < Math.min(columns.size(), values.size()); i++) {
      if (columns.get(i).equalsIgnoreCase(column)) {
        return Optional.ofNullable(values.get(i))
            .map(value -> Words.tidy(value).strip())
            .filter(value -> !value.isEmpty());
      }
    }
    return Optional.empty();
  }

  @Nullable String orNull(String column) {
    return get(column).orElse(null);
  }

  /** Every value as the dump has it, beside its column's name. */
  String text() {
    return IntStream.range(0, values.size())
        .mapToObj(
            i ->
                (i < columns.size() ? columns.get(i) : "?")
                    + " = "
                    + Words.tidy(requireNonNullElse(values.get(i), "NULL")))
        .collect(joining("\n"));
  }
}
