package org.tabularium.storage;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.flywaydb.core.Flyway;
import org.tabularium.text.Refusal;

/** The version of the database's tables: the number of the last migration. */
public final class Schema {
  public static final int VERSION = 7;

  /** The setting that names the last program to have opened the archive. */
  public static final String PROGRAM = "program";

  /** Held, since a logger that nothing refers to forgets its level. */
  private static final Logger FLYWAY_LOG = Logger.getLogger("org.flywaydb");

  private Schema() {}

  /** Does nothing to a database that has come so far already. */
  public static void migrate(Database.Login login, int version) {
    try (var database = new DirectSql(login)) {
      if (versionOf(database) >= version) {
        return;
      }
    }
    FLYWAY_LOG.setLevel(Level.WARNING);
    Flyway.configure()
        .dataSource(login.url(), login.user(), login.password())
        .target(String.valueOf(version))
        .load()
        .migrate();
  }

  /** 0 for a database that has no archive. */
  public static int versionOf(Sql database) {
    return database.text("select to_regclass('flyway_schema_history')").isEmpty()
        ? 0
        : Integer.parseInt(
            database.text(
                "select coalesce(max(cast(split_part(version, '.', 1) as integer)), 0) from"
                    + " flyway_schema_history where success"));
  }

  /** An older program would not know the newer columns, and could lose what is in them. */
  static void refuseIfNewer(Database.Login login) {
    try (var database = new DirectSql(login)) {
      int version = versionOf(database);
      if (version > VERSION) {
        throw tooNew(
            "database",
            database.text("select value from setting where name = '" + PROGRAM + "'"),
            version);
      }
    }
  }

  public static Refusal tooNew(String what, String program, int version) {
    return new Refusal(
        "This "
            + what
            + " is from a newer Tabularium ("
            + program
            + ", schema version "
            + version
            + "). This is Tabularium "
            + Build.version()
            + ", which knows schema versions up to "
            + VERSION
            + ". Nothing was changed; use the newer program.");
  }
}
