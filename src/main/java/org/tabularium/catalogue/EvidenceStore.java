package org.tabularium.catalogue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hibernate.Session;
import org.hibernate.jdbc.ReturningWork;
import org.tabularium.text.Busy;
import org.tabularium.text.Refusal;

/**
 * Writes records, a batch to a statement. Every change is a new revision, and joins the caller's
 * transaction.
 */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class EvidenceStore {
  private static final long IMPORT_LOCK = 1911;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

  /** A record as it stands. */
  public record Current(Evidence evidence, int revision) {}

  /** A new state of a record. {@code revision} is 1 for a new record. */
  public record Change(Evidence evidence, int revision, String reason) {}

  private record Link(String evidenceId, String target) {}

  private final EntityManager entities;

  EvidenceStore(EntityManager entities) {
    this.entities = entities;
  }

  /** Waits for any other import on this database, so that two never create the same thing. */
  public void lockForImport() {
    execute("select pg_advisory_xact_lock(" + IMPORT_LOCK + ")");
    // The planner cannot see rows that this transaction adds. It would take the tables for tiny,
    // and scan them whole for every batch.
    execute("set local enable_seqscan = off; set local jit = off; discard plans");
  }

  /** Takes the same lock for a curator's change, but does not wait out a long import. */
  @Transactional(value = Transactional.TxType.MANDATORY, dontRollbackOn = Busy.class)
  public void lockForEdit(Act act) {
    await(
        "select pg_try_advisory_xact_lock(" + IMPORT_LOCK + ")",
        "An import is running, so nothing was saved. Try again when it has ended.");
    attribute(act);
  }

  /** Returns a moment by which every change that is stamped earlier has been committed. */
  public Instant awaitWriters() {
    Instant asked = new Sql(entities).one("select clock_timestamp()").instant(0);
    await(
        "select case when pg_try_advisory_lock_shared("
            + IMPORT_LOCK
            + ") then pg_advisory_unlock_shared("
            + IMPORT_LOCK
            + ") end",
        "An import is running.");
    return asked;
  }

  private void await(String attempt, String otherwise) {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    while (!new Sql(entities).one(attempt).flag(0)) {
      if (System.nanoTime() > deadline) {
        throw new Busy(otherwise);
      }
      LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
    }
  }

  /** Says who is changing games, sources and places from here on, and why. */
  public void attribute(Act act) {
    entities.flush();
    new Sql(entities)
        .one(
            "select set_config('tabularium.author', ?, true), set_config('tabularium.reason', ?,"
                + " true)",
            act.author(),
            act.reason());
  }

  /**
   * Does the work whole, or where it is refused, not at all. The transaction goes on either way.
   */
  @Transactional(value = Transactional.TxType.MANDATORY, dontRollbackOn = Refusal.class)
  public void wholeOrNothing(Runnable work) {
    release();
    execute("savepoint whole");
    try {
      work.run();
      release();
    } catch (Refusal refused) {
      entities.clear();
      execute("rollback to savepoint whole; release savepoint whole");
      throw refused;
    }
    execute("release savepoint whole");
  }

  public Map<String, Current> find(Collection<String> ids) {
    return onConnection(
        connection -> {
          Map<String, Current> found = new HashMap<>();
          try (PreparedStatement query =
              connection.prepareStatement(
                  "select id, document, revision from evidence where id = any(?)")) {
            query.setObject(1, ids.toArray(String[]::new));
            try (ResultSet rows = query.executeQuery()) {
              while (rows.next()) {
                found.put(
                    rows.getString(1),
                    new Current(Evidence.fromJson(rows.getString(2)), rows.getInt(3)));
              }
            }
          }
          return found;
        });
  }

  public void save(List<Change> changes, String author) {
    release();
    write(
        """
        with change as (
          select id, cast(revision as integer), cast(document as jsonb), cast(published as boolean), author, reason
          from unnest(?, ?, ?, ?, ?, ?) as given (id, revision, document, published, author, reason)),
        saved as (
          insert into evidence select id, revision, document, published from change
          on conflict (id) do update set revision = excluded.revision, document = excluded.document,
            published = excluded.published)
        insert into evidence_revision (evidence_id, revision, document, published, sha256, author, reason, made_at)
        select id, revision, document, published, checksum(cast(document as text)), author, reason, statement_timestamp() from change
        """,
        changes,
        List.of(
            change -> change.evidence().id,
            Change::revision,
            change -> change.evidence().toJson(),
            change -> change.evidence().published(),
            change -> author,
            Change::reason));
    link(changes, "evidence_game", evidence -> evidence.games.stream());
    link(changes, "evidence_place", evidence -> evidence.places.stream());
    link(
        changes,
        "evidence_source",
        evidence -> evidence.sources.stream().map(Evidence.Citation::source));
    List<Evidence> published =
        changes.stream().map(Change::evidence).filter(Evidence::published).toList();
    write(
        "update game set draft = false where draft and slug = any(?)",
        published.stream().flatMap(evidence -> evidence.games.stream()).distinct().toList(),
        List.of(slug -> slug));
    write(
        "update source set draft = false where draft and id = any(?)",
        published.stream().flatMap(evidence -> evidence.sources.stream()).toList(),
        List.of(Evidence.Citation::source));
  }

  /** Keeps each record's text as received, unless the very same text is kept already. */
  public void keep(List<EvidenceOrigin> origins) {
    write(
        """
        insert into evidence_origin (evidence_id, file_name, file_sha256, format, line, text, sha256, received_at)
        select id, name, sha256, format, cast(line as integer), text, checksum(text), now()
        from unnest(?, ?, ?, ?, ?, ?) as given (id, name, sha256, format, line, text)
        where not exists (
          select from evidence_origin kept where kept.evidence_id = given.id and kept.text = given.text offset 0)
        """,
        origins,
        List.of(
            origin -> origin.evidenceId,
            origin -> origin.fileName,
            origin -> origin.fileSha256,
            origin -> origin.format,
            origin -> origin.line,
            origin -> origin.text));
  }

  /** Keeps from readers every text that these records have been received in so far. */
  public void withholdOrigins(List<String> ids) {
    write(
        "update evidence_origin set withheld = true where evidence_id = any(?) and withheld is not"
            + " true",
        ids,
        List.of(id -> id));
  }

  /**
   * Makes drafts of those games and sources with these keys that only imports have brought, and
   * that nothing public links to.
   */
  public void hideUnlessLinked(List<String> keys) {
    write(
        """
        update source set draft = true where id = any(?) and not exists (
          select from evidence_source join evidence on evidence.id = evidence_id where source_id = source.id and published)
        """,
        keys,
        List.of(key -> key));
    write(
        """
        update game set draft = true where slug = any(?) and described_by is null and dlp_id is null
          and not exists (select from ruleset_version where game_slug = slug)
          and not exists (select from evidence_game join evidence on id = evidence_id where game_slug = slug and published)
        """,
        keys,
        List.of(key -> key));
  }

  /** Lets go of what has been written, so that a long import does not slow down as it goes. */
  public void release() {
    entities.flush();
    entities.clear();
  }

  private void link(
      List<Change> changes, String table, Function<Evidence, Stream<String>> targets) {
    write(
        "delete from " + table + " where evidence_id = any(?)",
        changes.stream().filter(change -> change.revision() > 1).toList(),
        List.of(change -> change.evidence().id));
    write(
        "insert into " + table + " select * from unnest(?, ?)",
        changes.stream()
            .map(Change::evidence)
            .flatMap(
                evidence ->
                    targets.apply(evidence).distinct().map(target -> new Link(evidence.id, target)))
            .toList(),
        List.of(Link::evidenceId, Link::target));
  }

  /** Runs a statement whose parameters are the rows' columns, each as an array of text. */
  private <T> void write(String sql, List<T> rows, List<Function<T, Object>> columns) {
    if (rows.isEmpty()) {
      return;
    }
    onConnection(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < columns.size(); i++) {
              statement.setObject(
                  i + 1,
                  rows.stream().map(columns.get(i)).map(String::valueOf).toArray(String[]::new));
            }
            return statement.executeUpdate();
          }
        });
  }

  private void execute(String sql) {
    onConnection(
        connection -> {
          try (var statement = connection.createStatement()) {
            return statement.execute(sql);
          }
        });
  }

  private <T> T onConnection(ReturningWork<T> work) {
    return entities.unwrap(Session.class).doReturningWork(work);
  }
}
