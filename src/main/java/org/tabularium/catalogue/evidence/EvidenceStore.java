package org.tabularium.catalogue.evidence;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.storage.Sql;
import org.tabularium.text.Batches;
import org.tabularium.text.Refusal;

/**
 * Writes records, a batch to a statement. Every change is a new revision, and joins the caller's
 * transaction.
 */
@ApplicationScoped
@Transactional(Transactional.TxType.MANDATORY)
public class EvidenceStore {
  private static final int BATCH = 500;

  /** A record as it stands. */
  public record Current(Evidence evidence, int revision) {}

  /** A new state of a record. {@code revision} is 1 for a new record. */
  public record Change(Evidence evidence, int revision, String reason) {}

  private record Link(String evidenceId, String target) {}

  @Inject Sql sql;

  /**
   * Does the work whole, or where it is refused, not at all. The transaction goes on either way.
   */
  @Transactional(value = Transactional.TxType.MANDATORY, dontRollbackOn = Refusal.class)
  public void wholeOrNothing(Runnable work) {
    release();
    sql.execute("savepoint whole");
    try {
      work.run();
      release();
    } catch (Refusal refused) {
      Panache.getEntityManager().clear();
      sql.execute("rollback to savepoint whole; release savepoint whole");
      throw refused;
    }
    sql.execute("release savepoint whole");
  }

  public Set<String> held(Collection<String> ids) {
    return Set.copyOf(sql.texts("select id from evidence where id = any(?)", ids));
  }

  public Map<String, Current> find(Collection<String> ids) {
    return sql.rows("select id, document, revision from evidence where id = any(?)", ids).stream()
        .collect(
            toMap(
                row -> row.text(0),
                row -> new Current(Evidence.fromJson(row.text(1)), row.number(2))));
  }

  /** The revision that is asked for of each record, by id, without private values. */
  public Map<String, Evidence> at(Map<String, Integer> revisions) {
    return sql
        .rows(
            "select coalesce(redacted, document) from unnest(?, ?) wanted (evidence_id, revision)"
                + " join evidence_revision using (evidence_id, revision)",
            revisions.keySet(),
            revisions.values().stream().mapToInt(Integer::intValue).toArray())
        .stream()
        .map(row -> Evidence.fromJson(row.text(0)))
        .collect(toMap(record -> record.id, record -> record));
  }

  /**
   * Gives each of these records that {@code change} alters a new revision, and returns how many
   * did. {@code change} is readied for each batch of ids, and {@code done} hears how many have been
   * looked at.
   */
  public int revise(
      List<String> ids,
      Attribution attribution,
      IntConsumer done,
      Function<List<String>, UnaryOperator<Evidence>> change) {
    int seen = 0;
    int revised = 0;
    for (List<String> batch : Batches.of(ids, BATCH)) {
      UnaryOperator<Evidence> changer = change.apply(batch);
      List<Change> changes = new ArrayList<>();
      for (Current stored : new TreeMap<>(find(batch)).values()) {
        ObjectNode before = stored.evidence().toTree();
        Evidence after = changer.apply(stored.evidence());
        if (!after.toTree().equals(before)) {
          changes.add(new Change(after, stored.revision() + 1, attribution.reason()));
        }
      }
      save(changes, attribution.author());
      revised += changes.size();
      seen += batch.size();
      done.accept(seen);
    }
    return revised;
  }

  public void save(List<Change> changes, String author) {
    release();
    sql.executeForAll(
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
        change -> change.evidence().id,
        Change::revision,
        change -> change.evidence().toJson(),
        change -> change.evidence().published(),
        change -> author,
        Change::reason);
    link(changes, "evidence_game", evidence -> evidence.games);
    link(changes, "evidence_place", evidence -> evidence.places);
    link(changes, "evidence_source", Evidence::sourceIds);
    publish(
        changes,
        "update game set draft = false where draft and slug = any(?)",
        evidence -> evidence.games);
    publish(
        changes,
        "update source set draft = false where draft and id = any(?)",
        Evidence::sourceIds);
  }

  /** Keeps each record's text as received, unless the very same text is kept already. */
  public void keep(List<EvidenceOrigin> origins) {
    sql.executeForAll(
        """
        insert into evidence_origin (evidence_id, file_name, file_sha256, format, line, text, sha256, received_at)
        select id, name, sha256, format, cast(line as integer), text, checksum(text), now()
        from unnest(?, ?, ?, ?, ?, ?) as given (id, name, sha256, format, line, text)
        where not exists (
          select from evidence_origin kept where kept.evidence_id = given.id and kept.text = given.text offset 0)
        """,
        origins,
        origin -> origin.evidenceId,
        origin -> origin.fileName,
        origin -> origin.fileSha256,
        origin -> origin.format,
        origin -> origin.line,
        origin -> origin.text);
  }

  /** Keeps from readers every text that these records have been received in so far. */
  public void withholdOrigins(List<String> ids) {
    sql.execute("update evidence_origin set withheld = true where evidence_id = any(?)", ids);
  }

  /** Lets go of what has been written, so that a long import does not slow down as it goes. */
  public void release() {
    Panache.flush();
    Panache.getEntityManager().clear();
  }

  /** What a published record links to is published too. */
  private void publish(
      List<Change> changes, String statement, Function<Evidence, List<String>> targets) {
    sql.execute(
        statement,
        changes.stream()
            .map(Change::evidence)
            .filter(Evidence::published)
            .map(targets)
            .flatMap(List::stream)
            .distinct()
            .toList());
  }

  private void link(List<Change> changes, String table, Function<Evidence, List<String>> targets) {
    sql.executeForAll(
        "delete from " + table + " where evidence_id = any(?)",
        changes.stream().filter(change -> change.revision() > 1).toList(),
        change -> change.evidence().id);
    sql.executeForAll(
        "insert into " + table + " select * from unnest(?, ?)",
        changes.stream()
            .map(Change::evidence)
            .flatMap(
                evidence ->
                    targets.apply(evidence).stream()
                        .distinct()
                        .map(target -> new Link(evidence.id, target)))
            .toList(),
        Link::evidenceId,
        Link::target);
  }
}
