package org.tabularium.catalogue;

import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabularium.catalogue.entry.EntryRevision;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.EvidenceRevision;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.revision.StoredRevision;
import org.tabularium.storage.Sql;
import org.tabularium.text.NotFound;

/** Who changed what, when and why. */
@ApplicationScoped
@Transactional
public class History {
  /** A revision of anything. */
  public record Event(Kind kind, String key, Revision revision) {}

  @Inject Sql sql;

  /** The latest first, drafts too. */
  public List<Revision> of(Kind kind, String key) {
    return NotFound.require(
        kind.noun,
        key,
        () ->
            Optional.of(stored(kind, key).stream().map(StoredRevision::summary).toList())
                .filter(all -> !all.isEmpty()));
  }

  /** By id, when each record's revision was made. */
  public Map<String, Instant> madeAt(Collection<LinkedRecord> records) {
    return sql
        .rows(
            "select evidence_id, made_at from unnest(?, ?) wanted (evidence_id, revision) join"
                + " evidence_revision using (evidence_id, revision)",
            records.stream().map(LinkedRecord::id).toList(),
            records.stream().mapToInt(LinkedRecord::revision).toArray())
        .stream()
        .collect(toMap(row -> row.text(0), row -> row.instant(1)));
  }

  /** The last changes to records, and to entries, the latest first. */
  public List<Event> latest(int most) {
    return sql
        .rows(
            """
            (select revision, author, reason, made_at, true, 'evidence', evidence_id, id
              from evidence_revision order by id desc limit ?)
            union all
            (select revision, author, reason, made_at, true, kind || 's', key, 0 from entry_revision order by id desc limit ?)
            order by made_at desc, id desc limit ?
            """,
            most,
            most,
            most)
        .stream()
        .map(
            row ->
                new Event(
                    Kind.fromString(row.text(5)),
                    row.text(6),
                    new Revision(
                        row.number(0), row.text(1), row.text(2), row.instant(3), row.flag(4))))
        .toList();
  }

  private static List<? extends StoredRevision> stored(Kind kind, String key) {
    return kind == Kind.RECORD ? EvidenceRevision.of(key) : EntryRevision.of(kind, key);
  }
}
