package org.tabularium.curation.edit;

import java.util.List;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.curation.forms.Section;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Identifiers;

final class PlaceEditor extends EntryEditor<Place> {
  private final Catalogue catalogue;

  PlaceEditor(Entries entries, Catalogue catalogue) {
    super(Place.class, entries);
    this.catalogue = catalogue;
  }

  @Override
  public List<Section<Place>> layout() {
    return layouts.place();
  }

  @Override
  public Place blank() {
    var place = new Place();
    place.kind = "site";
    return place;
  }

  @Override
  void complete(Place before, Place place, boolean isNew, Attribution attribution) {
    require("name", place.name, Limits.NAME_CHARACTERS);
    if (place.parents.isEmpty() && !place.kind.equals("region")) {
      throw new FieldError(
          "parents", "Say which place it lies within. Only a region stands alone.");
    }
    Tree<Place> places = catalogue.places();
    if (isNew) {
      String slug = Identifiers.slugOrHash(place.name);
      boolean namesake =
          !place.parents.isEmpty()
              && places
                  .find(slug)
                  .filter(other -> !other.parents.equals(place.parents))
                  .isPresent();
      place.slug =
          free(namesake ? Identifiers.slugOrHash(place.name + " " + place.parents.get(0)) : slug);
    }
    if (places.withAncestors(place.parents).stream()
        .anyMatch(outer -> outer.slug.equals(place.slug))) {
      throw new FieldError(
          "parents", "A place cannot lie within itself, or within a place that it takes in.");
    }
  }
}
