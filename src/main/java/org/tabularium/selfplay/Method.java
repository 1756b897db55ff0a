package org.tabularium.selfplay;

import org.tabularium.rules.Rules;

/**
 * Everything besides the rules that decides which games are played.
 *
 * @param games for each reading
 * @param effort the most that the computer may spend on a turn
 * @param halvings a turn's effort is halved up to this many times, by lot. A player who always
 *     looks equally far makes the same mistake in every game, and a random opening throws many away
 * @param mostTurns where a game is stopped, and counted as a draw
 * @param player the edition of the computer player
 */
public record Method(int games, long seed, int effort, int halvings, int mostTurns, int player) {
  public static final int USUAL_GAMES = 100;
  public static final int USUAL_EFFORT = 50_000;
  public static final int LEAST_EFFORT = 1_000;

  /** Raise this whenever the same seed comes to give other games. */
  public static final int PLAYER = 1;

  private static final int HALVINGS = 5;
  private static final int MOST_TURNS = 1_000;

  /** Hits and lost throws draw a race out. So many still fit in a link. */
  private static final int MOST_THROWS = 4_000;

  public static Method of(int games, long seed, int effort) {
    return new Method(games, seed, effort, HALVINGS, MOST_TURNS, PLAYER);
  }

  Method suitedTo(Rules rules) {
    return rules.hasChance()
        ? new Method(games, seed, effort, halvings, MOST_THROWS, player)
        : this;
  }
}
