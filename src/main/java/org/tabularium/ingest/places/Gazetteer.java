package org.tabularium.ingest.places;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.ingest.places.NameParts.Part;

/**
 * Matches a place's name, as a catalogue writes it, to the archive's places. It starts from the
 * name's widest part, and narrows only to places that lie within that.
 */
final class Gazetteer {
  private static final int MOST_PARTS = 12;

  /** Widths of place. Areas, islands and peoples count as states. */
  private static final int STATE = 2;

  private static final int COUNTRY = 3;

  /** {@code unknown} are the parts that are not known to lie there. */
  record Match(Place place, List<String> unknown) {}

  private final Tree<Place> tree;
  private final PlaceNames names;

  Gazetteer(Tree<Place> tree) {
    this.tree = tree;
    this.names = new PlaceNames(tree);
  }

  /** The narrowest place that is certain. */
  Optional<Match> find(String name) {
    Set<Place> whole = names.exactly(NameParts.withoutDoubt(name));
    if (!whole.isEmpty()) {
      return certain(new Part(NameParts.withoutDoubt(name), whole))
          .map(place -> new Match(place, List.of()));
    }
    NameParts split = NameParts.of(name, names);
    List<Part> parts = split.parts();
    if (parts.isEmpty()
        || parts.size() > MOST_PARTS
        || parts.stream().anyMatch(part -> part.text().startsWith("or "))) {
      return Optional.empty();
    }
    return wideFirst(parts, split.wideFirst()).flatMap(this::narrowed);
  }

  /** The places that any part of a name could mean. */
  List<Place> candidates(String name) {
    return Stream.concat(
            names.exactly(name).stream(),
            NameParts.of(name, names).parts().stream()
                .limit(MOST_PARTS)
                .flatMap(part -> part.places().stream()))
        .distinct()
        .toList();
  }

  boolean isWithin(Place inner, Place outer) {
    return tree.withAncestors(List.of(inner.slug)).contains(outer);
  }

  Optional<Place> countryOf(Place place) {
    return tree.withAncestors(List.of(place.slug)).stream().filter(Place::isCountry).findFirst();
  }

  /** The smallest country or region that holds a place, or else the place itself. */
  Place regionOf(Place place) {
    return tree.withAncestors(List.of(place.slug)).stream()
        .filter(Gazetteer::isWide)
        .findFirst()
        .orElse(place);
  }

  /**
   * The parts from the widest on. Empty where the widest is not known, or it is unsure which that
   * is.
   */
  private Optional<List<Part>> wideFirst(List<Part> parts, boolean marked) {
    List<Part> reversed = new ArrayList<>(parts);
    Collections.reverse(reversed);
    Part first = parts.get(0);
    Part last = reversed.get(0);
    if (parts.size() == 1 || !first.known()) {
      // "Collected: India" has a label before it, but "Foo--Athens" a place that is not known.
      boolean sure = last.known() && (!marked || parts.size() == 1 || width(last) >= COUNTRY);
      return sure ? Optional.of(reversed) : Optional.empty();
    }
    if (parts.stream().skip(1).anyMatch(other -> confirms(other, first))) {
      return Optional.of(parts);
    }
    if (reversed.stream().skip(1).anyMatch(other -> confirms(other, last))) {
      return Optional.of(reversed);
    }
    // "Egypt, Asasif" runs from wide to narrow, and "Egypt, Buckinghamshire" does not.
    boolean firstIsWidest =
        width(first) >= STATE
            && (marked
                || (width(first) >= COUNTRY
                    && (width(first) > COUNTRY || first.text().contains(" "))));
    if (!last.known()) {
      return firstIsWidest ? Optional.of(parts) : Optional.empty();
    }
    if (width(first) >= COUNTRY && width(last) >= COUNTRY) {
      return Optional.empty();
    }
    if (width(last) >= COUNTRY || (width(last) == STATE && !firstIsWidest)) {
      return Optional.of(reversed);
    }
    return width(first) > width(last) && (marked || width(last) < STATE)
        ? Optional.of(parts)
        : marked && width(first) == STATE
            ? Optional.of(parts)
            : areNeighbours(first, last) ? Optional.of(reversed) : Optional.empty();
  }

