package org.tabularium.ingest.dlp;

import java.io.IOException;
import java.io.Reader;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Malformed;

/** Splits MySQL text into words, names, strings and marks. Comments are passed over. */
final class SqlTokens {
  enum Kind {
    /** A keyword, a number, or a name with or without backquotes. */
    WORD,
    STRING,
    MARK,
    END
  }

  private final Reader reader;
  private final char[] buffer = new char[1 << 16];
  private final StringBuilder text = new StringBuilder();
  private int at;
  private int end;
  private int line = 1;
  private Kind kind = Kind.END;
  private int tokenLine;
  private boolean keeping = true;

  SqlTokens(Reader reader) {
    this.reader = reader;
  }

  Kind kind() {
    return kind;
  }

  String text() {
    return text.toString();
  }

  int line() {
    return tokenLine;
  }

  boolean is(char mark) {
    return kind == Kind.MARK && text.charAt(0) == mark;
  }

  boolean is(String word) {
    return kind == Kind.WORD && text().equalsIgnoreCase(word);
  }

  /** Moves to the semicolon that ends this statement, however long its strings are. */
  void skipStatement() throws IOException {
    keeping = false;
    while (!is(';')) {
      nextInStatement();
    }
    keeping = true;
  }

  void nextInStatement() throws IOException {
    next();
    if (kind == Kind.END) {
      throw cutShort();
    }
  }

  void next() throws IOException {
    text.setLength(0);
    int first = skipSpaceAndComments();
    tokenLine = line;
    if (first < 0) {
      kind = Kind.END;
    } else if (first == '\'' || first == '"' || first == '`') {
      kind = first == '`' ? Kind.WORD : Kind.STRING;
      readQuoted(first);
    } else if (isInWord(first)) {
      kind = Kind.WORD;
      add(first);
      while (isInWord(peek())) {
        add(read());
      }
    } else {
      kind = Kind.MARK;
      text.append((char) first);
    }
  }

  private int skipSpaceAndComments() throws IOException {
    while (true) {
      int c = read();
      if (c == '#' || (c == '-' && peek() == '-')) {
        while (c >= 0 && c != '\n' && c != '\r') {
          c = read();
        }
      } else if (c == '/' && peek() == '*') {
        read();
        while (!(readOrFail() == '*' && peek() == '/')) {}
        read();
      } else if (c < 0
          || !(Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF')) {
        return c;
      }
    }
  }

  private void readQuoted(int quote) throws IOException {
    while (true) {
      int c = readOrFail();
      if (c == quote && peek() != quote) {
        return;
      }
      add(c == quote ? read() : c == '\\' && quote != '`' ? unescaped(readOrFail()) : c);
    }
  }

  private static int unescaped(int c) {
    int known = "0bnrtZ".indexOf(c);
    return known < 0 ? c : "\0\b\n\r\t\032".charAt(known);
  }

  private static boolean isInWord(int c) {
    return c >= 0 && (Character.isLetterOrDigit(c) || "_$@.+-".indexOf(c) >= 0);
  }

  private void add(int c) {
    if (keeping) {
      text.append((char) c);
      if (text.length() > Limits.LINE_CHARACTERS) {
        throw Limits.tooLong(tokenLine);
      }
    }
  }

  private Malformed cutShort() {
    return new Malformed(line, "the dump ends in the middle of a statement; it is cut short");
  }

  private int readOrFail() throws IOException {
    int c = read();
    if (c < 0) {
      throw cutShort();
    }
    return c;
  }

  private int read() throws IOException {
    int c = peek();
    at += c < 0 ? 0 : 1;
    line += c == '\n' || (c == '\r' && peek() != '\n') ? 1 : 0;
    return c;
  }

  private int peek() throws IOException {
    if (at == end) {
      at = 0;
      end = Math.max(0, reader.read(buffer));
    }
    return at < end ? buffer[at] : -1;
  }
}
