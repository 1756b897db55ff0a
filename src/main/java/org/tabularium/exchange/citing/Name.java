package org.tabularium.exchange.citing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A person, or where {@code given} is null, a body or a name that could not be split with
 * confidence.
 */
public record Name(String family, @Nullable String given) {
  private static final String WORD = "\\p{L}[\\p{L}\\p{M}'’-]+";
  private static final String INITIALS = "\\p{Lu}\\.(?:[ -]?\\p{Lu}\\.){0,3}";
  private static final Pattern FAMILY_FIRST =
      Pattern.compile(
          "("
              + WORD
              + "(?: "
              + WORD
              + "){0,2}), ("
              + INITIALS
              + "|(?=\\p{Lu})"
              + WORD
              + "(?: (?=\\p{Lu})"
              + WORD
              + ")?(?: "
              + INITIALS
              + ")?)");
  private static final Pattern INITIALS_FIRST =
      Pattern.compile("(" + INITIALS + ") (" + WORD + ")");

  static List<Name> whole(@Nullable String name) {
    return Stream.ofNullable(name).map(text -> new Name(text, null)).toList();
  }

  /** "Crist, W. and A. Dunn-Vaturi". If any one is in doubt, they all stay as they are written. */
  static List<Name> split(@Nullable String authors) {
    List<Name> names = new ArrayList<>();
    for (String one :
        authors == null ? new String[0] : authors.split(",? (?:and|&) |; |(?<=\\.), ", -1)) {
      Matcher usual = FAMILY_FIRST.matcher(one);
      Matcher turned = INITIALS_FIRST.matcher(one.replaceFirst("(?<=\\p{Ll})\\.$", ""));
      if (usual.matches()) {
        names.add(new Name(usual.group(1), usual.group(2)));
      } else if (turned.matches()) {
        names.add(new Name(turned.group(2), turned.group(1)));
      } else {
        return whole(authors);
      }
    }
    return names;
  }

  public String inverted() {
    return given == null ? family : family + ", " + given;
  }
}
