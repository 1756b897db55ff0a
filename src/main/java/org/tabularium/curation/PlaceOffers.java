package org.tabularium.curation;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.ingest.places.Placer;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;

/** Held places that an unplaced record's location could mean. */
public final class PlaceOffers {
  /** {@code label} tells namesakes apart: "Thebes, Egypt". */
  public record Offer(String slug, String label) {}

  /** {@code addition} is the form that adds the place instead. Null where there is no name. */
  public record Offers(List<Offer> held, @Nullable String addition) {}

  private final Tree<Place> places;
  private final Placer placer;

  public PlaceOffers(Tree<Place> places) {
    this.places = places;
    this.placer = new Placer(places);
  }

  public Offers to(@Nullable String location) {
    return new Offers(
        held(location),
        Placer.names(location).stream()
            .findFirst()
            .map(name -> new Parameters(Map.of("name", List.of(name))).link("/curate/places"))
            .orElse(null));
  }

  public List<Offer> held(@Nullable String location) {
    return placer.candidates(location).stream()
        .map(
            place ->
                new Offer(
                    place.slug,
                    Words.joined(
                        ", ",
                        place.name,
                        places.all(place.parents).stream()
                            .map(outer -> outer.name)
                            .findFirst()
                            .orElse(null))))
        .toList();
  }
}
