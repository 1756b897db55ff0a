package org.tabularium.curation.edit;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.EntryColumns;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Mergeable;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.curation.forms.Links;
import org.tabularium.text.Batches;
import org.tabularium.text.Refusal;

/** Makes one game or source of two. The other's row stays, and points to it. */
@ApplicationScoped
@Transactional
public class Merging {
  private static final int BATCH = 500;

  @Inject Entries entries;
  @Inject EvidenceStore store;

  @Inject WriteLock lock;

  /** Returns the survivor's key. {@code into} is its name or key. */
  public String merge(Kind kind, String key, String into, Attribution attribution) {
    lock.takeForEdit(attribution);
    Class<? extends Mergeable> type = kind.type().asSubclass(Mergeable.class);
    Mergeable duplicate = EntryColumns.copy(entries.get(type, key));
    String target = new Links(entries).keyOf(kind, into);
    if (target.equals(key) || duplicate.merged()) {
      throw new Refusal(
          target.equals(key)
              ? "Choose another " + kind.noun + " than this one."
              : "This " + kind.noun + " has been merged already.");
    }
    var merge =
        new Attribution(
            attribution.author(),
            "Merged the "
                + kind.noun
                + " "
                + key
                + " into "
                + target
                + ": "
                + attribution.reason());
    lock.attribute(merge);
    Mergeable survivor = EntryColumns.copy(entries.get(type, target));
    if (duplicate.draft != survivor.draft) {
      throw new Refusal(
          "One of the two is a draft, and merging would make its text public. Publish it first.");
    }
    if (duplicate instanceof Game from && survivor instanceof Game to) {
      join(from, to);
    } else if (duplicate instanceof Source from && survivor instanceof Source to) {
      join(from, to);
    }
    duplicate.mergedInto = target;
    entries.save(duplicate);
    entries.save(survivor);
    for (Entry earlier : entries.all(kind)) {
      if (earlier instanceof Mergeable chained && key.equals(chained.mergedInto)) {
        chained.mergedInto = target;
      }
    }
    relinkRecords(duplicate, merge);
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

  private static void join(Game duplicate, Game survivor) {
    Game names = Game.named(survivor.slug, survivor.name);
    Stream.concat(survivor.aliases.stream(), duplicate.names().stream()).forEach(names::alsoCalled);
    EntryColumns.fillGaps(survivor, duplicate);
    survivor.aliases = names.aliases;
    if (Objects.equals(survivor.dlpId, duplicate.dlpId)) {
      duplicate.dlpId = null;
    }
    DlpGame.copyUnlessHeld(duplicate.slug, survivor.slug);
  }

  private static void join(Source duplicate, Source survivor) {
    List<String> own = survivor.formerFingerprints;
    EntryColumns.fillGaps(survivor, duplicate);
    survivor.formerFingerprints = own;
  }

  private void relinkRecords(Mergeable merged, Attribution attribution) {
    Map<String, String> moved = Map.of(merged.key(), merged.presentKey());
    boolean game = merged instanceof Game;
    for (List<String> batch : Batches.of(entries.recordsOf(merged), BATCH)) {
      List<EvidenceStore.Change> changes = new ArrayList<>();
      for (EvidenceStore.Current current : store.find(batch).values()) {
        relink(current.evidence(), game ? moved : Map.of(), game ? Map.of() : moved);
        changes.add(
            new EvidenceStore.Change(
                current.evidence(), current.revision() + 1, attribution.reason()));
      }
      store.save(changes, attribution.author());
    }
  }
}
