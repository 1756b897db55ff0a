package org.tabularium.language;

import com.ibm.icu.util.ULocale;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** BCP 47 tags, by a language's name in English or in itself, or by any of its ISO codes. */
public final class LanguageTags {
  /** Such as "fre", "grc" or "en_US". */
  private static final Pattern CODE =
      Pattern.compile("(?!und|mul|mis|zxx)[a-z]{2,3}(?:[-_][a-z0-9]{2,8}){0,3}");

  private static final Map<String, String> TAGS = new HashMap<>();

  static {
    for (String code : Locale.getISOLanguages()) {
      Locale language = Locale.forLanguageTag(code);
      Stream.of(
              language.getDisplayLanguage(Locale.ENGLISH),
              code,
              language.getISO3Language(),
              language.getDisplayLanguage(language))
          .forEach(
              name -> TAGS.putIfAbsent(name.toLowerCase(Locale.ROOT), language.toLanguageTag()));
    }
  }

  private LanguageTags() {}

  public static Optional<String> of(String name) {
    String typed = name.strip().toLowerCase(Locale.ROOT);
    return Optional.ofNullable(TAGS.get(typed))
        .or(
            () ->
                Optional.of(typed)
                    .filter(CODE.asMatchPredicate())
                    .map(code -> ULocale.createCanonical(code).toLanguageTag())
                    .filter(tag -> !nameOf(tag).equals(primary(tag)) && !tag.equals("und")));
  }

  /** The "en" of "en-US". */
  public static String primary(String tag) {
    return tag.split("-", 2)[0];
  }

  public static String nameOf(String tag) {
    return tag.equals("und")
        ? "Undetermined"
        : Locale.forLanguageTag(tag).getDisplayLanguage(Locale.ENGLISH);
  }
}
