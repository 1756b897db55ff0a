package org.tabularium.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.tabularium.text.Refusal;

/** A PostgreSQL that accepts connections until this is closed. */
public interface Database extends AutoCloseable {
  /** How to connect. */
  record Login(String url, String user, String password) {
    public java.sql.Connection connect() throws SQLException {
      var properties = new Properties();
      properties.setProperty("user", user);
      properties.setProperty("password", password);
      properties.setProperty("loginTimeout", "15");
      return requireNonNull(new org.postgresql.Driver().connect(url, properties));
    }

    @Override
    public String toString() {
      return user + " at " + url.replaceFirst("\\?.*", "");
    }
  }

  Login login();

  @Override
  void close() throws IOException;

  /** The outside database that the environment names, or else the home's own. */
  static Database open(Home home, Map<String, String> environment) throws IOException {
    Database database = connect(home, environment);
    try {
      Schema.refuseIfNewer(database.login());
    } catch (Refusal newer) {
      database.close();
      throw newer;
    }
    return database;
  }

  static boolean isOutside(Map<String, String> environment) {
    return Home.setting(environment, "TABULARIUM_DB_URL").isPresent();
  }

  private static Database connect(Home home, Map<String, String> environment) throws IOException {
    Optional<String> url = Home.setting(environment, "TABULARIUM_DB_URL");
    if (url.isEmpty()) {
      return EmbeddedDatabase.open(home);
    }
    return OutsideDatabase.open(
        new Login(
            url.get(),
            Home.setting(environment, "TABULARIUM_DB_USER").orElse("tabularium"),
            environment.getOrDefault("TABULARIUM_DB_PASSWORD", "")));
  }
}
