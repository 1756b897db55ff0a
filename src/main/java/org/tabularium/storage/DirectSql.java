package org.tabularium.storage;

import java.sql.Connection;
import java.sql.SQLException;
import org.hibernate.jdbc.Work;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** SQL on a connection of its own, for what is done before Hibernate starts or without it. */
public final class DirectSql extends Sql implements AutoCloseable {
  private final Connection connection;

  public DirectSql(Database.Login login) {
    try {
      this.connection = login.connect();
    } catch (SQLException e) {
      throw refusal(e);
    }
  }

  /** Closing undoes whatever has not been committed since. */
  public void begin() {
    onConnection(open -> open.setAutoCommit(false));
  }

  public void commit() {
    onConnection(Connection::commit);
  }

  @Override
  public void close() {
    onConnection(Connection::close);
  }

  @Override
  void onConnection(Work work) {
    try {
      work.execute(connection);
    } catch (SQLException e) {
      throw refusal(e);
    }
  }

  private static Refusal refusal(SQLException failure) {
    return new Refusal(
        "The database failed: " + Words.squeeze(String.valueOf(failure.getMessage())), failure);
  }
}
