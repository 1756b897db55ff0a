package org.tabularium.play;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;

/**
 * How the computer fared against a player who chooses at random.
 *
 * @param slowest the longest that it thought about one turn
 */
public record Trial(int wins, int draws, int losses, Duration slowest) {
  /**
   * Plays the games on all cores. Each has its own seed, so the counts do not depend on their
   * order.
   */
  public static Trial againstRandom(Rules rules, int side, Level level, int games, long seed) {
    return new SplittableRandom(seed)
        .longs(games).boxed().toList().parallelStream()
            .map(own -> oneGame(rules, side, level, new SplittableRandom(own)))
            .reduce(new Trial(0, 0, 0, Duration.ZERO), Trial::plus);
  }

  /** The share of the points that it took, with a draw as half. */
  public double score() {
    return (wins + draws / 2.0) / (wins + draws + losses);
  }

  private static Trial oneGame(Rules rules, int side, Level level, SplittableRandom random) {
    var computer = new ComputerPlayer(rules, level, random.split());
    var match = new Match(rules, rules.start());
    long slowest = 0;
    while (match.outcome() == null) {
      long began = System.nanoTime();
      int turn =
          match.position().toMove() == side
              ? computer.choose(match, () -> false)
              : random.nextInt(match.turns().size());
      slowest = Math.max(slowest, System.nanoTime() - began);
      match.play(turn);
    }
    int winner = match.outcome().winner();
    return new Trial(
        winner == side ? 1 : 0,
        winner == Outcome.DRAW ? 1 : 0,
        winner == 1 - side ? 1 : 0,
        Duration.ofNanos(slowest));
  }

  private Trial plus(Trial other) {
    return new Trial(
        wins + other.wins,
        draws + other.draws,
        losses + other.losses,
        Collections.max(List.of(slowest, other.slowest)));
  }
}
