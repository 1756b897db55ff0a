package org.tabularium.ingest.places;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.geography.Atlas;
import org.tabularium.geography.Coordinates;
import org.tabularium.geography.Point;
import org.tabularium.text.Words;

/** Works out a record's points and places from its coordinates and its location. */
public final class Placer {
  private static final int MOST_REMEMBERED = 10_000;
  private static final int LONGEST_LOCATION = 2_000;
  private static final double NOTABLY_OFFSHORE_KM = 10;

  /** "Made in:", "Excavated/Findspot:". */
  private static final Pattern ASSOCIATION =
      Pattern.compile("(?i)^(?:\\w+ (?:in|at)|\\w+/\\w+|find ?spot|found): ");

  private final Gazetteer gazetteer;
  private final Map<String, Place> countries = new HashMap<>();
  private final Map<String, Optional<Gazetteer.Match>> remembered = new HashMap<>();

  public Placer(Tree<Place> places) {
    this.gazetteer = new Gazetteer(places);
    places.all().stream()
        .filter(Place::isCountry)
        .forEach(country -> countries.put(String.valueOf(country.code), country));
  }

  /** {@code note} says what a curator should look at. */
  public record Placing(List<Point> points, List<String> places, @Nullable String note) {}

  public Placing place(@Nullable String location, @Nullable String coordinates) {
    List<String> notes = new ArrayList<>();
    List<Point> points = coordinates == null ? List.of() : Coordinates.read(coordinates);
    if (coordinates != null && points.isEmpty()) {
      notes.add("The coordinates " + Words.quoted(coordinates) + " could not be read.");
    }
    Set<Place> namedCountries =
        names(location).stream()
            .flatMap(
                name ->
                    find(name).map(Gazetteer.Match::place).flatMap(gazetteer::countryOf).stream())
            .collect(Collectors.toSet());
    Set<Place> byPoint = countriesAt(points, namedCountries, notes);
    Set<Place> found = new LinkedHashSet<>();
    for (String name : names(location)) {
      Optional<Gazetteer.Match> match = find(name);
      Optional<Place> place = match.map(Gazetteer.Match::place);
      if (place.isEmpty() && byPoint.isEmpty()) {
        notes.add(
            "The place " + Words.quoted(name) + " is not in the gazetteer, or has namesakes.");
      } else if (place.isPresent() && !agrees(place.get(), byPoint)) {
        notes.add(
            "The coordinates do not lie in "
                + place.get().name
                + ". They are followed, and the name is not.");
      } else if (place.isPresent()) {
        found.add(place.get());
        List<String> unknown = match.orElseThrow().unknown();
        if (!unknown.isEmpty() && byPoint.isEmpty()) {
          notes.add(
              "It is placed in "
                  + place.get().name
                  + ", where the gazetteer has no "
                  + Words.series(unknown.stream().map(Words::quoted).toList(), "or")
                  + ".");
        }
        if (NameParts.isDoubted(name)) {
          notes.add("The record is unsure of " + place.get().name + ".");
        }
      }
    }
    if (location != null && !location.contains(":")) {
      leaveOutStrayTowns(found, names(location), notes);
    }
    found.addAll(byPoint);
    return new Placing(
        points,
        found.stream()
            .filter(
                outer ->
                    found.stream()
                        .noneMatch(
                            inner -> !inner.equals(outer) && gazetteer.isWithin(inner, outer)))
            .map(term -> term.slug)
            .toList(),
        notes.isEmpty() ? null : notes.stream().distinct().collect(joining(" ")));
  }

  /** The places that a location could mean, for a curator to choose among. */
  public List<Place> candidates(@Nullable String location) {
    return names(location).stream()
        .filter(name -> name.length() <= LONGEST_LOCATION)
        .flatMap(name -> gazetteer.candidates(name).stream())
        .distinct()
        .toList();
  }

  /** A list may be one place in its parts: "United States; Ohio; Athens". */
  private void leaveOutStrayTowns(Set<Place> found, List<String> names, List<String> notes) {
    Set<Optional<Place>> wider =
        found.stream()
            .filter(place -> place.kind.equals("state"))
            .map(gazetteer::countryOf)
            .collect(Collectors.toSet());
    for (Place town : wider.isEmpty() ? List.<Place>of() : List.copyOf(found)) {
      Optional<Place> country = gazetteer.countryOf(town);
      if (town.kind.equals("town")
          && names.contains(town.name)
          && !wider.contains(country)
          && country.filter(found::contains).isEmpty()) {
        found.remove(town);
        notes.add(
            Words.quoted(town.name)
                + " may be a town in the state that is named beside it, and is left out.");
      }
    }
  }

  /** The names in a location, without such words as "Made in:". */
  public static List<String> names(@Nullable String location) {
    if (location == null || location.length() > LONGEST_LOCATION) {
      return Stream.ofNullable(location).toList();
    }
    return Stream.of(location.split("[;|](?![^(]*\\))", -1))
        .map(
            name ->
                ASSOCIATION
                    .matcher(Words.squeeze(name))
                    .replaceFirst("")
                    .replaceFirst(" ?\\(?https?://\\S+$", ""))
        .filter(name -> !name.isEmpty())
        .toList();
  }

  private Optional<Gazetteer.Match> find(String name) {
    if (remembered.size() > MOST_REMEMBERED) {
      remembered.clear();
    }
    return name.length() > LONGEST_LOCATION
        ? Optional.empty()
        : remembered.computeIfAbsent(name, gazetteer::find);
  }

  private Set<Place> countriesAt(List<Point> points, Set<Place> named, List<String> notes) {
    Set<Place> found = new LinkedHashSet<>();
    for (Point point : points) {
      Atlas.Position position = Atlas.bundled().locate(point).orElse(null);
      Place country = position == null ? null : countries.get(position.country());
      if (position == null || country == null) {
        notes.add(
            "The point "
                + point.latitude()
                + ", "
                + point.longitude()
                + " lies in no one country.");
      } else if (named.contains(countries.get(position.across())) && !named.contains(country)) {
        found.add(countries.get(position.across()));
      } else {
        found.add(country);
        if (!named.contains(country) && countries.containsKey(position.across())) {
          notes.add(
              "A point lies so near "
                  + countries.get(position.across()).name
                  + " that the map may have it on the wrong side of the border.");
        }
        if (position.offshoreKm() > NOTABLY_OFFSHORE_KM) {
          notes.add(
              "A point lies "
                  + Math.round(position.offshoreKm())
                  + " km off the mapped coast of "
                  + country.name
                  + ".");
        }
      }
    }
    return found;
  }

  /** An area that crosses borders agrees with any country of the region that holds it. */
  private boolean agrees(Place named, Set<Place> byPoint) {
    Place bound = gazetteer.countryOf(named).orElseGet(() -> gazetteer.regionOf(named));
    return byPoint.isEmpty()
        || byPoint.stream().anyMatch(country -> gazetteer.isWithin(country, bound));
  }
}
