package org.tabularium.text;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Names a passage without giving its words, so that it can be found again in a text. Spacing is no
 * part of it.
 *
 * @param length how many characters the passage has
 * @param hash four hexadecimal digits of a rolling sum, which rule out nearly every place in a text
 *     at little cost, and then the first twelve of the passage's SHA-256
 */
public record Fingerprint(int length, String hash) {
  public static final int LONGEST = 2000;

  private static final int BASE = 31;

  public static Fingerprint of(String words) {
    String bare = Words.squeeze(words).replace(" ", "");
    if (bare.length() > LONGEST) {
      throw new Refusal(
          "A fingerprint stands for at most "
              + LONGEST
              + " characters, and this passage has "
              + bare.length()
              + ". Quote less.");
    }
    return new Fingerprint(
        bare.length(),
        HexFormat.of().toHexDigits((short) bare.hashCode()) + Sha256.of(bare).substring(0, 12));
  }

  public static Fingerprint read(Node node) {
    Node hash = node.only("length", "hash").get("hash");
    if (!hash.text().matches("(?i)[0-9a-f]{16}")) {
      throw hash.mistake(
          "a fingerprint's hash is 16 hexadecimal digits, as \"rules fingerprint\" writes them");
    }
    return new Fingerprint(
        node.get("length").integer(1, LONGEST), hash.text().toLowerCase(Locale.ROOT));
  }

  /** The first place where a text has the passage. */
  public Optional<Extent> findIn(String text) {
    int[] kept =
        IntStream.range(0, text.length()).filter(i -> !Words.isSpace(text.charAt(i))).toArray();
    short wanted = (short) HexFormat.fromHexDigits(hash, 0, 4);
    // The sum is String.hashCode of the last so many characters.
    int sum = 0;
    int weightOfOldest = 1;
    for (int i = 0; i < kept.length; i++) {
      sum = sum * BASE + text.charAt(kept[i]);
      if (i < length) {
        weightOfOldest *= BASE;
      } else {
        sum -= weightOfOldest * text.charAt(kept[i - length]);
      }
      if (i >= length - 1 && (short) sum == wanted) {
        var place = new Extent(kept[i - length + 1], kept[i] + 1);
        if (equals(of(place.in(text)))) {
          return Optional.of(place);
        }
      }
    }
    return Optional.empty();
  }
}
