package org.tabularium.catalogue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a follower, such as the search index, which records have changed since it last looked. */
@ApplicationScoped
@Transactional
public class ChangeLog {
  /**
   * How far a follower has read.
   *
   * @param database tells one database from another, and from a copy restored in its place
   * @param snapshot PostgreSQL's statement of which transactions had committed
   */
  public record Bookmark(String database, String snapshot) {}

  /** The records to read again. Where {@code everything} is set, they are all that there are. */
  public record Changes(Bookmark upTo, boolean everything, List<String> ids) {}

  private static final String UNSEEN =
      """
      with unseen as (
        select subject, key from change_log
        where transaction_id >= pg_snapshot_xmin(cast(?1 as pg_snapshot))
          and not pg_visible_in_snapshot(transaction_id, cast(?1 as pg_snapshot))
          and pg_visible_in_snapshot(transaction_id, cast(?2 as pg_snapshot)))
      """;

  private final EntityManager entities;

  ChangeLog(EntityManager entities) {
    this.entities = entities;
  }

  public Changes since(@Nullable Bookmark last) {
    var now =
        new Bookmark(
            strings(
                    "select value || '/' || cast(cast('evidence' as regclass) as oid) from setting"
                        + " where name = 'archive'")
                .get(0),
            strings("select cast(pg_current_snapshot() as text)").get(0));
    if (last == null
        || !last.database().equals(now.database())
        || isAhead(last, now)
        || !strings(
                UNSEEN + "select key from unseen where subject = 'vocabulary' limit 1",
                last.snapshot(),
                now.snapshot())
            .isEmpty()) {
      return new Changes(now, true, strings("select id from evidence"));
    }
    return new Changes(
        now,
        false,
        strings(
            UNSEEN
                + """
                select key from unseen where subject = 'evidence'
                union select evidence_id from evidence_game join unseen on subject = 'game' and key = game_slug
                union select evidence_id from evidence_source join unseen on subject = 'source' and key = source_id
                """,
            last.snapshot(),
            now.snapshot()));
  }

  /** Has every follower read all the records again. */
  public void markEverything() {
    entities
        .createNativeQuery(
            """
            insert into change_log values ('vocabulary', '', pg_current_xact_id())
            on conflict (subject, key) do update set transaction_id = excluded.transaction_id
            """)
        .executeUpdate();
  }

  /**
   * A follower that has seen later transactions than exist was following a database since rolled
   * back.
   */
  private static boolean isAhead(Bookmark last, Bookmark now) {
    return firstUnassigned(last) > firstUnassigned(now);
  }

  private static long firstUnassigned(Bookmark bookmark) {
    return Long.parseLong(bookmark.snapshot().split(":", -1)[1]);
  }

  private List<String> strings(String sql, String... parameters) {
    var query = entities.createNativeQuery(sql, String.class);
    for (int i = 0; i < parameters.length; i++) {
      query.setParameter(i + 1, parameters[i]);
    }
    List<?> rows = query.getResultList();
    return rows.stream().map(String.class::cast).toList();
  }
}
