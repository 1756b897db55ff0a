package org.tabularium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.tabularium.catalogue.ChangeLog;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.Importer;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.Progress;
import org.tabularium.ingest.Seeder;
import org.tabularium.search.index.SearchIndex;

/** Lets a test commit to the shared archive, and afterwards puts the archive back as it was new. */
@Singleton
public class Sandbox {
  @Inject Importer importer;
  private final SearchIndex index;
  @Inject Seeder seeder;
  @Inject ChangeLog changeLog;
  @Inject EntityManager entities;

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

  public void reset() {
    reset(true);
  }

  public void reset(boolean withFoundingRecords) {
    // The follower would deadlock with the truncation.
    synchronized (index) {
      QuarkusTransaction.requiringNew()
          .run(
              () ->
                  entities
                      .createNativeQuery(
                          """
                          do $$ begin
                            execute (select 'truncate ' || string_agg(tablename, ',') from pg_tables
                              where schemaname = 'public' and tablename not in ('flyway_schema_history', 'setting'));
                            delete from setting where name <> 'archive';
                          end $$
                          """)
                      .executeUpdate());
      seeder.seed(withFoundingRecords);
      changeLog.markEverything();
      settle();
    }
  }
}
