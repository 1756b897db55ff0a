package org.tabularium.language;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** BCP 47 tags, by a language's English name or its ISO code of two or three letters. */
public final class LanguageTags {
  private static final Map<String, String> TAGS = new HashMap<>();

  static {
    for (String code : Locale.getISOLanguages()) {
      Locale language = Locale.forLanguageTag(code);
      Stream.of(language.getDisplayLanguage(Locale.ENGLISH), code, language.getISO3Language())
          .forEach(
              name -> TAGS.putIfAbsent(name.toLowerCase(Locale.ROOT), language.toLanguageTag()));
    }
  }

  private LanguageTags() {}

  public static Optional<String> of(String name) {
    return Optional.ofNullable(TAGS.get(name.strip().toLowerCase(Locale.ROOT)));
  }

  public static String nameOf(String tag) {
    return tag.equals("und")
        ? "Undetermined"
        : Locale.forLanguageTag(tag).getDisplayLanguage(Locale.ENGLISH);
  }
}
