package org.tabularium.storage;

import static java.util.Objects.requireNonNull;

import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A PostgreSQL that somebody else runs. */
record OutsideDatabase(Database.Login login) implements Database {
  private static final int OLDEST_VERSION = 13;

  /** Tries the login first, so that a wrong one costs a single line and not a stack trace. */
  static Database open(Login login) {
    if (!login.url().startsWith("jdbc:postgresql:")
        || !new org.postgresql.Driver().acceptsURL(login.url())) {
      throw new Refusal(
          "TABULARIUM_DB_URL must have the form jdbc:postgresql://HOST:5432/DATABASE.");
    }
    Sql.Row server;
    try (var sql = new DirectSql(login)) {
      server =
          sql.one(
              """
              select cast(current_setting('server_version_num') as integer) / 10000,
                current_setting('server_encoding'), has_schema_privilege(current_schema(), 'CREATE')
              """);
    } catch (Refusal failed) {
      throw refuse(
          login, Words.squeeze(String.valueOf(requireNonNull(failed.getCause()).getMessage())));
    }
    if (server.number(0) < OLDEST_VERSION) {
      throw refuse(login, "it is older than PostgreSQL " + OLDEST_VERSION);
    }
    if (!server.text(1).equals("UTF8")) {
      throw refuse(login, "its encoding is " + server.text(1) + ", not UTF8");
    }
    if (!server.flag(2)) {
      throw refuse(login, "this user may not create tables; make the user the database's owner");
    }
    return new OutsideDatabase(login);
  }

  private static Refusal refuse(Login login, String cause) {
    return new Refusal("The database (" + login + ") cannot be used: " + cause);
  }

  @Override
  public void close() {}
}
