package org.tabularium.ingest.dlp;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.text.Words;

/** Reads the rows of a MySQL dump as text. No statement is ever executed. */
final class SqlDump {
  private static final Pattern NOT_A_COLUMN =
      Pattern.compile("(?i)primary|key|unique|constraint|index|foreign|fulltext|spatial|check");

  private final SqlTokens tokens;
  private final Set<String> wanted;
  private final Consumer<SqlRow> rows;
  private final Map<String, List<String>> columnsByTable = new HashMap<>();

  private SqlDump(Reader reader, Set<String> wanted, Consumer<SqlRow> rows) {
    this.tokens = new SqlTokens(reader);
    this.wanted = wanted;
    this.rows = rows;
  }

  /** Gives each row of the {@code wanted} tables, whose names are in lower case. */
  static void read(InputFile file, Set<String> wanted, Consumer<SqlRow> rows) throws IOException {
    try (Reader reader = file.reader()) {
      new SqlDump(reader, wanted, rows).statements();
    }
  }

  private void statements() throws IOException {
    for (tokens.next(); tokens.kind() != SqlTokens.Kind.END; tokens.next()) {
      if (tokens.is("create")) {
        create();
      } else if (tokens.is("insert") || tokens.is("replace")) {
        insert();
      }
      tokens.skipStatement();
    }
  }

  /** An INSERT that names no columns has those of its CREATE TABLE. */
  private void create() throws IOException {
    tokens.nextInStatement();
    if (!tokens.is("table")) {
      return;
    }
    String table = tableName().toLowerCase(Locale.ROOT);
    if (wanted.contains(table) && tokens.is('(')) {
      columnsByTable.put(
          table, items().stream().filter(name -> !NOT_A_COLUMN.matcher(name).matches()).toList());
    }
  }

  private void insert() throws IOException {
    String table = tableName();
    if (!wanted.contains(table.toLowerCase(Locale.ROOT))) {
      return;
    }
    List<String> columns = columnsByTable.get(table.toLowerCase(Locale.ROOT));
    if (tokens.is('(')) {
      columns = items();
      tokens.nextInStatement();
    }
    if (columns == null || !tokens.is("values")) {
      int line = tokens.line();
      tokens.skipStatement();
      throw new Malformed(
          line, "the dump does not name the columns of " + table + " before its VALUES");
    }
    do {
      tokens.nextInStatement();
      if (!tokens.is('(')) {
        throw damaged(table);
      }
      rows.accept(new SqlRow(table, tokens.line(), columns, values(table)));
      tokens.nextInStatement();
    } while (tokens.is(','));
    if (!tokens.is(';') && !tokens.is("on")) {
      throw damaged(table);
    }
  }

  /**
   * The last word before the columns, which passes over INTO, IF NOT EXISTS and a database's name.
   */
  private String tableName() throws IOException {
    String name = "";
    for (tokens.nextInStatement();
        !tokens.is('(') && !tokens.is(';') && !tokens.is("values");
        tokens.nextInStatement()) {
      name = tokens.text();
    }
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** The first word of each item in brackets. */
  private List<String> items() throws IOException {
    List<String> names = new ArrayList<>();
    for (int depth = 1; depth > 0; depth += tokens.is('(') ? 1 : tokens.is(')') ? -1 : 0) {
      boolean begins = depth == 1 && (tokens.is(',') || names.isEmpty());
      tokens.nextInStatement();
      if (begins) {
        names.add(tokens.text());
      }
      if (names.size() > Limits.COLUMNS || depth > Limits.NESTING) {
        throw new Malformed(
            tokens.line(),
            "the table has more than "
                + Words.count(Limits.COLUMNS, "column")
                + ", or is nested too deep");
      }
    }
    return names;
  }

  private List<@Nullable String> values(String table) throws IOException {
    List<@Nullable String> values = new ArrayList<>();
    long characters = 0;
    do {
      tokens.nextInStatement();
      if (tokens.kind() == SqlTokens.Kind.MARK) {
        throw damaged(table);
      }
      boolean word = tokens.kind() == SqlTokens.Kind.WORD;
      String value = tokens.is("null") ? null : tokens.text();
      tokens.nextInStatement();
      // A prefix, as in b'1' and _utf8'text'.
      if (word
          && tokens.kind() == SqlTokens.Kind.STRING
          && String.valueOf(value).matches("(?i)[bn]|_\\w+")) {
        value = tokens.text();
        tokens.nextInStatement();
      }
      values.add(value);
      characters += String.valueOf(value).length();
      if (values.size() > Limits.COLUMNS || characters > Limits.LINE_CHARACTERS) {
        throw Limits.tooLong(tokens.line());
      }
    } while (tokens.is(','));
    if (!tokens.is(')')) {
      throw damaged(table);
    }
    return values;
  }

  private Malformed damaged(String table) {
    return new Malformed(
        tokens.line(),
        "the dump is damaged: "
            + Words.quoted(tokens.text())
            + " does not belong among the values of "
            + table);
  }
}
