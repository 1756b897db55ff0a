package org.tabularium.catalogue.revision;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ChangeLogTest {
  @Inject ChangeLog changeLog;
  @Inject DataSource database;

  @Test
  void aChangeThatCommitsLateIsNotMissed() throws SQLException {
    ChangeLog.Changes first = changeLog.since(null);
    assertThat(first.everything()).isTrue();
    ChangeLog.Changes second;
    try (var slow = database.getConnection();
        var statement = slow.createStatement()) {
      slow.setAutoCommit(false);
      statement.execute("update evidence set revision = revision where id = 'DLP.Evidence.1799'");
      try (var quick = database.getConnection();
          var other = quick.createStatement()) {
        other.execute("update game set name = name where slug = 'jum-ping'");
      }
      second = changeLog.since(first.upTo());
      slow.commit();
      slow.setAutoCommit(true);
    }
    ChangeLog.Changes third = changeLog.since(second.upTo());

    assertThat(second.ids()).containsExactly("Sackson.1967.063");
    assertThat(third.ids()).containsExactly("DLP.Evidence.1799");
    assertThat(changeLog.since(third.upTo()).ids()).isEmpty();
  }

  @Test
  void aBookmarkFromAnotherDatabaseMeansStartingAgain() {
    ChangeLog.Changes changes =
        changeLog.since(new ChangeLog.Bookmark("another", changeLog.since(null).upTo().snapshot()));
    assertThat(changes.everything()).isTrue();
    assertThat(changes.ids()).hasSize(6);
  }
}
