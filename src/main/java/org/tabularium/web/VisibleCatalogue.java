package org.tabularium.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parameters;

/**
 * The catalogue as this visitor may see it: a curator all of it, and anyone else what is published.
 */
@ApplicationScoped
public class VisibleCatalogue {
  /** The entry has been merged into the one at this address. */
  public static final class Moved extends RuntimeException {
    final String address;

    private Moved(String address) {
      super(address, null, false, false);
      this.address = address;
    }
  }

  @Inject Catalogue catalogue;
  @Inject Entries entries;
  @Inject History history;
  @Inject Visit visit;

  public static @Nullable Integer revisionIn(Parameters parameters) {
    return parameters.integer("revision", 1, 999_999);
  }

  public static Revision among(List<Revision> revisions, int number, String key) {
    return revisions.stream()
        .filter(revision -> revision.number() == number)
        .findFirst()
        .orElseThrow(() -> new NotFound("revision " + number + " of", key));
  }

  /**
   * What a revision is compared with: the one that is asked for, or else the one before it, or else
   * itself.
   */
  public static Revision against(
      List<Revision> revisions, int number, Parameters parameters, String key) {
    Revision shown = among(revisions, number, key);
    return Optional.ofNullable(parameters.integer("against", 1, 999_999))
        .map(asked -> among(revisions, asked, key))
        .or(() -> revisions.stream().filter(revision -> revision.number() < number).findFirst())
        .orElse(shown);
  }

  /** The latest, where {@code revision} is null. */
  public LinkedRecord record(String id, @Nullable Integer revision) {
    if (visit.isCurator()) {
      return revision == null ? catalogue.anyRecord(id) : catalogue.anyRecord(id, revision);
    }
    return revision == null ? catalogue.record(id) : catalogue.record(id, revision);
  }

  public Game game(String slug) {
    return admitted(Game.class, slug);
  }

  public Place place(String slug) {
    return admitted(Place.class, slug);
  }

  public Source source(String id) {
    return admitted(Source.class, id);
  }

  /** The latest first. */
  public List<Revision> history(Kind kind, String key) {
    if (kind == Kind.RECORD) {
      record(key, null);
    }
    List<Revision> all = history.of(kind, key);
    if (!all.get(0).published() && !visit.isCurator()) {
      throw new NotFound(kind.noun, key);
    }
    return all.stream().filter(revision -> revision.published() || visit.isCurator()).toList();
  }

  public boolean showsEverything() {
    return visit.isCurator();
  }

  private <T extends Entry> T admitted(Class<T> type, String key) {
    Kind kind = Kind.of(type);
    T entry = entries.get(type, key);
    if (!entry.published() && !visit.isCurator()) {
      throw new NotFound(kind.noun, key);
    }
    if (entry.merged()) {
      throw new Moved(kind.address(entry.presentKey()));
    }
    return entry;
  }
}
