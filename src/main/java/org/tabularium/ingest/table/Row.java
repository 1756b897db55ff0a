package org.tabularium.ingest.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row that has something in it.
 *
 * @param text its part of the file
 * @param fault why its cells cannot be told apart; null where they can
 */
record Row(int line, List<String> cells, String text, @Nullable String fault) {
  /** A ruled line, such as a row of dashes, counts as blank too. */
  boolean isBlank() {
    return fault == null
        && cells.stream()
            .allMatch(cell -> cell.chars().allMatch(c -> c <= ' ' || "-–—=_`*".indexOf(c) >= 0));
  }

  long filled() {
    return cells.stream().filter(cell -> !cell.isBlank()).count();
  }

  /** The number of cells up to the last that has text. */
  int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
