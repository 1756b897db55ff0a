package org.tabularium.rules;

import java.util.stream.Stream;

/**
 * A mechanism that makes games resemble one another, and how much it counts for.
 *
 * @param question what it answers. Another game's trait may give another answer to the same
 */
public record Trait(String words, int weight, String question) {
  public Trait(String words, int weight) {
    this(words, weight, words);
  }

  private static final int DEFINING = 3;

  /** One that says what kind of game it is. */
  public static Trait defining(String words) {
    return new Trait(words, DEFINING);
  }

  public static Trait detail(String words) {
    return new Trait(words, 1);
  }

  public boolean isDefining() {
    return weight == DEFINING;
  }

  public static int weight(Stream<Trait> traits) {
    return traits.mapToInt(Trait::weight).sum();
  }
}
