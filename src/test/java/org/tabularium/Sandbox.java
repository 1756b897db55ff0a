package org.tabularium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.tabularium.catalogue.revision.ChangeLog;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.Importer;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.Progress;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.storage.Sql;

/**
 * Lets a test commit to the shared archive, and afterwards puts the archive back as it was new, but
 * for its accounts.
 */
@Singleton
public class Sandbox {
  @Inject Importer importer;
  private final SearchIndex index;

  @Inject ChangeLog changeLog;
  @Inject Sql sql;

  Sandbox(SearchIndex index) {
    this.index = index;
  }

  public ImportReport add(String fileName, String text) {
    return add(Input.of(fileName, text.getBytes(UTF_8)));
  }

  public ImportReport add(Input input) {
    ImportReport report =
        importer.run(List.of(input), ImportOptions.by("tester"), Progress.UNHEARD);
    assertThat(report.anyRefused()).as("refusals: %s", report.problems).isFalse();
    settle();
    return report;
  }

  /** Waits for the index. */
  public void settle() {
    try {
      index.catchUp();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Seeding again would take seconds, so the new archive's tables are copied aside. */
  void keepPristine(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
    execute(
        "execute 'create schema pristine'; "
            + forEachTable("create table pristine.%1$I as table %1$I"));
  }

  public void reset() {
    reset(true);
  }

  public void reset(boolean withFoundingRecords) {
    // The follower would deadlock with the deletions.
    synchronized (index) {
      execute(
          "set local session_replication_role = replica; "
              + forEachTable(
                  "delete from %1$I; insert into %1$I overriding system value table pristine.%1$I")
              + (withFoundingRecords ? "" : "truncate evidence, source cascade;"));
      changeLog.markEverything();
      settle();
    }
  }

  private static String forEachTable(String statement) {
    return "execute (select string_agg(format('"
        + statement
        + "', tablename), ';') from pg_tables where schemaname = 'public' and tablename not in"
        + " ('account', 'login_session'));";
  }

  private void execute(String statements) {
    QuarkusTransaction.requiringNew()
        .run(() -> sql.execute("do $body$ begin " + statements + " end $body$"));
  }
}
