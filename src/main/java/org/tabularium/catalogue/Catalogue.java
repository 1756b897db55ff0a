package org.tabularium.catalogue;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tabularium.catalogue.diary.Diary;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Mergeable;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceOrigin;
import org.tabularium.catalogue.evidence.EvidenceRevision;
import org.tabularium.catalogue.evidence.EvidenceRow;
import org.tabularium.catalogue.evidence.RecordLink;
import org.tabularium.catalogue.evidence.Redirects;
import org.tabularium.catalogue.evidence.Withdrawn;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.storage.Sql;
import org.tabularium.text.NotFound;

/**
 * Reads the catalogue: only what is public, unless a method says "any". Each method makes a fixed
 * number of queries, however much it returns.
 */
@ApplicationScoped
@Transactional
public class Catalogue {
  /** A record without the things that it links to. */
  public record Stored(Evidence evidence, int revision) {}

  @Inject RulesetLibrary rulesets;
  @Inject Sql sql;

  public LinkedRecord record(String id) {
    LinkedRecord record = anyRecord(id);
    if (record.evidence().draft != null) {
      throw new NotFound("record", id);
    }
    if (record.evidence().withdrawn != null) {
      throw new Withdrawn(id, record.evidence().withdrawn);
    }
    hideUnpublishedLinks(List.of(record.evidence()));
    return record;
  }

  /**
   * A state that was public, of a record that still is, without the scans that have since been
   * removed.
   */
  public LinkedRecord record(String id, int revision) {
    Set<String> attached =
        record(id).evidence().scans.stream().map(Evidence.Scan::sha256).collect(Collectors.toSet());
    LinkedRecord past = anyRecord(id, revision);
    if (!past.evidence().published()) {
      throw new NotFound("revision " + revision + " of", id);
    }
    past.evidence().scans =
        past.evidence().scans.stream().filter(scan -> attached.contains(scan.sha256())).toList();
    hideUnpublishedLinks(List.of(past.evidence()));
    return past;
  }

  /** A link would give away that there is a draft, and its note what the draft says. */
  public void hideUnpublishedLinks(List<Evidence> records) {
    List<Evidence> linked = records.stream().filter(record -> !record.links.isEmpty()).toList();
    if (linked.isEmpty()) {
      return;
    }
    Set<String> published =
        Set.copyOf(
            sql.texts(
                "select id from evidence where published and id = any(?)",
                linked.stream()
                    .flatMap(record -> record.links.stream())
                    .map(RecordLink::evidence)
                    .toList()));
    for (Evidence record : linked) {
      record.links =
          record.links.stream().filter(link -> published.contains(link.evidence())).toList();
      record.credits = new TreeMap<>(record.credits);
      record.credits.keySet().removeIf(field -> field.equals("links") && record.links.isEmpty());
    }
  }

  public LinkedRecord anyRecord(String id) {
    return NotFound.require("record", id, () -> anyRecords(List.of(id)).stream().findFirst());
  }

  public LinkedRecord anyRecord(String id, int revision) {
    EvidenceRevision past =
        NotFound.require(
            "revision " + revision + " of",
            id,
            () ->
                EvidenceRevision.<EvidenceRevision>find(
                        "evidenceId = ?1 and revision = ?2", id, revision)
                    .firstResultOptional());
    return link(List.of(new Stored(past.evidence(), past.revision))).get(0);
  }

  /** Those of these records that the archive holds, in the order given. */
  public List<LinkedRecord> records(Collection<String> ids) {
    return link(unlinked(ids));
  }

  public List<Stored> unlinked(Collection<String> ids) {
    List<Stored> found =
        ids.isEmpty() ? List.of() : inOrder(ids, EvidenceRow.list("published and id in ?1", ids));
    hideUnpublishedLinks(found.stream().map(Stored::evidence).toList());
    return found;
  }

  public List<LinkedRecord> anyRecords(Collection<String> ids) {
    return link(inOrder(ids, EvidenceRow.list("id in ?1", ids)));
  }

  public List<String> ids() {
    return sql.texts("select id from evidence where published order by id");
  }

  /** The names of these records' other fields, the commonest first. */
  public List<String> fieldNames(List<String> ids) {
    return sql.texts(
        "select field ->> 'name' from unnest(?) wanted (id) join evidence using (id),"
            + " jsonb_array_elements(document -> 'fields') as field group by 1 order by"
            + " count(*) desc, 1",
        ids);
  }

  /** Every public state that a record has had, by revision, the latest first. */
  public Map<Integer, Evidence> revisions(String id) {
    Map<Integer, Evidence> revisions = new LinkedHashMap<>();
    EvidenceRevision.of(id).forEach(past -> revisions.put(past.revision, past.evidence()));
    revisions.values().removeIf(past -> !past.published());
    return revisions;
  }

  /** The files that a record came in, the earliest first. */
  public List<EvidenceOrigin> origins(String id) {
    return EvidenceOrigin.list("evidenceId = ?1 order by id", id);
  }

