package org.tabularium.catalogue.reference;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Words;

/**
 * One author, editor or translator.
 *
 * @param family with its particle, as in "de Voogt"; or the whole name, where {@code given} is null
 * @param suffix such as "Jr."
 */
public record Name(Kind kind, String family, @Nullable String given, @Nullable String suffix) {
  /** {@code OTHERS} is the "et al." that ends a list. */
  public enum Kind {
    PERSON,
    BODY,
    UNKNOWN,
    OTHERS
  }

  static final Name OTHERS = new Name(Kind.OTHERS, "et al.", null, null);

  private static final Pattern BODY =
      Pattern.compile(
          "(?iu)^the"
              + " |museum|\\b(?:mus[ée][eo]|expedition|minist[èe]?r(?:y|e|io)|project|univers\\p{L}+"
              + "|institut\\p{L}*|society|library|trust|office|department|survey|council|foundation"
              + "|committee|archives?|association|academy|tabularium)\\b");
  private static final Pattern PARTICLE = Pattern.compile("((?:\\p{Ll}+ )+)(\\p{Lu}.*)");

  /** A name that is never turned round or shortened. */
  public static Name whole(String name, Kind unlessABody) {
    return new Name(isBody(name) ? Kind.BODY : unlessABody, name, null, null);
  }

  static boolean isBody(String name) {
    return BODY.matcher(name).find();
  }

  /** The "de" of "de Voogt", or nothing. */
  public String particle() {
    Matcher parts = PARTICLE.matcher(family);
    return parts.matches() ? parts.group(1).strip() : "";
  }

  public String withoutParticle() {
    return family.substring(particle().length()).strip();
  }

  /** "Hodson, T." */
  public String inverted() {
    return Words.joined(", ", family, given, suffix);
  }

  /** "T. Hodson" */
  public String spoken() {
    return Words.joined(" ", given, family, suffix);
  }
}
