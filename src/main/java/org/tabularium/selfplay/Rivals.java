package org.tabularium.selfplay;

import java.util.List;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Words;

/**
 * How rival rulesets play, each at its default reading. Its JSON may be added to but not changed.
 */
public record Rivals(int format, int games, long seed, int effort, int player, List<Row> rulesets) {
  /** A ruleset to play, and the digest of its file. */
  public record Entrant(Ruleset ruleset, String sha256) {}

  /**
   * How one ruleset played.
   *
   * @param teams how many parties can win; with no edge and no skill, each wins one game in so many
   * @param cutOff how many games of self-play were stopped at {@code mostTurns}
   * @param firstPlayerWins the share of self-play won by whoever had the first move
   * @param winsOverRandom the share that the computer won of as many games against random play
   */
  public record Row(
      String ruleset,
      String name,
      int version,
      String sha256,
      int teams,
      int mostTurns,
      int cutOff,
      Length length,
      double choicesPerTurn,
      Share firstPlayerWins,
      Share draws,
      Share winsOverRandom) {
    /** What the shares show, as far as their intervals bear it out. */
    public String verdict() {
      double even = (1 - draws.share()) / teams;
      String edge =
          firstPlayerWins.low() > even
              ? "The first player has the edge."
              : firstPlayerWins.high() < even
                  ? "The first player is at a disadvantage."
                  : "Any edge of the first player's is within noise.";
      String skill =
          winsOverRandom.low() <= 1.0 / teams
              ? "Luck decides: any gain from skill is within noise."
              : "Skill counts, and luck takes "
                  + Share.percent(1 - winsOverRandom.share())
                  + " of the games from the better player.";
      return edge
          + " "
          + skill
          + (cutOff == 0
              ? ""
              : " "
                  + Words.count(cutOff, "game")
                  + " had not ended after "
                  + Words.count(mostTurns, "turn")
                  + ".");
    }
  }

  /**
   * Each entrant plays {@code method.games()} games against itself, and as many against random
   * play.
   */
  public static Rivals play(
      List<Entrant> entrants, Method method, int threads, SelfPlay.Watcher watcher) {
    try (var workers = new Workers(threads, watcher)) {
      return new Rivals(
          Comparison.FORMAT,
          method.games(),
          method.seed(),
          method.effort(),
          method.player(),
          entrants.stream().map(entrant -> row(entrant, method, workers)).toList());
    }
  }

  private static Row row(Entrant entrant, Method usual, Workers workers) {
    Ruleset ruleset = entrant.ruleset();
    Rules rules = ruleset.defaults().rules();
    Method method = usual.suitedTo(rules);
    var even = new Summary(rules, workers.playAll(rules, method, Worker::play));
    var uneven = new Summary(rules, workers.playAll(rules, method, Worker::playAgainstRandom));
    return new Row(
        ruleset.id(),
        ruleset.name(),
        ruleset.version(),
        entrant.sha256(),
        rules.teams(),
        method.mostTurns(),
        even.share(game -> game.outcome() == null).count(),
        even.length(),
        even.choicesPerTurn(),
        even.share(game -> game.winner() == game.starter()),
        even.share(game -> game.winner() == Outcome.DRAW),
        uneven.share(game -> game.winner() == Worker.seat(rules, game.number())));
  }

  public String json() {
    return Comparison.json(this);
  }
}