  public Tree<Place> places() {
    return new Tree<>(Place.<Place>list("mergedInto is null"));
  }

  public Tree<GameType> gameTypes() {
    return new Tree<>(GameType.<GameType>listAll());
  }

  public List<Game> games() {
    return Game.list(Mergeable.LISTED + " order by slug");
  }

  /** The games whose entries in the DLP's database cite a source. */
  public List<Game> gamesCiting(Source source) {
    return Game.list(
        Mergeable.LISTED + " and slug in ?1 order by slug",
        sql.texts(
            "select coalesce(merged_into, slug) from dlp_game join game on slug = game_slug where"
                + " jsonb_exists(document -> 'sources', ?)",
            source.citation));
  }

  /**
   * Its own, or else that of the game whose id it took in a merge, or of any other merged into it.
   */
  public Optional<DlpGame.Entry> dlpEntry(String game) {
    return DlpGame.<DlpGame>find(
            "select d from DlpGame d join Game g on g.slug = d.gameSlug where ?1 in (g.slug,"
                + " g.mergedInto) order by g.mergedInto nulls first, g.dlpId nulls first, g.slug",
            game)
        .firstResultOptional()
        .map(DlpGame::entry);
  }

  /** How a record's text is joined to other pages of its diary. */
  public Diary diaryOf(Evidence page) {
    Evidence.DiaryPage place = page.diary;
    if (place == null) {
      return new Diary(page, List.of());
    }
    // Pages that nothing is said to join are the bulk of a diary, and are left unread.
    List<String> documents =
        sql.texts(
            """
            with page as (
              select document, diary, diary ->> 'name' = ? as own,
                coalesce(diary -> 'on', '[]') || coalesce(diary -> 'from', '[]') as marks
              from evidence, lateral (select document -> 'diary' as diary) part
              where document -> 'diary' is not null and document -> 'diary' ->> 'name' in (?, ?, ?)),
            named as (select jsonb_array_elements_text(marks) as day from page where own)
            select cast(document as text) from page
            where own and (marks <> '[]' or diary ->> 'day' in (select day from named))
              or cast(marks as text) ~ '/[0-9]+/'
              or (diary ->> 'day') || '/' || right(diary ->> 'name', 2)
                in (select jsonb_array_elements_text(marks) from page)
            """,
            place.name(),
            place.name(),
            place.volume(-1),
            place.volume(1));
    return new Diary(
        page, documents.stream().map(Evidence::fromJson).filter(Evidence::published).toList());
  }

  public List<Source> sources() {
    return Source.list(Mergeable.LISTED + " order by id");
  }

  /** The slugs or ids that have been merged, each with the one that took its place. */
  public Map<String, String> merged(Kind kind) {
    return sql
        .rows(
            "select %s, merged_into from %s where merged_into is not null"
                .formatted(kind == Kind.SOURCE ? "id" : "slug", kind.noun))
        .stream()
        .collect(toMap(row -> row.text(0), row -> row.text(1)));
  }

  public Redirects redirects() {
    return new Redirects(merged(Kind.GAME), merged(Kind.SOURCE), merged(Kind.PLACE));
  }

  private static List<Stored> inOrder(Collection<String> ids, List<EvidenceRow> rows) {
    Map<String, EvidenceRow> byId = rows.stream().collect(toMap(row -> row.id, row -> row));
    return ids.stream()
        .distinct()
        .map(byId::get)
        .filter(Objects::nonNull)
        .map(row -> new Stored(Evidence.fromJson(row.document), row.revision))
        .toList();
  }

  private List<LinkedRecord> link(List<Stored> stored) {
    Map<String, Game> games =
        Entry.byKey(Game.list("slug in ?1", keys(stored, evidence -> evidence.games)));
    Map<String, Place> places =
        Entry.byKey(Place.list("slug in ?1", keys(stored, evidence -> evidence.places)));
    Map<String, Source> sources =
        Entry.byKey(Source.list("id in ?1", keys(stored, Evidence::sourceIds)));
    Function<Evidence, List<RulesetLibrary.Listing>> offered = rulesets.offers();
    var authors = new NoteAuthors(stored.stream().map(Stored::evidence).toList(), sql);
    return stored.stream()
        .map(
            each ->
                new LinkedRecord(
                    each.evidence(),
                    each.revision(),
                    each.evidence().games.stream().map(games::get).toList(),
                    each.evidence().places.stream().map(places::get).toList(),
                    each.evidence().sources.stream()
                        .map(
                            citation ->
                                new LinkedRecord.Cited(
                                    requireNonNull(sources.get(citation.source())),
                                    citation.pages()))
                        .toList(),
                    authors.of(each.evidence()),
                    offered.apply(each.evidence())))
        .toList();
  }

  private static Set<String> keys(List<Stored> stored, Function<Evidence, List<String>> links) {
    return stored.stream()
        .map(Stored::evidence)
        .map(links)
        .flatMap(List::stream)
        .collect(Collectors.toSet());
  }
}
