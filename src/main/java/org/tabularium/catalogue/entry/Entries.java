package org.tabularium.catalogue.entry;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import org.tabularium.storage.Sql;
import org.tabularium.text.NotFound;

/** Finds and saves games, sources and places, drafts too. */
@ApplicationScoped
@Transactional
public class Entries {
  @Inject EntityManager entities;
  @Inject Sql sql;

  public List<? extends Entry> all(Kind kind) {
    return entities.createQuery("from " + kind.type().getSimpleName(), kind.type()).getResultList();
  }

  public <T extends Entry> T get(Class<T> type, String key) {
    return NotFound.require(
        Kind.of(type).noun, key, () -> Optional.ofNullable(entities.find(type, key)));
  }

  public boolean holds(Kind kind, String key) {
    return entities.find(kind.type(), key) != null;
  }

  /** A copy that the caller may change. */
  public <T extends Entry> T at(Class<T> type, String key, int revision) {
    Kind kind = Kind.of(type);
    return NotFound.require(
            "revision " + revision + " of",
            key,
            () ->
                EntryRevision.of(kind, key).stream()
                    .filter(past -> past.revision == revision)
                    .findFirst())
        .entry(type);
  }

  /**
   * Saves a curator's change, and marks the columns that it sets. The caller holds the lock for
   * edits.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public void save(Entry entry) {
    entities.merge(EntryColumns.marked(entry, entities.find(entry.getClass(), entry.key())));
    entities.flush();
  }

  /** Saves an entry just as it is given, marks and all. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void putBack(Entry entry) {
    entities.merge(entry);
    entities.flush();
  }

  /**
   * A mark of the present, by which {@link #changedSince} later tells what a form then called
   * things.
   */
  public String mark() {
    return sql.text("select coalesce(max(id), 0) from entry_revision");
  }

  /** The entries that have changed since a mark, as they then were. */
  public List<? extends Entry> changedSince(Kind kind, long mark) {
    return sql
        .texts(
            """
            select distinct on (key) cast(document as text) from entry_revision
            where kind = ? and id <= ? and key in (select key from entry_revision where id > ?) order by key, revision desc
            """,
            kind.noun,
            mark,
            mark)
        .stream()
        .map(row -> EntryColumns.read(row, kind.type()))
        .toList();
  }

  /** The ids of the records that link to it, drafts too. */
  public List<String> recordsOf(Entry entry) {
    return sql.texts("select evidence_id from " + links(entry), entry.key());
  }

  /** Whether a published record or a ruleset links to it. */
  public boolean isInPublicUse(Mergeable entry) {
    return sql.one(
            "select exists (select from evidence where published and id in (select evidence_id from"
                + " "
                + links(entry)
                + "))"
                + " or exists (select from ruleset_version where ? and game_slug = ?)",
            entry.key(),
            entry instanceof Game,
            entry.key())
        .flag(0);
  }

  private static String links(Entry entry) {
    return entry instanceof Game
        ? "evidence_game where game_slug = ?"
        : entry instanceof Place
            ? "evidence_place where place_slug = ?"
            : "evidence_source where source_id = ?";
  }
}
