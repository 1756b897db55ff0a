package org.tabularium.text;

import java.text.Normalizer;

/** Makes the parts of addresses out of names. */
public final class Identifiers {
  private static final int LONGEST = 80;
  private static final int HASH_LENGTH = 8;

  private Identifiers() {}

  /** The name's slug. Where a slug would lose part of the name, a hash of it keeps it apart. */
  public static String slugOrHash(String name) {
    String slug = Words.slug(name);
    boolean losesLetters =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .codePoints()
            .anyMatch(c -> c > 127 && Character.isLetterOrDigit(c));
    return slug.isEmpty() || losesLetters || slug.length() > LONGEST ? withHash(slug, name) : slug;
  }

  public static String withHash(String slug, String whole) {
    return Words.slug(
        slug.substring(0, Math.min(slug.length(), LONGEST - HASH_LENGTH - 1))
            + "-"
            + Sha256.of(whole).substring(0, HASH_LENGTH));
  }
}
