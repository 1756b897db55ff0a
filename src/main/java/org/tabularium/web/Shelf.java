package org.tabularium.web;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Entry;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.Kind;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.catalogue.Revision;
import org.tabularium.catalogue.Source;

/**
 * The catalogue as this visitor may see it: a curator all of it, and anyone else what is published.
 */
@ApplicationScoped
public class Shelf {
  /** The game or source has been merged into the one at this address. */
  public static final class Moved extends RuntimeException {
    final String address;

    private Moved(String address) {
      super(address, null, false, false);
      this.address = address;
    }
  }

  private final Catalogue catalogue;
  private final History history;
  private final Visit visit;

  Shelf(Catalogue catalogue, History history, Visit visit) {
    this.catalogue = catalogue;
    this.history = history;
    this.visit = visit;
  }

  public static @Nullable Integer revisionIn(UriInfo uri) {
    return QueryString.of(uri).integer("revision", 1, 999_999);
  }

  public static Revision among(List<Revision> revisions, int number, String key) {
    return revisions.stream()
        .filter(revision -> revision.number() == number)
        .findFirst()
        .orElseThrow(() -> new NotHeld("revision " + number + " of", key));
  }

  /**
   * What a revision is compared with: the one that is asked for, or else the one before it, or else
   * itself.
   */
  public static Revision against(List<Revision> revisions, int number, UriInfo uri, String key) {
    Revision shown = among(revisions, number, key);
    return Optional.ofNullable(QueryString.of(uri).integer("against", 1, 999_999))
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
    Game game = catalogue.anyGame(slug);
    admit(game);
    return game;
  }

  public Source source(String id) {
    Source source = catalogue.anySource(id);
    admit(source);
    return source;
  }

  /** The latest first. */
  public List<Revision> history(Kind kind, String key) {
    if (kind == Kind.RECORD) {
      record(key, null);
    }
    List<Revision> all = history.of(kind, key);
    if (!all.get(0).published() && !visit.isCurator()) {
      throw new NotHeld(kind.noun, key);
    }
    return all.stream().filter(revision -> revision.published() || visit.isCurator()).toList();
  }

  public boolean showsEverything() {
    return visit.isCurator();
  }

  private void admit(Entry entry) {
    Kind kind = Kind.of(entry.getClass());
    if (!entry.published() && !visit.isCurator()) {
      throw new NotHeld(kind.noun, entry.key());
    }
    if (entry.merged()) {
      throw new Moved(kind.address(entry.presentKey()));
    }
  }
}
