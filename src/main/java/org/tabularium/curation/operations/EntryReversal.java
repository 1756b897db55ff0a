package org.tabularium.curation.operations;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.EntryColumns;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Mergeable;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.text.Refusal;

/** Puts back the games, sources and places that one operation changed. */
final class EntryReversal {
  private final Catalogue catalogue;
  private final Entries entries;
  private final List<String> remarks;
  private final List<Mergeable> formerDrafts = new ArrayList<>();

  EntryReversal(Catalogue catalogue, Entries entries, List<String> remarks) {
    this.catalogue = catalogue;
    this.entries = entries;
    this.remarks = remarks;
  }

  static String kept(String noun, String key, String member) {
    return "Not put back, since it has been changed again: the %s of the %s %s."
        .formatted(
            member.equals("draft")
                ? "status"
                : member
                    .replace('_', ' ')
                    .replace("dlp id", "DLP id")
                    .replace("notKnown", "marks of what is not known"),
            noun,
            key);
  }

  void putBack(List<Operations.Touched> touched) {
    // A DLP id is let go before it is taken, since no two games may share one.
    touched.stream().map(this::reversed).toList().stream()
        .sorted(Comparator.comparing(entry -> entry instanceof Game game && game.dlpId != null))
        .forEach(this::save);
    Tree<Place> places = catalogue.places();
    for (Place place :
        places.all(
            touched.stream()
                .filter(each -> each.kind() == Kind.PLACE)
                .map(Operations.Touched::key)
                .toList())) {
      if (places.withAncestors(place.parents).contains(place)) {
        throw new Refusal(
            "Nothing was undone: "
                + place.name
                + " would lie within itself, by a later edit. Change that first.");
      }
    }
  }

  /** Once the records are back, it is known which of them nothing public links to. */
  void hideFormerDrafts() {
    for (Mergeable former : formerDrafts) {
      if (entries.isInPublicUse(former)) {
        remarks.add(
            "Not a draft again, since something published links to it: " + former.usualName());
      } else {
        former.draft = true;
        entries.putBack(former);
      }
    }
  }

  private Entry reversed(Operations.Touched touched) {
    Class<? extends Entry> type = touched.kind().type();
    Entry after = entries.at(type, touched.key(), touched.after());
    Entry before =
        touched.before() == 0 ? setAside(after) : entries.at(type, touched.key(), touched.before());
    var reversal =
        new Reversal(
            EntryColumns.treeOf(before),
            EntryColumns.treeOf(after),
            EntryColumns.treeOf(entries.get(type, touched.key())));
    reversal.kept.forEach(member -> remarks.add(kept(touched.kind().noun, touched.key(), member)));
    return EntryColumns.fromTree(reversal.result, type);
  }

  /** Old revisions link to a new place, so it is never deleted. */
  private Entry setAside(Entry added) {
    Entry aside = EntryColumns.copy(added);
    if (aside instanceof Place place) {
      place.needsContext = true;
      remarks.add(
          "The place " + place.name + " stays, but its name alone no longer places a record.");
    }
    return aside;
  }

  private void save(Entry entry) {
    Entry now = entries.get(entry.getClass(), entry.key());
    if (entry instanceof Game game && now instanceof Game held) {
      settleDlpId(game, held);
    }
    if (entry instanceof Mergeable former && former.draft && now.published()) {
      former.draft = false;
      formerDrafts.add(former);
    }
    entries.putBack(entry);
  }

  private void settleDlpId(Game game, Game held) {
    if (game.dlpId == null && held.dlpId != null) {
      // An import since the merge has filed the other game's description under this one.
      DlpGame.deleteById(game.slug);
    }
    for (Game other : Game.<Game>list("dlpId = ?1 and slug <> ?2", game.dlpId, game.slug)) {
      remarks.add(
          "Not put back, since %s has it now: the DLP id %d of the game %s."
              .formatted(other.slug, game.dlpId, game.slug));
      game.dlpId = held.dlpId;
    }
  }
}
