package org.tabularium.search.index;

import java.util.List;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.GameType;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.Tree;

/** The trees of places and game types, as the index last read them. */
public record Vocabularies(Tree<Place> places, Tree<GameType> gameTypes) {
  public static Vocabularies of(Catalogue catalogue) {
    return new Vocabularies(catalogue.places(), catalogue.gameTypes());
  }

  public List<Place> placesOf(LinkedRecord record) {
    return places.withAncestors(record.evidence().places);
  }

  public List<GameType> typesOf(LinkedRecord record) {
    return gameTypes.withAncestors(
        record.games().stream().flatMap(game -> game.types.stream()).toList());
  }
}
