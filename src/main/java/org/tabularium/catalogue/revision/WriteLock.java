package org.tabularium.catalogue.revision;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.tabularium.storage.Sql;
import org.tabularium.text.Busy;

/**
 * The one lock that imports and edits take, so that a check and the write that follows it are never
 * parted.
 */
@ApplicationScoped
@Transactional(value = Transactional.TxType.MANDATORY, dontRollbackOn = Busy.class)
public class WriteLock {
  private static final long KEY = 1911;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

  @Inject Sql sql;

  /** Waits for any other import on this database, so that two never create the same thing. */
  public void takeForImport() {
    sql.execute("select pg_advisory_xact_lock(?)", KEY);
    // The planner cannot see rows that this transaction adds. It would take the tables for tiny,
    // and scan them whole for every batch.
    sql.execute("set local enable_seqscan = off; set local jit = off; discard plans");
  }

  /** Does not wait out a long import. */
  public void takeForEdit(Attribution attribution) {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    while (!sql.one("select pg_try_advisory_xact_lock(?)", KEY).flag(0)) {
      if (System.nanoTime() > deadline) {
        throw new Busy(
            "An import is running, or a change to many records, so nothing was saved. Try again"
                + " when it has ended.");
      }
      LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
    }
    attribute(attribution);
  }

  /**
   * A moment by which every change that is stamped earlier has been committed. It does not wait.
   */
  public Instant settledAt() {
    Instant asked = sql.one("select clock_timestamp()").instant(0);
    if (!sql.one(
            "select case when pg_try_advisory_lock_shared(?) then pg_advisory_unlock_shared(?) end",
            KEY,
            KEY)
        .flag(0)) {
      throw new Busy("An import is running. Try again shortly.");
    }
    return asked;
  }

  /** Says who is changing games, sources and places from here on, and why. */
  public void attribute(Attribution attribution) {
    Panache.flush();
    sql.execute(
        "select set_config('tabularium.author', ?, true), set_config('tabularium.reason', ?, true)",
        attribution.author(),
        attribution.reason());
  }
}
