package org.tabularium.ingest.places;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Place;

/** A place's name in its parts, such as "Thebes (Upper Egypt)", each with what it could mean. */
record NameParts(List<Part> parts, boolean wideFirst) {
  private static final Pattern PARTING = Pattern.compile("[,():>]| - |--|—");
  private static final Pattern WIDE_FIRST = Pattern.compile("--|—|>|:");

  /** The Louvre's "Suse (Iran->Khuzistan)". */
  private static final Pattern WITH_PATH = Pattern.compile("^([^()]*)\\(([^()]*->[^()]*)\\)$");

  /** What museums put in brackets or after a comma that names no place. */
  private static final Pattern NO_NAME =
      Pattern.compile(
          "(?:(?:north|south|east|west|central|coast|city|town|village|state|province|region|district"
              + "|county|island|river|archaic|historic|modern|ancient|pre|the|republic|country|\\d+)(?:ern)?(?:-|$))*+");

  private static final Pattern DOUBT =
      Pattern.compile(
          "(?i)\\b(?:likely|assumed|probably|possibly|perhaps|said to be(?: from)?)\\b|\\?");

  /** {@code places} is empty where it is not known. */
  record Part(String text, Set<Place> places) {
    boolean known() {
      return !places.isEmpty();
    }
  }

  static NameParts of(String typed, PlaceNames names) {
    String name = WITH_PATH.matcher(typed).replaceFirst("$2 > $1").replace("->", ">");
    List<String> texts =
        new ArrayList<>(
            Stream.of(PARTING.split(withoutDoubt(name), -1))
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .toList());
    rejoin(texts, names);
    boolean noCountry =
        texts.stream()
            .anyMatch(text -> isNoName(text) && PlaceNames.NO_COUNTRY.matcher(text).find());
    texts.removeIf(NameParts::isNoName);
    List<Part> parts = new ArrayList<>();
    for (String text : texts) {
      Set<Place> places = new LinkedHashSet<>(names.named(text));
      // Two letters in brackets are a province: "Milano (MI)" is not in Michigan.
      if (places.isEmpty()
          && texts.size() > 1
          && !(text.length() == 2 && name.contains("(" + text + ")"))) {
        places.addAll(names.abbreviated(text));
      }
      places.removeIf(place -> noCountry && texts.size() == 1 && place.isCountry());
      parts.add(new Part(text, places));
    }
    return new NameParts(parts, WIDE_FIRST.matcher(name).find());
  }

  static boolean isDoubted(String name) {
    return DOUBT.matcher(name).find();
  }

  static String withoutDoubt(String name) {
    return DOUBT.matcher(name).replaceAll("");
  }

  /** Two parts may be one name, as it is ("Washington, D.C.") or inverted ("Guinea, Papua New"). */
  private static void rejoin(List<String> texts, PlaceNames names) {
    for (int i = 0; i + 1 < texts.size(); i++) {
      String one = texts.get(i);
      String next = texts.get(i + 1);
      boolean turned = next.matches("(?i).* of(?: the)?");
      // A slug such as memphis-egypt is a name, but two places side by side are not one inverted.
      Optional<String> whole =
          Stream.of(next + " " + one, one + " " + next)
              .filter(joined -> !(turned ? names.named(joined) : names.exactly(joined)).isEmpty())
              .filter(joined -> joined.startsWith(one + " ") || names.exactly(next).isEmpty())
              .findFirst();
      if (whole.isPresent()) {
        texts.set(i, whole.get());
        texts.remove(i + 1);
      }
    }
  }

  private static boolean isNoName(String text) {
    return NO_NAME.matcher(PlaceNames.key(text)).matches();
  }
}
