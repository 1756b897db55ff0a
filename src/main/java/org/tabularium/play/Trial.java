package org.tabularium.play;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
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
  public static Trial againstRandom(Rules rules, int team, Level level, int games, long seed) {
    return new SplittableRandom(seed)
        .longs(games).boxed().toList().parallelStream()
            .map(own -> oneGame(rules, team, level, new SplittableRandom(own)))
            .reduce(new Trial(0, 0, 0, Duration.ZERO), Trial::plus);
  }

  /** The share of the points that it took, with a draw as half. */
  public double score() {
    return (wins + draws / 2.0) / (wins + draws + losses);
  }

  private static Trial oneGame(Rules rules, int team, Level level, SplittableRandom random) {
    var computer = new ComputerPlayer(rules, level, random.split());
    var match = rules.begin(rules.start());
    long slowest = 0;
    while (match.outcome() == null) {
      long began = System.nanoTime();
      int turn =
          rules.team(match.state().toMove()) == team && !match.state().isChance()
              ? computer.choose(match, () -> false)
              : match.turns().draw(random);
      slowest = Math.max(slowest, System.nanoTime() - began);
      match.play(turn);
    }
    int winner = match.outcome().winner();
    return new Trial(
        winner == team ? 1 : 0,
        winner == Outcome.DRAW ? 1 : 0,
        winner == team || winner == Outcome.DRAW ? 0 : 1,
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
