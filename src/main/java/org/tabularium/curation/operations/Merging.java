package org.tabularium.curation.operations;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.EntryColumns;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.evidence.Redirects;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.curation.edit.Replacing;
import org.tabularium.curation.forms.Links;
import org.tabularium.ingest.Progress;
import org.tabularium.ingest.merge.CuratorMerge;
import org.tabularium.ingest.places.Placer;
import org.tabularium.text.Refusal;

/** Makes one game, source or place of two. The other's row stays, and points to it. */
@ApplicationScoped
@Transactional
public class Merging {
  @Inject Catalogue catalogue;
  @Inject Entries entries;
  @Inject EvidenceStore store;
  @Inject Operations operations;
  @Inject Replacing replacing;
  @Inject WriteLock lock;

  /** Returns the operation. {@code into} is the survivor's name or key. */
  public int merge(Kind kind, String key, String into, Attribution attribution, Progress progress) {
    lock.takeForEdit(attribution);
    String target = new Links(entries).keyOf(kind, into);
    return merge(
        new Operation.Merge(kind.noun, key, target),
        new Attribution(
            attribution.author(),
            "Merged the %s %s into %s: %s".formatted(kind.noun, key, target, attribution.reason())),
        progress);
  }

  int merge(Operation.Merge merge, Attribution attribution, Progress progress) {
    Kind kind = Kind.named(merge.kind());
    Entry duplicate = EntryColumns.copy(entries.get(kind.type(), merge.duplicate()));
    Entry survivor = EntryColumns.copy(entries.get(kind.type(), merge.survivor()));
    check(kind, duplicate, survivor);
    int operation = operations.begin(attribution, merge);
    Placer placedBefore = kind == Kind.PLACE ? replacing.placer() : null;
    if (duplicate instanceof Game from && survivor instanceof Game to) {
      join(from, to);
    } else if (duplicate instanceof Source from && survivor instanceof Source to) {
      join(from, to);
    } else if (duplicate instanceof Place from && survivor instanceof Place to) {
      join(from, to);
    }
    duplicate.mergeInto(survivor.key());
    entries.save(duplicate);
    entries.save(survivor);
    entries.all(kind).stream()
        .filter(earlier -> earlier.merged() && earlier.presentKey().equals(duplicate.key()))
        .forEach(earlier -> earlier.mergeInto(survivor.key()));
    Panache.flush();
    if (kind == Kind.PLACE) {
      relinkEntries(duplicate.key(), survivor.key());
    }
    relinkRecords(duplicate, attribution, progress);
    if (placedBefore != null) {
      replacing.place(replacing.affected(placedBefore), attribution);
    }
    operations.end(operation, List.of());
    return operation;
  }

  private void check(Kind kind, Entry duplicate, Entry survivor) {
    if (duplicate.merged()) {
      throw new Refusal("This " + kind.noun + " has been merged already.");
    }
    if (duplicate.key().equals(survivor.key())) {
      throw new Refusal("Choose another " + kind.noun + " than this one.");
    }
    if (duplicate.published() != survivor.published()) {
      throw new Refusal(
          "One of the two is a draft, and merging would make its text public. Publish it first.");
    }
    if (duplicate instanceof Place place) {
      if (place.isCountry() && place.code != null) {
        throw new Refusal(
            "Points on the map are placed in "
                + place.name
                + ", so it must stay. Merge the other into it.");
      }
      if (catalogue.places().withAncestors(List.of(survivor.key())).stream()
          .anyMatch(outer -> outer.slug.equals(place.slug))) {
        throw new Refusal(
            survivor.usualName()
                + " lies within "
                + place.name
                + ". Merge the inner place into the outer.");
      }
    }
  }

  private static void join(Game duplicate, Game survivor) {
    Game own = EntryColumns.copy(survivor);
    EntryColumns.fillGaps(survivor, duplicate);
    survivor.aliases = aliases(survivor.name, own.aliases, duplicate);
    // An editor is named only for what came from them.
    survivor.typedBy = own.types.isEmpty() ? duplicate.typedBy : own.typedBy;
    survivor.describedBy =
        own.description == null && duplicate.description != null
            ? duplicate.describedBy
            : own.describedBy;
    if (Objects.equals(survivor.dlpId, duplicate.dlpId)) {
      duplicate.dlpId = null;
    }
  }

  private static void join(Source duplicate, Source survivor) {
    List<String> own = survivor.formerFingerprints;
    EntryColumns.fillGaps(survivor, duplicate);
    survivor.formerFingerprints = own;
  }

  /** It takes no code and no parent, which would make it another place. */
  private static void join(Place duplicate, Place survivor) {
    survivor.aliases = aliases(survivor.name, survivor.aliases, duplicate);
    if (survivor.middle().isEmpty()) {
      survivor.latitude = duplicate.latitude;
      survivor.longitude = duplicate.longitude;
    }
  }

  private static List<String> aliases(String name, List<String> own, Entry duplicate) {
    Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    known.add(name);
    known.addAll(own);
    return Stream.concat(own.stream(), duplicate.names().stream().filter(known::add)).toList();
  }

  private void relinkEntries(String duplicate, String survivor) {
    for (Place held : Place.<Place>listAll()) {
      if (held.parents.contains(duplicate)) {
        Place inner = EntryColumns.copy(held);
        inner.parents = Redirects.follow(inner.parents, Map.of(duplicate, survivor));
        entries.save(inner);
      }
    }
    for (Game held : Game.<Game>list("originPlace", duplicate)) {
      Game game = EntryColumns.copy(held);
      game.originPlace = survivor;
      entries.save(game);
    }
  }

  private void relinkRecords(Entry merged, Attribution attribution, Progress progress) {
    Redirects redirects = catalogue.redirects();
    CuratorMerge following = merged instanceof Place ? new CuratorMerge(catalogue) : null;
    List<String> ids = entries.recordsOf(merged);
    store.revise(
        ids,
        attribution,
        done -> progress.reached((double) done / ids.size(), done),
        batch ->
            record -> {
              redirects.applyTo(record);
              if (following != null
                  && !following.derived(record.copy()).places.contains(merged.presentKey())) {
                // Its location would not find the survivor, so the place is now the curator's word.
                record.credits = new TreeMap<>(record.credits);
                record.credits.put("places", Evidence.Credit.editor(attribution.author()));
              }
              return record;
            });
  }
}
