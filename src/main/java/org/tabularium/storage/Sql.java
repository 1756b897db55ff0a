package org.tabularium.storage;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.hibernate.Session;
import org.hibernate.jdbc.Work;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;

/**
 * Plain SQL, for bulk work and for what no entity stands for. The bean joins the caller's
 * transaction.
 */
public abstract class Sql {
  private static final int ROWS_FETCHED = 16;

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

  /** A parameter that is a collection of texts is passed as an array. */
  public List<Row> rows(String sql, @Nullable Object... parameters) {
    List<Row> rows = new ArrayList<>();
    run(sql, parameters, 0, rows::add);
    return rows;
  }

  public Row one(String sql, @Nullable Object... parameters) {
    return rows(sql, parameters).get(0);
  }

  /** The first column of every row. */
  public List<String> texts(String sql, @Nullable Object... parameters) {
    return rows(sql, parameters).stream().map(row -> row.text(0)).toList();
  }

  /** Empty where there is no row, or a null. */
  public String text(String sql, @Nullable Object... parameters) {
    return texts(sql, parameters).stream().findFirst().orElse("");
  }

  public void execute(String sql, @Nullable Object... parameters) {
    run(sql, parameters, 0, row -> {});
  }

  /** One statement for all the rows. Its parameters are their columns, each as an array of text. */
  @SafeVarargs
  public final <T> void executeForAll(
      String sql, List<T> rows, Function<T, @Nullable Object>... columns) {
    if (!rows.isEmpty()) {
      execute(
          sql,
          Stream.of(columns)
              .map(
                  column ->
                      rows.stream().map(column).map(cell -> Objects.toString(cell, null)).toList())
              .toArray());
    }
  }

  /** Inside a transaction, the rows come a few at a time. */
  public void each(String sql, IOConsumer<Row> reader, @Nullable Object... parameters)
      throws IOException {
    try {
      run(sql, parameters, ROWS_FETCHED, row -> Uncheck.accept(reader, row));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  abstract void onConnection(Work work);

  private void run(String sql, @Nullable Object[] parameters, int fetched, Consumer<Row> reader) {
    // PostgreSQL cannot be asked about a NUL, and nothing holds one.
    if (Stream.of(parameters)
        .anyMatch(parameter -> parameter instanceof String text && text.indexOf(0) >= 0)) {
      throw new Refusal("No text here can hold a NUL character.");
    }
    onConnection(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
              statement.setObject(
                  i + 1,
                  parameters[i] instanceof Collection<?> texts
                      ? texts.toArray(String[]::new)
                      : parameters[i]);
            }
            statement.setFetchSize(fetched);
            if (statement.execute()) {
              read(statement.getResultSet(), reader);
            }
          }
        });
  }

  private static void read(ResultSet answer, Consumer<Row> reader) throws SQLException {
    while (answer.next()) {
      List<@Nullable Object> cells = new ArrayList<>();
      for (int column = 1; column <= answer.getMetaData().getColumnCount(); column++) {
        cells.add(answer.getObject(column));
      }
      reader.accept(new Row(cells));
    }
  }

  @Singleton
  static final class InTransaction extends Sql {
    @Inject Session session;

    @Override
    void onConnection(Work work) {
      session.doWork(work);
    }
  }
}
