package org.tabularium.language;

import com.ibm.icu.text.Transliterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabularium.text.BundledData;

/** Takes the traditional, simplified and Japanese forms of a Chinese character for one. */
final class Han {
  private static final Transliterator SIMPLIFIER =
      Transliterator.getInstance("Traditional-Simplified");

  /** From a Japanese form to the older one, each as ICU leaves it. */
  private static final Map<String, String> OLDER =
      Stream.of(BundledData.yaml("kanji.yaml").get("pairs").text().strip().split("\\s+", -1))
          .collect(
              Collectors.toMap(
                  pair -> SIMPLIFIER.transliterate(pair.substring(0, 1)),
                  pair -> SIMPLIFIER.transliterate(pair.substring(1))));

  private static final Map<String, String> KNOWN = new ConcurrentHashMap<>();

  private Han() {}

  static String simplest(String character) {
    return KNOWN.computeIfAbsent(
        character,
        unseen -> {
          synchronized (SIMPLIFIER) {
            String simplified = SIMPLIFIER.transliterate(unseen);
            return OLDER.getOrDefault(simplified, simplified);
          }
        });
  }
}
