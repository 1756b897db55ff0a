package org.tabularium.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Plain JDBC, for what is done before Hibernate starts or without it. */
public final class Jdbc {
  private static final int ROWS_FETCHED = 16;

  /** Takes one row of an answer. */
  public interface RowReader {
    void read(ResultSet row) throws SQLException, IOException;
  }

  private Jdbc() {}

  /** Inside a transaction, the rows come a few at a time. */
  public static void each(Connection database, String sql, RowReader reader, Object... parameters)
      throws SQLException, IOException {
    try (PreparedStatement statement = prepare(database, sql, parameters)) {
      statement.setFetchSize(ROWS_FETCHED);
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          reader.read(rows);
        }
      }
    }
  }

  /** The first column of every row. */
  public static List<String> texts(Connection database, String sql, Object... parameters)
      throws SQLException {
    try (PreparedStatement statement = prepare(database, sql, parameters);
        ResultSet rows = statement.executeQuery()) {
      List<String> texts = new ArrayList<>();
      while (rows.next()) {
        texts.add(requireNonNullElse(rows.getString(1), ""));
      }
      return texts;
    }
  }

  /** Empty where there is no row, or a null. */
  public static String text(Connection database, String sql, Object... parameters)
      throws SQLException {
    return texts(database, sql, parameters).stream().findFirst().orElse("");
  }

  public static void execute(Connection database, String sql, Object... parameters)
      throws SQLException {
    try (PreparedStatement statement = prepare(database, sql, parameters)) {
      statement.execute();
    }
  }

  public static Refusal refusal(SQLException failure) {
    return new Refusal(
        "The database failed: " + Words.squeeze(String.valueOf(failure.getMessage())), failure);
  }

  /**
   * Whether a failure means that the database cannot be reached, and not that it refused something.
   */
  public static boolean isOutage(Throwable failure) {
    return ExceptionUtils.getThrowableList(failure).stream()
        .anyMatch(
            cause ->
                cause instanceof SQLException sql
                    && (sql.getSQLState() == null
                        || sql.getSQLState().matches("08...|57P0.|53300")));
  }

  private static PreparedStatement prepare(Connection database, String sql, Object... parameters)
      throws SQLException {
    PreparedStatement statement = database.prepareStatement(sql);
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
    return statement;
  }
}
