package org.tabularium.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.StringJoiner;
import org.tabularium.storage.Database;
import org.tabularium.storage.DirectSql;
import org.tabularium.storage.FileParts;
import org.tabularium.storage.Schema;
import org.tabularium.storage.Sql;
import org.tabularium.text.Refusal;

/** Fills an empty database from a backup, in one transaction. */
public final class Restore {
  private static final int BATCH_CHARACTERS = 2_000_000;

  private Restore() {}

  /** Tables that a restore made before it was stopped do not count. */
  public static void refuseUnlessEmpty(Database.Login login, String where) {
    try (var database = new DirectSql(login)) {
      boolean used =
          Schema.versionOf(database) == 0
              ? !database
                  .text(
                      "select tablename from pg_tables where schemaname = current_schema() and"
                          + " tablename <> 'flyway_schema_history'")
                  .isEmpty()
              : !database.text("select name from setting where name <> 'archive'").isEmpty();
      if (used) {
        throw new Refusal(
            where
                + " is not empty. A backup is restored only into a new home, or an empty"
                + " database.");
      }
    }
  }

  /** Makes the tables as the backup knew them, fills them, and migrates on. */
  public static void load(CheckedBag bag, Database.Login login) throws IOException {
    Schema.migrate(login, bag.schemaVersion());
    try (var database = new DirectSql(login)) {
      database.begin();
      load(bag, database);
      database.commit();
    }
    Schema.migrate(login, Schema.VERSION);
  }

  private static void load(CheckedBag bag, Sql database) throws IOException {
    database.execute(
        "delete from setting where name = 'archive'; set constraints all deferred; set local"
            + " enable_seqscan = off");
    List<String> tables = Bag.tables(database);
    for (String table : tables) {
      // The triggers would add to the history, which is itself being restored.
      database.execute("alter table " + Bag.quoted(table) + " disable trigger user");
    }
    for (String table : tables) {
      loadTable(bag, database, table);
    }
    database.each(
        "select sha256, extension from stored_file",
        file -> {
          String sha256 = file.text(0);
          try (InputStream in = bag.read(Bag.filePath(sha256, file.text(1)))) {
            FileParts.store(database, sha256, in);
          }
        });
    database.execute("set constraints all immediate");
    for (String table : tables) {
      database.execute(
          "alter table "
              + Bag.quoted(table)
              + " enable trigger user; analyze "
              + Bag.quoted(table));
      for (String column :
          database.texts(
              "select attname from pg_attribute where attidentity <> '' and attrelid = cast(? as"
                  + " regclass)",
              Bag.quoted(table))) {
        database.execute(
            "select setval(pg_get_serial_sequence(?, ?), max("
                + Bag.quoted(column)
                + ")) from "
                + Bag.quoted(table),
            Bag.quoted(table),
            column);
      }
    }
  }

  private static void loadTable(CheckedBag bag, Sql database, String table) throws IOException {
    String insert =
        "insert into %s overriding system value select * from jsonb_populate_recordset(cast(null as %<s), cast(? as jsonb))"
            .formatted(Bag.quoted(table));
    try (var lines =
        new BufferedReader(new InputStreamReader(bag.read(Bag.tablePath(table)), UTF_8))) {
      var batch = new StringJoiner(",", "[", "]");
      for (String line; (line = lines.readLine()) != null; ) {
        if (batch.add(line).length() > BATCH_CHARACTERS) {
          database.execute(insert, batch.toString());
          batch = new StringJoiner(",", "[", "]");
        }
      }
      database.execute(insert, batch.toString());
    }
  }
}
