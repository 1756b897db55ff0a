package org.tabularium.rules.sowing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** A set of whole numbers, written as in "2 3", "1..5", "2+", "even" or "odd". */
record Counts(long bits, String words) {
  /** The two bits above this stand for all greater even numbers, and all greater odd ones. */
  private static final int GREATEST = 61;

  private static final long EVEN = 0x5555_5555_5555_5554L;
  private static final Pattern RANGE = Pattern.compile("(\\d+)(?:(\\+)|\\.\\.(\\d+))?");

  static final Counts ANY = new Counts(-1, "any number");
  static final Counts SOME = new Counts(-1L << 1, "1 or more");
  static final Counts SEVERAL = new Counts(-1L << 2, "2 or more");

  static Counts read(Node parent, String key, Counts otherwise) {
    return parent.find(key).map(Counts::read).orElse(otherwise);
  }

  private static Counts read(Node node) {
    long bits = 0;
    List<String> words = new ArrayList<>();
    for (String word : node.words()) {
      Matcher range = RANGE.matcher(word);
      if (word.equals("even") || word.equals("odd")) {
        bits |= word.equals("even") ? EVEN : ~EVEN & ~1L;
        words.add("an " + word + " number");
      } else if (range.matches()) {
        int least = node.integer(range.group(1), 0, GREATEST);
        int most =
            range.group(2) != null
                ? Long.SIZE - 1
                : range.group(3) == null ? least : node.integer(range.group(3), least, GREATEST);
        bits |= (-1L << least) & (-1L >>> (Long.SIZE - 1 - most));
        words.add(word.replace("+", " or more").replace("..", " to "));
      } else {
        throw node.mistake(
            "expected counts such as \"2 3\", \"1..5\", \"2+\", \"even\" or \"odd\", but found "
                + Words.quoted(word));
      }
    }
    if (bits == 0) {
      throw node.mistake("a count is missing");
    }
    return new Counts(bits, Words.series(words, "or"));
  }

  boolean has(int count) {
    return (bits >>> (count <= GREATEST ? count : GREATEST + 1 + (count & 1)) & 1) != 0;
  }

  boolean isAny() {
    return bits == ANY.bits;
  }

  /** The number from which on all are in the set, or all are out of it. */
  int settledFrom() {
    return Long.SIZE - Long.numberOfLeadingZeros(bits < 0 ? ~bits : bits);
  }
}
