package org.tabularium.ingest.places;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.text.Identifiers;

/** Matches a place's name, as a catalogue writes it, to the archive's places. It never guesses. */
final class Gazetteer {
  private static final int MOST_PARTS = 12;
  private static final Pattern PARTING = Pattern.compile("[,():>]| - |--");

  /** Words that narrow a place in space or time, and leave it within the place named. */
  private static final Pattern NARROWING =
      Pattern.compile(
          "^(?:the|(?:north|south)(?:-?(?:east|west))?(?:ern)?|(?:east|west)(?:ern)?|central|ancient|modern"
              + "|medieval|viking|early|late|\\d{1,2}(?:st|nd|rd|th)?-(?:c|cent|century))-"
              + "|-(?:state|province|region|district|prefecture)$");

  /** What museums put in brackets or after a comma that names no place. */
  private static final Pattern NO_NAME =
      Pattern.compile(
          "(?:(?:north|south|east|west|central|coast|city|town|village|state|province|region|district"
              + "|county|island|river|archaic|historic|modern|ancient|pre|\\d+|likely|assumed|probably"
              + "|possibly|perhaps|said-to-be-from)(?:ern)?(?:-|$))*+");

  /** Niger State and the Benin Empire do not lie in the countries of those names. */
  private static final Pattern NO_COUNTRY =
      Pattern.compile("(?i)\\b(?:state|province|river|kingdom|empire)\\b");

  private final Tree<Place> tree;
  private final Map<String, Set<Place>> byName = new HashMap<>();

  Gazetteer(Tree<Place> tree) {
    this.tree = tree;
    for (Place place : tree.all()) {
      Stream.concat(Stream.of(place.slug, place.name), place.aliases.stream())
          .forEach(
              name ->
                  byName.computeIfAbsent(key(name), unseen -> new LinkedHashSet<>()).add(place));
    }
  }

  /** The narrowest place that is certain from a name such as "Thebes (Upper Egypt)". */
  Optional<Place> find(String name) {
    Set<Place> whole = byName.getOrDefault(key(name), Set.of());
    if (!whole.isEmpty()) {
      // A slug such as memphis-egypt carries its own context.
      return tree.find(key(name))
          .filter(place -> !place.slug.equals(key(place.name)))
          .or(() -> certain(whole));
    }
    List<String> parts =
        Stream.of(PARTING.split(name, -1))
            .map(Gazetteer::key)
            .filter(part -> !NO_NAME.matcher(part).matches())
            .toList();
    if (parts.isEmpty()
        || parts.size() > MOST_PARTS
        || parts.stream().anyMatch(part -> part.startsWith("or-"))) {
      return Optional.empty();
    }
    List<Set<Place>> known =
        parts.stream().map(this::named).filter(places -> !places.isEmpty()).toList();
    String last = parts.get(parts.size() - 1);
    if (parts.size() == 1) {
      return certain(named(last))
          .filter(place -> !place.isCountry() || !NO_COUNTRY.matcher(name).find());
    }
    if (known.size() == 1 && named(last).isEmpty()) {
      // "Egypt, Asasif" runs from wide to narrow, but "Paris, Tenn." and "Peru, Ind." do not.
      return certain(known.get(0))
          .filter(
              place ->
                  last.contains("-or-")
                      || (isWide(place) && last.length() > 5 && !name.endsWith(".")));
    }
    return known.isEmpty() ? Optional.empty() : narrowest(known);
  }

  /**
   * The places that a name could mean: those of the whole, or else of its first part that is known.
   */
  List<Place> candidates(String name) {
    return Stream.concat(Stream.of(name), Stream.of(PARTING.split(name, -1)))
        .map(part -> named(key(part)))
        .filter(places -> !places.isEmpty())
        .findFirst()
        .map(List::copyOf)
        .orElse(List.of());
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

  /** The last name is the widest, as a rule, and an earlier one counts only where it agrees. */
  private Optional<Place> narrowest(List<Set<Place>> known) {
    Set<Place> settled = known.get(known.size() - 1);
    boolean confirmed = false;
    for (int i = known.size() - 2; i >= 0; i--) {
      Set<Place> agreeing = new LinkedHashSet<>();
      for (Place earlier : known.get(i)) {
        settled.forEach(later -> narrower(earlier, later).ifPresent(agreeing::add));
      }
      if (!agreeing.isEmpty()) {
        settled = agreeing;
        confirmed = true;
      } else if (Stream.of(settled, known.get(i))
          .flatMap(Set::stream)
          .allMatch(Gazetteer::isWide)) {
        return Optional.empty();
      }
    }
    return confirmed && settled.size() == 1 ? settled.stream().findFirst() : certain(settled);
  }

  private Optional<Place> narrower(Place earlier, Place later) {
    if (isWithin(later, earlier)) {
      return Optional.of(later);
    }
    boolean neighbours =
        !later.kind.equals("state")
            && countryOf(later).isPresent()
            && countryOf(later).equals(countryOf(earlier));
    return isWithin(earlier, later) || neighbours ? Optional.of(earlier) : Optional.empty();
  }

  private Set<Place> named(String key) {
    String rest = key;
    for (int dropped = 0; dropped < 3 && !byName.containsKey(rest); dropped++) {
      rest = NARROWING.matcher(rest).replaceFirst("");
    }
    return byName.getOrDefault(rest, Set.of());
  }

  private static Optional<Place> certain(Set<Place> candidates) {
    return candidates.stream()
        .findFirst()
        .filter(place -> candidates.size() == 1 && !place.needsContext);
  }

  private static boolean isWide(Place place) {
    return place.isCountry() || place.kind.endsWith("region");
  }

  /**
   * A name in another script keeps a key of its own, so that it is never taken for a shorter one.
   */
  private static String key(String name) {
    return name.codePoints().anyMatch(Character::isLetter)
        ? Identifiers.slugOrHash(name.replace("&", " and ")).replaceFirst("^st-", "saint-")
        : "";
  }
}
