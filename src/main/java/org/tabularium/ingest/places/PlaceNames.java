package org.tabularium.ingest.places;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.text.BundledData;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** The places that a name could mean. */
final class PlaceNames {
  /**
   * Words that narrow a place in space or time, or give its form of state, and leave it the place
   * named.
   */
  private static final Pattern NARROWING =
      Pattern.compile(
          "^(?:the|(?:north|south)(?:-?(?:east|west))?(?:ern)?|(?:east|west)(?:ern)?|central|ancient|modern"
              + "|medieval|viking|early|late|\\d{1,2}(?:st|nd|rd|th)?-(?:c|cent|century)"
              + "|(?:(?:federal|federative|islamic|arab|united|socialist|democratic|peoples)-)*republic-of|commonwealth-of|state-of)-"
              + "|-(?:state|province|region|district|prefecture|the)$");

  /** Niger State and the Benin Empire do not lie in the countries of those names. */
  static final Pattern NO_COUNTRY =
      Pattern.compile("(?i)\\b(?:state|province|river|kingdom|empire)\\b");

  /** From {@code data/place-names.yaml}: each name's key, with the slugs of its places. */
  private static final class Bundled {
    static final Node ROOT =
        BundledData.yaml("place-names.yaml")
            .only("languages", "but", "elsewhere", "also", "abbreviations", "holds");
    static final Set<String> ELSEWHERE =
        ROOT.texts("elsewhere").stream().map(PlaceNames::key).collect(Collectors.toSet());
    static final Map<String, List<String>> ALSO = inverted("also", PlaceNames::key);
    static final Map<String, List<String>> ABBREVIATIONS =
        inverted("abbreviations", PlaceNames::letters);
    static final Map<String, List<String>> HOLDERS = inverted("holds", PlaceNames::key);

    private static Map<String, List<String>> inverted(String section, UnaryOperator<String> key) {
      Map<String, List<String>> slugs = new HashMap<>();
      ROOT.entries(section)
          .keySet()
          .forEach(
              slug ->
                  ROOT.get(section)
                      .texts(slug)
                      .forEach(
                          name ->
                              slugs
                                  .computeIfAbsent(key.apply(name), unseen -> new ArrayList<>())
                                  .add(slug)));
      return slugs;
    }
  }

  /**
   * Countries' codes by their names in other languages. Loaded at the first name that is not
   * English.
   */
  private static final class Foreign {
    static final Map<String, String> CODES = new HashMap<>();

    static {
      for (String language : Bundled.ROOT.texts("languages")) {
        for (String code : Locale.getISOCountries()) {
          CODES.put(
              key(
                  new Locale.Builder()
                      .setRegion(code)
                      .build()
                      .getDisplayCountry(Locale.forLanguageTag(language))),
              code);
        }
      }
      Bundled.ROOT.texts("but").forEach(name -> CODES.remove(key(name)));
    }
  }

  private final Tree<Place> tree;
  private final Map<String, Set<Place>> byName = new HashMap<>();
  private final Map<String, Place> countries = new HashMap<>();

  PlaceNames(Tree<Place> tree) {
    this.tree = tree;
    for (Place place : tree.all()) {
      Stream.concat(Stream.of(place.slug), place.names().stream())
          .forEach(name -> add(key(name), place));
      if (place.isCountry()) {
        countries.put(String.valueOf(place.code), place);
      }
    }
    Bundled.ALSO.forEach((key, slugs) -> tree.all(slugs).forEach(place -> add(key, place)));
  }

  /** Those that have this very name. */
  Set<Place> exactly(String name) {
    return byKey(key(name));
  }

  /** Those too that the name only narrows, as "Southern Italy" does. */
  Set<Place> named(String name) {
    String rest = key(name);
    if (!byKey(rest).isEmpty() || Bundled.ELSEWHERE.contains(rest)) {
      return byKey(rest);
    }
    for (int dropped = 0; dropped < 3 && byKey(rest).isEmpty(); dropped++) {
      rest = NARROWING.matcher(rest).replaceFirst("");
    }
    boolean noCountry = NO_COUNTRY.matcher(name).find();
    return byKey(rest).stream()
        .filter(place -> !noCountry || !place.isCountry())
        .collect(toCollection(LinkedHashSet::new));
  }

  /** The states and countries that an abbreviation may stand for. */
  Set<Place> abbreviated(String typed) {
    Set<Place> found =
        new LinkedHashSet<>(
            tree.all(Bundled.ABBREVIATIONS.getOrDefault(letters(typed), List.of())));
    Stream.ofNullable(countries.get(typed.strip())).forEach(found::add);
    return found;
  }

  /** Whether a town of this name, which is no place here, is known to lie there. */
  boolean holds(Place place, String town) {
    return Bundled.HOLDERS.getOrDefault(key(town), List.of()).contains(place.slug);
  }

  /**
   * A name in another script keeps a key of its own, so that it is never taken for a shorter one.
   */
  static String key(String name) {
    return name.codePoints().anyMatch(Character::isLetter)
        ? Identifiers.slugOrHash(Words.squeeze(name.replace("&", " and ")).toLowerCase(Locale.ROOT))
            .replaceFirst("^st-", "saint-")
        : "";
  }

  private Set<Place> byKey(String key) {
    Set<Place> own = byName.get(key);
    return own != null
        ? own
        : Stream.ofNullable(countries.get(Foreign.CODES.get(key))).collect(Collectors.toSet());
  }

  private void add(String key, Place place) {
    byName.computeIfAbsent(key, unseen -> new LinkedHashSet<>()).add(place);
  }

  private static String letters(String abbreviation) {
    return key(abbreviation).replace("-", "");
  }
}
