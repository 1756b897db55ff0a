package org.tabularium.catalogue.reference;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits a list such as "Crist, W., A.-E. Dunn-Vaturi and A. de Voogt" into people. */
public final class Names {
  private static final int LONGEST = 1_000;
  private static final String PARTICLE =
      "(?:d[aeiou]|d[ao]s|de[lnrs]|della|l[ae]|v[ao]n|te[nr]|zu[mr]?|ben|bin|ibn|al|el|y|i)";
  private static final String WORD =
      "(?:(?:[dl]['’]|[ae]l-)?\\p{Lu}[\\p{L}\\p{M}'’-]{0,40}[\\p{L}\\p{M}]|\\p{Lu}(?= ))";

  static final String INITIALS = "\\p{Lu}\\.(?:(?:[ -]| de )?\\p{Lu}(?:\\.|$)){0,4}";
  static final String FAMILY =
      "(?:"
          + PARTICLE
          + " ){0,2}"
          + WORD
          + "(?: (?:"
          + PARTICLE
          + " ){0,2}(?:"
          + WORD
          + "|\\p{Lu}(?![.\\p{L}]))){0,3}";

  private static final Pattern BARE = Pattern.compile(FAMILY);
  private static final Pattern ONLY_INITIALS = Pattern.compile(INITIALS + "|\\p{Lu}{1,3}");
  private static final Pattern GIVEN =
      Pattern.compile(WORD + "(?: " + WORD + ")?(?: " + INITIALS + ")?(?: " + PARTICLE + "){0,2}");
  private static final Pattern GIVEN_FIRST =
      Pattern.compile("((?:" + WORD + " )?" + INITIALS + ") ?(" + FAMILY + ")");
  private static final Pattern FAMILY_AND_CAPITALS =
      Pattern.compile("(" + FAMILY + ") (\\p{Lu}{1,3})\\.?");
  private static final Pattern SUFFIX = Pattern.compile("[JS]r\\.?|II|III|IV");
  private static final Pattern ET_AL = Pattern.compile(",? (?:[Ee]t al\\.?|and others)$");

  private Names() {}

  /** A name that is in doubt stays as it is written. */
  public static List<Name> split(@Nullable String typed) {
    if (typed == null || typed.isBlank()) {
      return List.of();
    }
    String text = typed.strip().replaceFirst(",$|(?<=\\p{Ll}{2})(?<! al)\\.$", "");
    if (text.length() > LONGEST || (Name.isBody(text) && !text.matches(".*\\b\\p{Lu}\\..*"))) {
      return List.of(Name.whole(text, Name.Kind.UNKNOWN));
    }
    Matcher others = ET_AL.matcher(text);
    List<Name> names = new ArrayList<>();
    // "Crist W, de Voogt AJ" has no comma before its initials.
    String listed = others.replaceFirst("");
    List<Matcher> plain =
        Stream.of(listed.split(", ", -1)).map(FAMILY_AND_CAPITALS::matcher).toList();
    if (plain.stream().allMatch(Matcher::matches)) {
      listed =
          plain.stream().map(name -> name.group(1) + ", " + name.group(2)).collect(joining("; "));
    }
    for (String group : listed.split(",? (?:[Aa]nd|&) |; ", -1)) {
      // A stop is now and then typed for the comma.
      String mended = group.replaceFirst("^(" + WORD + ")\\. (?=\\p{Lu}\\.$)", "$1, ");
      addGroup(mended, names);
    }
    if (others.reset().find()) {
      names.add(Name.OTHERS);
    }
    return names;
  }

  /** Whether it is a list of names, and not a title or a sentence. */
  static boolean areNames(String text) {
    List<Name> names = split(text);
    return !names.isEmpty()
        && (names.get(0).kind() != Name.Kind.UNKNOWN
            || names.get(0).family().matches(FAMILY + ", \\p{Lu}\\p{L}+ of"))
        && names.stream().noneMatch(name -> name.family().matches(".*\\p{L}{2}\\. .*"));
  }

  /** "Hodson", "Petrie and Quibell" or "Crist et al." */
  public static String inShort(List<Name> names) {
    String first = surname(names.get(0));
    if (names.size() == 1) {
      return first;
    }
    return names.size() == 2 && names.get(1).kind() != Name.Kind.OTHERS
        ? first + " and " + surname(names.get(1))
        : first + " et al.";
  }

  static String surname(Name name) {
    return name.kind() == Name.Kind.BODY ? name.family() : name.family().split(",", 2)[0];
  }

  private static void addGroup(String group, List<Name> names) {
    Deque<String> parts = new ArrayDeque<>(List.of(group.strip().split(", ?", -1)));
    List<Name> found = new ArrayList<>();
    while (!parts.isEmpty()) {
      boolean mayBeInverted =
          names.isEmpty() ? found.isEmpty() : parts.size() == 2 && found.isEmpty();
      Name name = next(parts, mayBeInverted);
      if (name.kind() == Name.Kind.UNKNOWN && found.size() == 1 && found.get(0).given() == null) {
        // As in "Carnarvon, Earl of", where the comma parts no two people.
        found.set(0, Name.whole(found.get(0).family() + ", " + name.family(), Name.Kind.PERSON));
      } else {
        found.add(name);
      }
    }
    names.addAll(found);
  }

  private static Name next(Deque<String> parts, boolean mayBeInverted) {
    String first = parts.remove();
    String second = parts.isEmpty() ? "" : parts.element();
    Matcher givenFirst = GIVEN_FIRST.matcher(first.replaceFirst(" [JS]r\\.?$", ""));
    if (givenFirst.matches()) {
      String suffix = first.substring(givenFirst.end()).strip();
      return person(
          givenFirst.group(2), givenFirst.group(1), suffix.isEmpty() ? suffix(parts) : suffix);
    }
    if (!BARE.matcher(first).matches()) {
      return Name.whole(first, Name.Kind.UNKNOWN);
    }
    if (ONLY_INITIALS.matcher(second).matches()) {
      parts.remove();
      return person(first, second.replaceAll("(\\p{Lu})(?![.\\p{Ll}])", "$1."), suffix(parts));
    }
    if (mayBeInverted && GIVEN.matcher(second).matches()) {
      parts.remove();
      return person(first, second, suffix(parts));
    }
    return Name.whole(first, Name.Kind.PERSON);
  }

  private static @Nullable String suffix(Deque<String> parts) {
    return !parts.isEmpty() && SUFFIX.matcher(parts.element()).matches() ? parts.remove() : null;
  }

  private static Name person(String family, String given, @Nullable String suffix) {
    return new Name(
        Name.Kind.PERSON, family, given, suffix == null ? null : suffix.replaceFirst("r$", "r."));
  }
}
