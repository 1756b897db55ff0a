package org.tabularium.exchange.oai;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabularium.storage.Sql;

/** When each record that is or was public last changed, as a harvester would see it. */
record Stamps(Sql sql) {
  /**
   * A record's description takes in its games, sources and places. One that is gone keeps the
   * moment that it went.
   */
  private static final String SELECT =
      """
      select id, date_trunc('second', stamp), gone from (
        select id, not published as gone, case when published then greatest(
            (select made_at from evidence_revision where evidence_id = e.id and revision = e.revision),
            (select max(made_at) from entry_revision join evidence_game on kind = 'game' and key = game_slug where evidence_id = e.id),
            (select max(made_at) from entry_revision join evidence_source on kind = 'source' and key = source_id where evidence_id = e.id),
            (select max(made_at) from entry_revision where kind = 'place' and revision > 1))
          else (select made_at from evidence_revision where evidence_id = e.id and revision =
            (select max(revision) + 1 from evidence_revision r where evidence_id = e.id and r.published)) end as stamp
        from evidence e order by id offset 0) stamped
      """;

  record Stamp(String id, Instant at, boolean gone) {}

  Instant earliest() {
    return sql.one("select date_trunc('second', coalesce(min(made_at), now())) from entry_revision")
        .instant(0);
  }

  Optional<Stamp> of(String id) {
    return read("id = ?", "stamp is not null", id).stream().findFirst();
  }

  /**
   * By id, which no edit changes. {@code places} and {@code types} are null where they do not
   * narrow it.
   */
  List<Stamp> after(
      Selection selection, @Nullable List<String> places, @Nullable List<String> types, int most) {
    return read(
        """
        id > ? and (? or id in (select evidence_id from evidence_place where place_slug = any(?)))
          and (? or id in (select evidence_id from evidence_game join game on slug = game_slug where types && cast(? as text[])))
        """,
        "date_trunc('second', stamp) between cast(? as timestamptz) and cast(? as timestamptz)"
            + " limit "
            + most,
        selection.afterId(),
        places == null,
        requireNonNullElse(places, List.of()),
        types == null,
        requireNonNullElse(types, List.of()),
        selection.from(),
        selection.until());
  }

  private List<Stamp> read(String which, String when, Object... parameters) {
    // The planner takes this for a costly query, and compiling it would cost more than running it.
    sql.execute("set local jit = off");
    String query = SELECT.replace("from evidence e ", "from evidence e where " + which + " ");

    return sql.rows(query + " where " + when, parameters).stream()
        .map(row -> new Stamp(row.text(0), row.instant(1), row.flag(2)))
        .toList();
  }
}
