package org.tabularium.bench;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tabularium.search.index.Facet;

/** Draws a mix of searches, a quarter of each kind. */
final class Questions {
  private static final int COMMON_RANKS = 300;
  private static final int RARE_FROM = 5_000;
  private static final int RARE_TO = 50_000;
  private static final List<String> REGIONS =
      List.of("asia", "southern-asia", "africa", "europe", "americas");
  private static final List<String> TYPES = List.of("artifact", "ethnography", "rules-text");

  private final Lexicon lexicon = new Lexicon();
  private final Predicate<String> indexed;
  private final List<String> common;

  /**
   * Only words that are {@code indexed} are asked for: PostgreSQL drops "the", and would find
   * nothing at once.
   */
  Questions(Predicate<String> indexed) {
    this.indexed = indexed;
    this.common = IntStream.range(0, COMMON_RANKS).mapToObj(lexicon::word).filter(indexed).toList();
  }

  List<Question> draw(int count, long seed) {
    var random = new SplittableRandom(seed);
    Question.Kind[] kinds = Question.Kind.values();
    return IntStream.range(0, count).mapToObj(i -> draw(kinds[i % kinds.length], random)).toList();
  }

  private Question draw(Question.Kind kind, SplittableRandom random) {
    return switch (kind) {
      case COMMON -> new Question(kind, common(random), Map.of(), null);
      case RARE -> new Question(kind, rare(random), Map.of(), null);
      case PHRASE ->
          new Question(kind, '"' + common(random) + ' ' + common(random) + '"', Map.of(), null);
      case FILTERED ->
          random.nextBoolean()
              ? new Question(
                  kind, common(random), Map.of(Facet.REGION, pick(REGIONS, random)), 1920)
              : new Question(
                  kind,
                  common(random),
                  Map.of(Facet.REGION, pick(REGIONS, random), Facet.TYPE, pick(TYPES, random)),
                  null);
    };
  }

  /** The commoner a word is, the more often it is asked for. */
  private String common(SplittableRandom random) {
    return common.get((int) Math.pow(common.size() + 1, random.nextDouble()) - 1);
  }

  private String rare(SplittableRandom random) {
    String word;
    do {
      word = lexicon.word(random.nextInt(RARE_FROM, RARE_TO));
    } while (!indexed.test(word));
    return word;
  }

  private static String pick(List<String> choices, SplittableRandom random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
