package org.tabularium.ingest.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Line;
import org.tabularium.ingest.read.Lines;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.text.Words;

/**
 * Splits text into rows and cells. Unlike a library's reader, it goes on after a row with a stray
 * quotation mark, so that such a row is rejected alone.
 */
final class SeparatedRows implements Rows {
  private final Lines lines;
  private final char separator;
  private final List<Line> taken = new ArrayList<>();
  private int columns;
  private String line = "";
  private int at;

  SeparatedRows(Lines lines, char separator) {
    this.lines = lines;
    this.separator = separator;
  }

  @Override
  public void expect(int columns) {
    this.columns = columns;
  }

  @Override
  public @Nullable Row next() throws IOException {
    taken.clear();
    if (!nextLine()) {
      return null;
    }
    List<String> cells = new ArrayList<>();
    do {
      String cell = cell();
      if (cell == null) {
        return firstLineAlone("a quotation mark in this row is not closed where its cell ends");
      }
      cells.add(cell);
      if (cells.size() > Limits.COLUMNS) {
        return firstLineAlone("the row has more than " + Words.count(Limits.COLUMNS, "cell"));
      }
    } while (at++ < line.length());
    if (separator == '\t'
        && columns > 1
        && taken.size() > 1
        && taken.stream().allMatch(each -> cellsIn(each) == columns)) {
      return firstLineAlone(
          "a quotation mark in this row is not closed, and would swallow the rows under it");
    }
    var row = new Row(taken.get(0).number(), cells, Line.join(taken), null);
    if (cells.size() < columns && !row.isBlank() && lines.endedMidLine()) {
      throw new Malformed(
          row.line(),
          "the last row has "
              + cells.size()
              + " of "
              + columns
              + " cells and no line end; the file is cut short");
    }
    return row;
  }

  /** Leaves {@link #at} on the separator or the line's end. Null where the quoting is broken. */
  private @Nullable String cell() throws IOException {
    int start = at;
    skipSpaces();
    if (at == line.length() || line.charAt(at) != '"') {
      return unquoted(start);
    }
    int linesBefore = taken.size();
    String quoted = quoted();
    if (quoted == null) {
      return null;
    }
    skipSpaces();
    if (at == line.length() || line.charAt(at) == separator) {
      return quoted;
    }
    // Hand-typed text such as: "Senet" board. With a comma inside the marks, it could be two cells.
    boolean plain = taken.size() == linesBefore && quoted.indexOf(separator) < 0;
    return plain ? unquoted(start) : null;
  }

  private String unquoted(int start) {
    int end = line.indexOf(separator, at);
    at = end < 0 ? line.length() : end;
    return line.substring(start, at);
  }

  private @Nullable String quoted() throws IOException {
    var text = new StringBuilder();
    for (at++; text.length() <= Limits.LINE_CHARACTERS; ) {
      int quote = line.indexOf('"', at);
      if (quote < 0) {
        text.append(line, at, line.length()).append('\n');
        if (!nextLine()) {
          requireStrayQuote();
          return null;
        }
      } else if (line.startsWith("\"\"", quote)) {
        text.append(line, at, quote + 1);
        at = quote + 2;
      } else {
        text.append(line, at, quote);
        at = quote + 1;
        return text.toString();
      }
    }
    return null;
  }

  /**
   * A mark that is never closed is a slip if whole rows follow it, and otherwise the file's end is
   * lost.
   */
  private void requireStrayQuote() {
    Line last =
        taken.stream()
            .filter(later -> !later.text().isBlank())
            .reduce((one, other) -> other)
            .orElseThrow();
    boolean wholeRow = cellsIn(last) >= columns;
    if (columns > 0 && !(wholeRow && (taken.size() > 1 || !lines.endedMidLine()))) {
      throw new Malformed(
          taken.get(0).number(), "a quoted cell of this row never ends; the file is cut short");
    }
  }

  /** As if the line had no quotation marks. */
  private long cellsIn(Line raw) {
    return raw.text().chars().filter(c -> c == separator).count() + 1;
  }

  private Row firstLineAlone(String fault) {
    lines.putBack(taken.subList(1, taken.size()));
    return new Row(taken.get(0).number(), List.of(), taken.get(0).text(), fault);
  }

  private void skipSpaces() {
    while (at < line.length() && line.charAt(at) == ' ' && separator != ' ') {
      at++;
    }
  }

  private boolean nextLine() throws IOException {
    Line next = lines.next();
    if (next != null) {
      taken.add(next);
      line = next.text();
      at = 0;
    }
    return next != null;
  }
}
