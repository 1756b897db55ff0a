package org.tabularium.bench;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabularium.text.BundledData;
import org.tabularium.text.Words;

/**
 * Words for made-up text. A few are very common and most are rare, by Zipf's law, as in real text.
 */
final class Lexicon {
  private static final int SIZE = 150_000;
  private static final List<String> SYLLABLES =
      List.of(
          "ba da ka la ma na ra sa ta ke le me ne re te di ki li mi ni ri bo ko lo mo ro to gu ku lu mu ru zu an en or ul ash"
              .split(" ", -1));

  /** The commonest first. */
  private final List<String> words;

  private final double[] cumulative = new double[SIZE];

  /**
   * The head of the list is the founding documents' and rulesets' own words, and the tail is
   * coined.
   */
  Lexicon() {
    Map<String, Long> counts =
        Stream.concat(BundledData.list("sources").stream(), BundledData.list("rulesets").stream())
            .flatMap(
                path ->
                    Pattern.compile("(?<= )\\p{L}+(?=[ ,.])")
                        .matcher(BundledData.text(path))
                        .results())
            .collect(
                Collectors.groupingBy(
                    found -> found.group().toLowerCase(Locale.ROOT),
                    TreeMap::new,
                    Collectors.counting()));
    Set<String> all =
        new LinkedHashSet<>(
            counts.keySet().stream().sorted(Comparator.comparing(counts::get).reversed()).toList());
    var random = new SplittableRandom(0);
    while (all.size() < SIZE) {
      all.add(
          random
              .ints(random.nextInt(2, 5), 0, SYLLABLES.size())
              .mapToObj(SYLLABLES::get)
              .collect(joining()));
    }
    this.words = List.copyOf(all);
    double sum = 0;
    for (int rank = 0; rank < SIZE; rank++) {
      sum += Math.pow(rank + 2, -1.1);
      cumulative[rank] = sum;
    }
  }

  String word(int rank) {
    return words.get(rank);
  }

  String draw(SplittableRandom random) {
    int found = Arrays.binarySearch(cumulative, random.nextDouble(cumulative[SIZE - 1]));
    return words.get(found < 0 ? ~found : found);
  }

  String sentences(int length, SplittableRandom random) {
    var text = new StringBuilder();
    boolean begins = true;
    for (int i = 0; i < length; i++) {
      text.append(begins ? Words.capitalised(draw(random)) : draw(random));
      begins = random.nextInt(14) == 0 || i == length - 1;
      text.append(begins ? ". " : random.nextInt(12) == 0 ? ", " : " ");
    }
    return text.toString().strip();
  }
}
