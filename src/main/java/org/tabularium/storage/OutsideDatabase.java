package org.tabularium.storage;

import java.sql.SQLException;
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
    try (var connection = login.connect();
        var query = connection.createStatement();
        var answer =
            query.executeQuery(
                "select current_setting('server_encoding'), has_schema_privilege(current_schema(),"
                    + " 'CREATE')")) {
      answer.next();
      if (connection.getMetaData().getDatabaseMajorVersion() < OLDEST_VERSION) {
        throw refuse(login, "it is older than PostgreSQL " + OLDEST_VERSION);
      }
      if (!answer.getString(1).equals("UTF8")) {
        throw refuse(login, "its encoding is " + answer.getString(1) + ", not UTF8");
      }
      if (!answer.getBoolean(2)) {
        throw refuse(login, "this user may not create tables; make the user the database's owner");
      }
      return new OutsideDatabase(login);
    } catch (SQLException e) {
      throw refuse(login, Words.squeeze(String.valueOf(e.getMessage())));
    }
  }

  private static Refusal refuse(Login login, String cause) {
    return new Refusal("The database (" + login + ") cannot be used: " + cause);
  }

  @Override
  public void close() {}
}
