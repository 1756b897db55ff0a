package org.tabularium.ingest.read;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Words;

/**
 * Reads a text line by line, whatever its line ends, and takes back lines that were read too soon.
 */
public final class Lines implements Closeable {
  private static final int BUFFER = 1 << 14;

  private final Reader reader;
  private final char[] buffer = new char[BUFFER];
  private final Deque<Line> waiting = new ArrayDeque<>();
  private int at;
  private int end;
  private int number;
  private boolean afterReturn;
  private boolean endsMidLine;

  Lines(Reader reader) {
    this.reader = reader;
  }

  public static Lines of(List<Line> lines) {
    var all = new Lines(Reader.nullReader());
    all.waiting.addAll(lines);
    return all;
  }

  /** Null at the end. */
  public @Nullable Line next() throws IOException {
    if (!waiting.isEmpty()) {
      return waiting.pop();
    }
    var text = new StringBuilder();
    while (at < end || fill()) {
      if (afterReturn && buffer[at] == '\n') {
        at++;
      }
      int from = at;
      while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
        at++;
      }
      text.append(buffer, from, at - from);
      afterReturn = at < end && buffer[at] == '\r';
      if (text.length() > Limits.LINE_CHARACTERS) {
        throw Limits.tooLong(number + 1);
      }
      if (at < end) {
        at++;
        return new Line(++number, Words.tidy(text.toString()));
      }
    }
    endsMidLine |= !text.isEmpty();
    return text.isEmpty() ? null : new Line(++number, Words.tidy(text.toString()));
  }

  /** Makes these the next lines to be read. */
  public void putBack(List<Line> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      waiting.push(lines.get(i));
    }
  }

  /** The next line that has any text, without moving on. Empty where there is none nearby. */
  public String peek() throws IOException {
    List<Line> ahead = new ArrayList<>();
    String found = "";
    for (Line line; found.isEmpty() && ahead.size() < 100 && (line = next()) != null; ) {
      ahead.add(line);
      found = line.stripped();
    }
    putBack(ahead);
    return found;
  }

  /** Whether everything has been read, and the last line had no line end. */
  public boolean endedMidLine() {
    return endsMidLine && waiting.isEmpty();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private boolean fill() throws IOException {
    at = 0;
    end = Math.max(0, reader.read(buffer));
    return end > 0;
  }
}
