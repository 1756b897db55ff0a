package org.tabularium.ingest.merge;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Gap;
import org.tabularium.catalogue.evidence.Redirects;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.ingest.describe.DiaryPages;
import org.tabularium.ingest.places.Placer;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.IncomingGame;
import org.tabularium.text.Words;

/**
 * Works out what the catalogue should hold, given a record from a file and the one that is stored.
 */
public final class RecordMerger {
  /** The notes that a curator should see in the report, as well as on the record. */
  private static final List<String> REPORTED =
      List.of("date", "places", "confidence", "type", "games", "links");

  private final Tree<Place> places;
  private final Placer placer;
  private final Redirects redirects;
  private final GameLinker games;
  private final SourceLinker sources = new SourceLinker();
  private final EditorialData editorial = EditorialData.bundled();
  private final boolean overwrite;

  public RecordMerger(Catalogue catalogue, boolean overwrite) {
    this.places = catalogue.places();
    this.placer = new Placer(places);
    this.redirects = catalogue.redirects();
    this.games = new GameLinker(Game.list("order by slug"), catalogue.gameTypes());
    this.overwrite = overwrite;
  }

  /**
   * Stores the games and sources that a file lists apart, and looks up those that a batch cites.
   */
  public void prepare(
      List<IncomingGame> described,
      List<UnlinkedRecord.Cited> bibliography,
      List<? extends UnlinkedRecord> batch) {
    games.describe(described);
    sources.prepare(bibliography, batch);
  }

  /**
   * Empty where nothing changes.
   *
   * @param saidOnlyThis whether the file of a name has never given the record another text
   * @param remarks hears what a curator should look at
   */
  public Optional<Evidence> merge(
      Incoming incoming,
      @Nullable Evidence stored,
      Evidence.Credit origin,
      Predicate<String> saidOnlyThis,
      Consumer<String> remarks) {
    Evidence offered = incoming.evidence;
    link(incoming);
    offered.places = Redirects.follow(offered.places, redirects.places());
    keepOnlyStatedPlaces(offered, remarks);

    Evidence merged = offered;
    if (stored == null) {
      offered.firstCredit = origin;
      offered.credits = Merge.creditsOfNew(offered, origin);
    } else {
      merged =
          new Merge(stored, remarks)
              .withoutMisread(offered, origin, saidOnlyThis)
              .fromFile(offered, origin, overwrite);
    }
    merged = redirects.applyTo(editorial.applyTo(merged));
    derive(merged);
    if (stored != null && stored.toTree().equals(merged.toTree())) {
      return Optional.empty();
    }
    storeNewLinks(merged);
    for (String field : REPORTED) {
      String note = merged.dataNotes.get(field);
      if (note != null
          && (merged.date != null || !field.equals("date"))
          && (stored == null || !note.equals(stored.dataNotes.get(field)))) {
        remarks.accept(note);
      }
    }
    return Optional.of(merged);
  }

  void link(UnlinkedRecord incoming) {
    incoming.evidence.games = incoming.games.stream().map(games::slugOf).distinct().toList();
    incoming.evidence.sources = sources.link(incoming);
  }

  /** A game or source that only a draft brings would give the draft away, and so is a draft too. */
  void storeNewLinks(Evidence evidence) {
    games.storeNew(evidence.games, !evidence.published());
    sources.storeNew(evidence.sources, !evidence.published());
  }

  /** Places that follow from the location are worked out afresh, and so are not merged. */
  private void keepOnlyStatedPlaces(Evidence offered, Consumer<String> remarks) {
    if (offered.places.isEmpty()) {
      return;
    }
    List<String> unknown =
        offered.places.stream().filter(slug -> places.find(slug).isEmpty()).toList();
    if (!unknown.isEmpty() && offered.location == null) {
      offered.location = String.join("; ", offered.places);
      offered.places = List.of();
      return;
    }
    unknown.forEach(slug -> remarks.accept("the archive has no place " + Words.quoted(slug)));
    List<String> known =
        offered.places.stream().filter(slug -> !unknown.contains(slug)).distinct().toList();
    List<String> derived = placer.place(offered.location, offered.coordinates).places();
    boolean editorial = offered.editorOf("places") != null;
    if (!derived.isEmpty() && !known.equals(derived) && !editorial) {
      remarks.accept(
          "the location gives "
              + String.join(", ", derived)
              + ", but the places that are stated are taken");
    }
    offered.places = known.equals(derived) && !editorial ? List.of() : known;
  }

  void derive(Evidence evidence) {
    Placer.Placing placing = placer.place(evidence.location, evidence.coordinates);
    evidence.points = placing.points();
    evidence.dataNotes = new TreeMap<>(evidence.dataNotes);
    evidence.dataNotes.remove("places");
    if (!evidence.credits.containsKey("places")) {
      evidence.places = placing.places();
      Optional.ofNullable(placing.note()).ifPresent(note -> evidence.note("places", note));
    }
    evidence.diary = DiaryPages.place(evidence);
    evidence.notKnown = Gap.markedIn(evidence).stream().map(Gap::key).toList();
  }
}
