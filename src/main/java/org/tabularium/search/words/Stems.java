package org.tabularium.search.words;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.analysis.ar.ArabicNormalizer;
import org.apache.lucene.analysis.ar.ArabicStemmer;
import org.tabularium.text.BundledData;
import org.tartarus.snowball.SnowballStemmer;
import org.tartarus.snowball.ext.EnglishStemmer;
import org.tartarus.snowball.ext.SpanishStemmer;

/** The terms that a word is indexed under. */
public final class Stems {
  private static final int MOST_REMEMBERED = 100_000;
  private static final Map<String, String> REMEMBERED = new ConcurrentHashMap<>();
  private static final Map<String, String> ABBREVIATIONS = new HashMap<>();

  static {
    BundledData.yaml("abbreviations.yaml")
        .entries()
        .forEach((form, word) -> ABBREVIATIONS.put(form, word.text()));
  }

  private Stems() {}

  /** Every word has this one, so a word in any language is found as it is spelled. */
  public static String usual(String form) {
    String stem = REMEMBERED.get(form);
    if (stem == null) {
      if (REMEMBERED.size() > MOST_REMEMBERED) {
        REMEMBERED.clear();
      }
      stem =
          isArabic(form)
              ? arabic(form)
              : stem(new EnglishStemmer(), ABBREVIATIONS.getOrDefault(form, form));
      REMEMBERED.put(form, stem);
    }
    return stem;
  }

  /**
   * Words in Spanish passages have this one too. It is marked, so that it meets no English stem.
   */
  public static String spanish(String form) {
    return "~" + stem(new SpanishStemmer(), form);
  }

  public static boolean isArabic(String form) {
    return Character.UnicodeScript.of(form.codePointAt(0)) == Character.UnicodeScript.ARABIC;
  }

  private static String stem(SnowballStemmer stemmer, String form) {
    stemmer.setCurrent(form);
    stemmer.stem();
    return stemmer.getCurrent();
  }

  /** Arabic writes "the" and "and" as part of the next word. */
  private static String arabic(String form) {
    char[] letters = form.toCharArray();
    int length =
        new ArabicStemmer()
            .stem(letters, new ArabicNormalizer().normalize(letters, letters.length));
    return length == 0 ? form : new String(letters, 0, length);
  }
}
