package org.tabularium.storage;

import io.quarkus.arc.Unremovable;
import io.quarkus.credentials.CredentialsProvider;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Map;

/** Hands the login to the connection pool directly: configuration would expand a password's "$". */
@ApplicationScoped
@Unremovable
public class DatabaseCredentials implements CredentialsProvider {
  private static final String URL = "quarkus.datasource.jdbc.url";
  private static final String USER = "tabularium.database.user";
  private static final String PASSWORD = "tabularium.database.password";

  /** The system properties that point Quarkus at a database. */
  public static Map<String, String> properties(Database.Login login) {
    return Map.of(URL, login.url(), USER, login.user(), PASSWORD, login.password());
  }

  /** Of the database that Quarkus has been pointed at. */
  public static Database.Login login() {
    return new Database.Login(
        System.getProperty(URL), System.getProperty(USER), System.getProperty(PASSWORD));
  }

  @Override
  public Map<String, String> getCredentials(String providerName) {
    return Map.of(USER_PROPERTY_NAME, login().user(), PASSWORD_PROPERTY_NAME, login().password());
  }
}
