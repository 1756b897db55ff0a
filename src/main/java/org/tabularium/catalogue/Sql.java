package org.tabularium.catalogue;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;

/** Plain SQL in the caller's transaction, for what no entity stands for. */
public record Sql(EntityManager entities) {
  /** One row of an answer, by column from 0. */
  public record Row(List<@Nullable Object> cells) {
    public String text(int column) {
      return Objects.toString(cells.get(column), "");
    }

    public int number(int column) {
      return ((Number) requireNonNull(cells.get(column))).intValue();
    }

    public boolean flag(int column) {
      return Boolean.TRUE.equals(cells.get(column));
    }

    public Instant instant(int column) {
      return ((Timestamp) requireNonNull(cells.get(column))).toInstant();
    }

    public byte[] bytes(int column) {
      return (byte[]) requireNonNull(cells.get(column));
    }
  }

  /**
   * Gives no rows for a statement that has none. PostgreSQL cannot be asked about a NUL, and
   * nothing holds one.
   */
  public List<Row> rows(String sql, Object... parameters) {
    if (Stream.of(parameters)
        .anyMatch(parameter -> parameter instanceof String text && text.indexOf(0) >= 0)) {
      throw new Refusal("No text here can hold a NUL character.");
    }
    return entities
        .unwrap(Session.class)
        .doReturningWork(
            connection -> {
              try (PreparedStatement statement = connection.prepareStatement(sql)) {
                for (int i = 0; i < parameters.length; i++) {
                  statement.setObject(i + 1, parameters[i]);
                }
                return statement.execute() ? read(statement.getResultSet()) : List.of();
              }
            });
  }

  public Row one(String sql, Object... parameters) {
    return rows(sql, parameters).get(0);
  }

  public List<String> texts(String sql, Object... parameters) {
    return rows(sql, parameters).stream().map(row -> row.text(0)).toList();
  }

  private static List<Row> read(ResultSet answer) throws SQLException {
    List<Row> rows = new ArrayList<>();
    while (answer.next()) {
      List<@Nullable Object> cells = new ArrayList<>();
      for (int column = 1; column <= answer.getMetaData().getColumnCount(); column++) {
        cells.add(answer.getObject(column));
      }
      rows.add(new Row(cells));
    }
    return rows;
  }
}
