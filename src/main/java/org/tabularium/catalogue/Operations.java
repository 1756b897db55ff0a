package org.tabularium.catalogue;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.storage.Sql;
import org.tabularium.text.NotFound;
import org.tabularium.text.Words;

/** Records operations, and finds what each changed. */
@ApplicationScoped
@Transactional
public class Operations {
  private static final String SELECT =
      """
      select id, author, reason, made_at, merged_kind, duplicate, survivor, coalesce(undoes, 0),
        (select coalesce(max(later.id), 0) from operation later where later.undoes = operation.id),
        coalesce(remade_as, 0), array_to_string(remarks, chr(10))
      from operation
      """;

  /** A thing's revisions on either side of an operation. {@code before} is 0 where it was new. */
  public record Touched(Kind kind, String key, int before, int after) {}

  @Inject Sql sql;
  @Inject WriteLock lock;

  /** Takes the lock. Every revision from here to {@link #end} belongs to the new operation. */
  @Transactional(Transactional.TxType.MANDATORY)
  public int begin(Attribution attribution, Operation.@Nullable Merge merge) {
    lock.takeForEdit(attribution);
    int id =
        sql.one(
                "insert into operation (id, author, reason, made_at, merged_kind, duplicate,"
                    + " survivor) select coalesce(max(id), 0) + 1, ?, ?, clock_timestamp(), ?, ?, ?"
                    + " from operation returning id",
                attribution.author(),
                attribution.reason(),
                merge == null ? null : merge.kind(),
                merge == null ? null : merge.duplicate(),
                merge == null ? null : merge.survivor())
            .number(0);
    name(String.valueOf(id));
    return id;
  }

  public void end(int id, List<String> remarks) {
    name("");
    sql.execute(
        "update operation set remarks = ? where id = ?",
        remarks.stream().map(Words::squeeze).toList(),
        id);
  }

  /**
   * Counts an entry's latest revision, made before its consequences were known, as part of an
   * operation.
   */
  public void include(int id, Kind kind, String key) {
    sql.execute(
        "update entry_revision set operation = ? where id = (select max(id) from entry_revision"
            + " where kind = ? and key = ?)",
        id,
        kind.noun,
        key);
  }

  public void markUndone(int id, int undo) {
    sql.execute("update operation set undoes = ? where id = ?", id, undo);
  }

  public void markRemade(int id, int successor) {
    sql.execute("update operation set remade_as = ? where id = ?", successor, id);
  }

  public Operation get(int id) {
    return NotFound.require(
        "operation", String.valueOf(id), () -> read("where id = ?", id).stream().findFirst());
  }

  public List<Operation> latest(int skipped, int most) {
    return read("order by id desc offset ? limit ?", skipped, most);
  }

  /** The merges that have not been undone, the earliest first. */
  public List<Operation> standingMerges() {
    return read("where merged_kind is not null order by id").stream()
        .filter(Operation::stands)
        .toList();
  }

  /** Those that were made before this one, and have been undone since it. The latest first. */
  public List<Operation> undoneAcross(int id) {
    return read(
        "where id < ? and id in (select undoes from operation undo where undo.id > ? and not exists"
            + " (select from operation redo where redo.undoes = undo.id)) order by id desc",
        id,
        id);
  }

  /** Those that changed a thing, or merged another into it. The latest first. */
  public List<Operation> touching(Kind kind, String key) {
    return kind == Kind.RECORD
        ? read(
            "where id in (select operation from evidence_revision where evidence_id = ?) order by"
                + " id desc",
            key)
        : read(
            "where id in (select operation from entry_revision where kind = ? and key = ?) or"
                + " (merged_kind, survivor) = (?, ?) order by id desc",
            kind.noun,
            key,
            kind.noun,
            key);
  }

  /** The one that a revision is part of, if any. */
  public List<Operation> thatMade(Kind kind, String key, int revision) {
    return kind == Kind.RECORD
        ? read(
            "where id in (select operation from evidence_revision where evidence_id = ? and"
                + " revision = ?)",
            key,
            revision)
        : read(
            "where id in (select operation from entry_revision where kind = ? and key = ? and"
                + " revision = ?)",
            kind.noun,
            key,
            revision);
  }

  /** Entries first. */
  public List<Touched> touchedBy(int id) {
    return sql
        .rows(
            """
            select kind || 's', key, min(revision) - 1, max(revision), 0 from entry_revision where operation = ? group by kind, key
            union all
            select 'evidence', evidence_id, min(revision) - 1, max(revision), 1 from evidence_revision where operation = ? group by evidence_id
            order by 5, 1, 2
            """,
            id,
            id)
        .stream()
        .map(
            row ->
                new Touched(
                    Kind.fromString(row.text(0)), row.text(1), row.number(2), row.number(3)))
        .toList();
  }

  private void name(String id) {
    Panache.flush();
    sql.execute("select set_config('tabularium.operation', ?, true)", id);
  }

  private List<Operation> read(String rest, Object... parameters) {
    return sql.rows(SELECT + rest, parameters).stream()
        .map(
            row ->
                new Operation(
                    row.number(0),
                    row.text(1),
                    row.text(2),
                    row.instant(3),
                    row.text(4).isEmpty()
                        ? null
                        : new Operation.Merge(row.text(4), row.text(5), row.text(6)),
                    row.number(7),
                    row.number(8),
                    row.number(9),
                    row.text(10).lines().toList()))
        .toList();
  }
}
