package org.tabularium.curation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.catalogue.Act;
import org.tabularium.catalogue.Entries;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.EvidenceStore;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.Kind;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.catalogue.Sql;
import org.tabularium.curation.forms.Links;
import org.tabularium.text.Refusal;

/** Makes one game or source of two. The other's row stays, and points to it. */
@ApplicationScoped
@Transactional
public class Merging {
  private static final int BATCH = 500;

  /** A survivor's empty column is filled from the duplicate, but for these. */
  private static final Set<String> OWN =
      Set.of("merged_into", "edited", "former_fingerprints", "aliases");

  private final Entries entries;
  private final EvidenceStore store;
  private final Sql sql;

  Merging(Entries entries, EvidenceStore store, EntityManager entities) {
    this.entries = entries;
    this.store = store;
    this.sql = new Sql(entities);
  }

  /** Returns the survivor's key. {@code into} is its name or key. */
  public String merge(Kind kind, String key, String into, Act act) {
    store.lockForEdit(act);
    ObjectNode duplicate =
        entries
            .find(kind, key)
            .filter(entry -> kind.merges())
            .orElseThrow(() -> new NotHeld(kind.noun, key));
    String target = new Links(sql).keyOf(kind, into);
    if (target.equals(key) || duplicate.hasNonNull("merged_into")) {
      throw new Refusal(
          target.equals(key)
              ? "Choose another " + kind.noun + " than this one."
              : "This " + kind.noun + " has been merged already.");
    }
    var merge =
        new Act(
            act.author(),
            "Merged the " + kind.noun + " " + key + " into " + target + ": " + act.reason());
    store.attribute(merge);
    ObjectNode survivor = entries.find(kind, target).orElseThrow();
    if (duplicate.path("draft").asBoolean() != survivor.path("draft").asBoolean()) {
      throw new Refusal(
          "One of the two is a draft, and merging would make its text public. Publish it first.");
    }
    if (kind == Kind.GAME) {
      joinGames(duplicate, survivor);
    }
    ObjectNode given = duplicate.deepCopy();
    if (kind == Kind.GAME && !survivor.hasNonNull("dlp_id")) {
      duplicate.putNull("dlp_id");
    }
    given.properties().stream()
        .filter(column -> !OWN.contains(column.getKey()) && isBlank(survivor.path(column.getKey())))
        .forEach(column -> survivor.set(column.getKey(), column.getValue()));
    entries.save(kind, duplicate.put("merged_into", target));
    entries.save(kind, survivor);
    sql.rows("update " + kind.table + " set merged_into = ? where merged_into = ?", target, key);
    relinkRecords(kind, key, target, merge);
    return target;
  }

  /** Points a record's links away from merged games and sources. */
  static void relink(Evidence record, Map<String, String> games, Map<String, String> sources) {
    record.games =
        record.games.stream().map(slug -> games.getOrDefault(slug, slug)).distinct().toList();
    Map<String, Set<String>> pages = new LinkedHashMap<>();
    record.sources.forEach(
        cited ->
            pages
                .computeIfAbsent(
                    sources.getOrDefault(cited.source(), cited.source()),
                    unseen -> new LinkedHashSet<>())
                .addAll(Stream.ofNullable(cited.pages()).toList()));
    record.sources =
        pages.entrySet().stream()
            .map(
                cited ->
                    new Evidence.Citation(
                        cited.getKey(),
                        cited.getValue().isEmpty() ? null : String.join(", ", cited.getValue())))
            .toList();
  }

  private void joinGames(ObjectNode duplicate, ObjectNode survivor) {
    String from = duplicate.path("slug").asText();
    String to = survivor.path("slug").asText();
    Game names = Game.named(to, survivor.path("name").asText());
    Stream.of(
            survivor.path("aliases").valueStream(),
            Stream.of(duplicate.path("name"), duplicate.path("native_name")),
            duplicate.path("aliases").valueStream())
        .flatMap(each -> each)
        .filter(JsonNode::isTextual)
        .forEach(name -> names.alsoCalled(name.asText()));
    names.aliases.forEach(survivor.putArray("aliases")::add);

    sql.rows(
        "insert into dlp_game select ?, document from dlp_game where game_slug = ? on conflict do"
            + " nothing",
        to,
        from);
  }

  private void relinkRecords(Kind kind, String key, String target, Act act) {
    List<String> ids =
        sql.texts(
            "select evidence_id from "
                + (kind == Kind.GAME
                    ? "evidence_game where game_slug"
                    : "evidence_source where source_id")
                + " = ?",
            key);
    Map<String, String> moved = Map.of(key, target);
    for (int from = 0; from < ids.size(); from += BATCH) {
      Collection<EvidenceStore.Current> batch =
          store.find(ids.subList(from, Math.min(ids.size(), from + BATCH))).values();
      batch.forEach(
          current ->
              relink(
                  current.evidence(),
                  kind == Kind.GAME ? moved : Map.of(),
                  kind == Kind.GAME ? Map.of() : moved));
      store.save(
          batch.stream()
              .map(
                  current ->
                      new EvidenceStore.Change(
                          current.evidence(), current.revision() + 1, act.reason()))
              .toList(),
          act.author());
    }
  }

  private static boolean isBlank(JsonNode value) {
    return value.isNull() || (value.isArray() && value.isEmpty());
  }
}
