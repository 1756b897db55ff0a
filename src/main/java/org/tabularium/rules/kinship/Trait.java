package org.tabularium.rules.kinship;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabularium.rules.Rules;
import org.tabularium.rules.SideSettings;

/** A mechanism that makes games resemble one another. */
public enum Trait {
  HUNT("only one side captures, by hopping", 3, rules -> hoppers(rules) == 1),
  LEAPING("both sides capture by hopping", 3, rules -> hoppers(rules) == 2),
  LINES("pieces form lines", 3, either(side -> side.lineLength > 0)),
  RACE(
      "pieces race to a goal",
      3,
      either(
          side ->
              !side.finish.isEmpty()
                  || !side.winsByReaching.isEmpty()
                  || !side.winsByFilling.isEmpty())),
  LINE_CAPTURE(
      "a line takes a piece", 1, either(side -> side.capture == SideSettings.Capture.LINE)),
  SAFE_LINES("lines are safe", 1, either(side -> side.protect != SideSettings.Protect.NONE)),
  CHAINS("hops may be chained", 1, either(side -> side.chain != SideSettings.Chain.NO)),
  PILES(
      "pieces start in piles",
      2,
      either(side -> Set.copyOf(side.setup).size() < side.setup.size())),
  PLACING("pieces are placed one by one", 1, either(side -> side.hand > 1)),
  FLYING("the last pieces move anywhere", 1, either(side -> side.fliesWithAtMost > 0));

  private final String words;
  private final int weight;

  @SuppressWarnings("ImmutableEnumChecker") // Every test is a pure function.
  private final Predicate<Rules> test;

  Trait(String words, int weight, Predicate<Rules> test) {
    this.words = words;
    this.weight = weight;
    this.test = test;
  }

  public String words() {
    return words;
  }

  static List<Trait> of(Rules rules) {
    return Stream.of(values()).filter(trait -> trait.test.test(rules)).toList();
  }

  static int weight(Stream<Trait> traits) {
    return traits.mapToInt(trait -> trait.weight).sum();
  }

  /** Whether this says what kind of game it is, and is not just a detail. */
  boolean defining() {
    return weight == HUNT.weight;
  }

  private static long hoppers(Rules rules) {
    return rules.settings().sides.stream()
        .filter(side -> side.capture == SideSettings.Capture.HOP)
        .count();
  }

  private static Predicate<Rules> either(Predicate<SideSettings> test) {
    return rules -> rules.settings().sides.stream().anyMatch(test);
  }
}
