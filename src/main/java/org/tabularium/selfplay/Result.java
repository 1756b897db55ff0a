package org.tabularium.selfplay;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one reading played.
 *
 * @param name what the ruleset calls this reading, if it names it
 * @param options every option's value
 * @param distinctGames how many games were no exact repeat of another
 * @param wins for each side
 * @param difference from the baseline; null for the baseline itself
 */
public record Result(
    String label,
    @Nullable String name,
    Map<String, String> options,
    int games,
    int distinctGames,
    List<Share> wins,
    Share draws,
    Length length,
    double choicesPerTurn,
    List<Ending> endings,
    List<Flag> flags,
    @Nullable Difference difference) {
  /**
   * One way in which games ended.
   *
   * @param mechanism the ruleset's key for the rule that ended them, or {@code cut-off}
   * @param winner a side, counted from 1, or 0 for a draw
   * @param sample the game of middling length among them
   */
  public record Ending(String mechanism, int winner, String text, int count, Sample sample) {}

  /** A game to replay: its number in the run, its length, and its turns with commas between. */
  public record Sample(int game, int turns, String moves) {}

  /** Each side's wins, and then the draws. */
  public List<Share> shares() {
    return shares(wins, draws);
  }

  static List<Share> shares(List<Share> wins, Share draws) {
    return Stream.concat(wins.stream(), Stream.of(draws)).toList();
  }
}