  private Optional<Match> narrowed(List<Part> parts) {
    Part settled = parts.get(0);
    boolean confirmed = false;
    List<String> unknown = new ArrayList<>();
    for (Part part : parts.subList(1, parts.size())) {
      Set<Place> inner = within(part, settled);
      Set<Place> outer =
          settled.places().stream()
              .filter(place -> bearsOut(part, place))
              .collect(toCollection(LinkedHashSet::new));
      if (inner.size() == 1 || (inner.size() > 1 && outer.size() > 1)) {
        settled = new Part(part.text(), inner);
      } else if (!outer.isEmpty()) {
        settled = new Part(settled.text(), outer);
      } else if (areNeighbours(part, settled)) {
        settled = part;
      } else if (part.known() && width(part) >= STATE) {
        // Nothing after a state or country that lies elsewhere can be trusted.
        unknown.add(part.text());
        break;
      } else {
        unknown.add(part.text());
        continue;
      }
      confirmed = true;
    }
    Optional<Place> place =
        confirmed && settled.places().size() == 1
            ? settled.places().stream().findFirst()
            : certain(settled);
    return place.map(found -> new Match(found, unknown));
  }

  private boolean confirms(Part inner, Part outer) {
    return !within(inner, outer).isEmpty()
        || outer.places().stream()
            .anyMatch(
                place ->
                    names.holds(place, inner.text())
                        || crosses(inner, place)
                        || hasAlternativesIn(inner, place));
  }

  /** Whether a part agrees with a place, though it may say nothing narrower. */
  private boolean bearsOut(Part part, Place place) {
    return names.holds(place, part.text())
        || crosses(part, place)
        || hasAlternativesIn(part, place)
        || part.places().stream()
            .anyMatch(other -> isWithin(other, place) || isWithin(place, other));
  }

  private Set<Place> within(Part inner, Part outer) {
    return inner.places().stream()
        .filter(
            place ->
                crosses(outer, place)
                    || outer.places().stream().anyMatch(other -> isWithin(place, other)))
        .collect(toCollection(LinkedHashSet::new));
  }

  /** An area that crosses borders, such as the Punjab, agrees with any country of its region. */
  private boolean crosses(Part part, Place country) {
    return country.isCountry()
        && part.places().stream()
            .anyMatch(
                area ->
                    !isWide(area)
                        && countryOf(area).isEmpty()
                        && isWithin(country, regionOf(area)));
  }

  /** "England (Liverpool or Bristol)". */
  private boolean hasAlternativesIn(Part part, Place place) {
    return part.text().contains(" or ")
        && Stream.of(part.text().split(" or ", -1))
            .allMatch(one -> names.named(one).stream().anyMatch(inner -> isWithin(inner, place)));
  }

  /** Museums name a site with the town beside it: "Giza (Memphis)". */
  private boolean areNeighbours(Part one, Part other) {
    return width(one) < STATE
        && width(other) < STATE
        && one.places().size() == 1
        && one.places().stream()
            .flatMap(place -> countryOf(place).stream())
            .anyMatch(
                country -> other.places().stream().anyMatch(place -> isWithin(place, country)));
  }

  /**
   * A slug such as memphis-egypt, or a name such as "Washington State", carries its own context. A
   * country's code is too like a province's to be trusted alone.
   */
  private Optional<Place> certain(Part part) {
    return tree.find(PlaceNames.key(part.text()))
        .filter(place -> !place.slug.equals(PlaceNames.key(place.name)))
        .or(
            () ->
                part.places().stream()
                    .findFirst()
                    .filter(
                        place ->
                            part.places().size() == 1
                                && ((names.abbreviated(part.text()).contains(place)
                                        && names.exactly(part.text()).isEmpty())
                                    ? !place.isCountry()
                                    : !place.needsContext)));
  }

  private static int width(Part part) {
    return part.places().stream()
        .mapToInt(
            place ->
                switch (place.kind) {
                  case "region", "subregion" -> COUNTRY + 1;
                  case "country" -> COUNTRY;
                  case "town", "site" -> STATE - 1;
                  default -> STATE;
                })
        .max()
        .orElse(0);
  }

  private static boolean isWide(Place place) {
    return place.isCountry() || place.kind.endsWith("region");
  }
}
