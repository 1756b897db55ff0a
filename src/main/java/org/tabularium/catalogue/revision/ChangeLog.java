package org.tabularium.catalogue.revision;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.storage.Sql;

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
        where transaction_id >= pg_snapshot_xmin(cast(? as pg_snapshot))
          and not pg_visible_in_snapshot(transaction_id, cast(? as pg_snapshot))
          and pg_visible_in_snapshot(transaction_id, cast(? as pg_snapshot)))
      """;

  @Inject Sql sql;

  public Changes since(@Nullable Bookmark last) {
    Sql.Row present =
        sql.one(
            """
            select value || '/' || cast(cast('evidence' as regclass) as oid), cast(pg_current_snapshot() as text)
            from setting where name = 'archive'
            """);
    var now = new Bookmark(present.text(0), present.text(1));
    if (last == null
        || !last.database().equals(now.database())
        || isAhead(last, now)
        || !unseen("select key from unseen where subject = 'vocabulary' limit 1", last, now)
            .isEmpty()) {
      return new Changes(now, true, sql.texts("select id from evidence"));
    }
    String records =
        """
        select key from unseen where subject = 'evidence'
        union select evidence_id from evidence_game join unseen on subject = 'game' and key = game_slug
        union select evidence_id from evidence_source join unseen on subject = 'source' and key = source_id
        """;
    return new Changes(now, false, unseen(records, last, now));
  }

  /** Has every follower read these records again, though they have not changed themselves. */
  public void markRecords(List<String> ids) {
    sql.execute(
        """
        insert into change_log select 'evidence', id, pg_current_xact_id() from evidence where id = any(?)
        on conflict (subject, key) do update set transaction_id = excluded.transaction_id
        """,
        ids);
  }

  /** Has every follower read all the records again. */
  public void markEverything() {
    sql.execute(
        """
        insert into change_log values ('vocabulary', '', pg_current_xact_id())
        on conflict (subject, key) do update set transaction_id = excluded.transaction_id
        """);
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

  private List<String> unseen(String query, Bookmark last, Bookmark now) {
    return sql.texts(UNSEEN + query, last.snapshot(), last.snapshot(), now.snapshot());
  }
}
