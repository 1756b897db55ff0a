package org.tabularium.search.index;

import java.util.List;
import java.util.Map;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;

/**
 * The trees of places and game types, and what has been merged into what, as the index last read
 * them.
 */
public record Vocabularies(
    Tree<Place> places, Tree<GameType> gameTypes, Map<Facet, Map<String, String>> merged) {
  public static Vocabularies of(Catalogue catalogue) {
    return new Vocabularies(
        catalogue.places(),
        catalogue.gameTypes(),
        Map.of(
            Facet.GAME,
            catalogue.merged(Kind.GAME),
            Facet.SOURCE,
            catalogue.merged(Kind.SOURCE),
            Facet.REGION,
            catalogue.merged(Kind.PLACE)));
  }

  public List<Place> placesOf(LinkedRecord record) {
    return places.withAncestors(record.evidence().places);
  }

  public List<GameType> typesOf(LinkedRecord record) {
    return gameTypes.withAncestors(
        record.games().stream().flatMap(game -> game.types.stream()).toList());
  }
}
