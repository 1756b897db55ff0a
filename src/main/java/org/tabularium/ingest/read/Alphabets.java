package org.tabularium.ingest.read;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells Western from Cyrillic Windows text by the look of its words, and declines any other. */
final class Alphabets {
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final Charset CYRILLIC = Charset.forName("windows-1251");
  private static final int BLOCK = 1 << 16;
  private static final int MOST_WORDS = 5_000;
  private static final int LONGEST_WORD = 60;
  private static final double ODD_WORDS_TOLERATED = 0.05;

  /** What other alphabets, and UTF-8, look like when they are read as Western text. */
  private static final Pattern NOT_WESTERN =
      Pattern.compile(
          "\uFFFD|[À-ÖØ-öø-ÿ]{4}|^[À-ÖØ-öø-ÿ]{3}$|\\p{Ll}[ŽŠŒŸÀ-ÖØ-Þ]|[ÂÃ][^\\p{L}]|â€|[¤¦¨¬¯¸ƒˆ˜]"
              + "|\\p{L}[¡¢£¥§©±-³µ¶¹¼-¿÷‚„†‡‰]\\p{L}|^³\\p{L}|\\p{L}[¡¿]");

  private static final Pattern NOT_CYRILLIC =
      Pattern.compile(
          "\uFFFD|\\p{Ll}\\p{Lu}|[A-Za-z]{2}\\p{IsCyrillic}|\\p{IsCyrillic}[A-Za-z]{2}");

  private Alphabets() {}

  static Optional<Charset> encodingOf(Path path) throws IOException {
    List<byte[]> sample = wordsBeyondAscii(path);
    List<String> western = sample.stream().map(word -> new String(word, WESTERN)).toList();
    if (isPlausible(western, NOT_WESTERN)) {
      return Optional.of(WESTERN);
    }
    List<String> cyrillic = sample.stream().map(word -> new String(word, CYRILLIC)).toList();
    String letters =
        String.join("", cyrillic).toLowerCase(Locale.ROOT).replaceAll("\\P{IsCyrillic}", "");
    // Greek, Hebrew and Arabic bytes also give Cyrillic letters, but not in these proportions.
    double vowels = share(letters, "аеиоуыэюяіїє");
    return isPlausible(cyrillic, NOT_CYRILLIC)
            && vowels > 0.33
            && vowels < 0.55
            && share(letters, "оеаинтсрвлкмі") > 0.6
        ? Optional.of(CYRILLIC)
        : Optional.empty();
  }

  private static boolean isPlausible(List<String> words, Pattern odd) {
    return words.stream().noneMatch(word -> word.indexOf('\uFFFD') >= 0)
        && words.stream().filter(odd.asPredicate()).count() <= words.size() * ODD_WORDS_TOLERATED;
  }

  private static double share(String letters, String kind) {
    return letters.chars().filter(letter -> kind.indexOf(letter) >= 0).count()
        / (double) letters.length();
  }

  private static List<byte[]> wordsBeyondAscii(Path path) throws IOException {
    List<byte[]> words = new ArrayList<>();
    var word = new ByteArrayOutputStream();
    boolean wanted = false;
    try (InputStream in = Files.newInputStream(path)) {
      for (byte[] block = in.readNBytes(BLOCK);
          block.length > 0 && words.size() < MOST_WORDS;
          block = in.readNBytes(BLOCK)) {
        for (byte b : block) {
          if ((b < 0 || Character.isLetter(b)) && word.size() < LONGEST_WORD) {
            word.write(b);
            wanted |= b < 0;
          } else {
            if (wanted) {
              words.add(word.toByteArray());
            }
            word.reset();
            wanted = false;
          }
        }
      }
    }
    if (wanted) {
      words.add(word.toByteArray());
    }
    return words;
  }
}
