package org.tabularium.ingest.table;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.ReadOptions;

/** A table's rows, in order. */
interface Rows {
  /** How many rows are looked at to find the header. */
  int SAMPLE = 60;

  /** Null at the end. */
  @Nullable Row next() throws IOException;

  /** Tells the reader how many cells a whole row has. */
  default void expect(int columns) {}

  default List<Row> sample(ReadOptions options) throws IOException {
    List<Row> sample = new ArrayList<>();
    int first = requireNonNullElse(options.headerRow(), 1);
    long characters = 0;
    for (Row row;
        sample.size() < SAMPLE && characters < Limits.LINE_CHARACTERS && (row = next()) != null; ) {
      if (row.line() >= first && !row.isBlank()) {
        sample.add(row);
        characters += row.text().length();
      }
    }
    return sample;
  }
}
