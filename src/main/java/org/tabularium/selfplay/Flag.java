package org.tabularium.selfplay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A sign that a reading makes a poor game.
 *
 * @param kind {@code lopsided}, {@code mostly-drawn} or {@code over-at-once}
 * @param withinNoise whether the 95% interval reaches back over the threshold
 */
public record Flag(String kind, boolean withinNoise, String text) {
  /** A game of at most this many turns is over at once. */
  static final int FEW_TURNS = 10;

  /** Four wins to one. */
  private static final double LOPSIDED = 0.8;

  /** A few wins among many draws make no side the favourite. */
  private static final double WINS_OFTEN = 0.25;

  private static final double MOST = 0.5;

  static List<Flag> raised(List<String> sides, List<Share> wins, Share draws, Share shortGames) {
    List<Flag> flags = new ArrayList<>();
    Share won = Collections.max(wins, Comparator.comparingInt(Share::count));
    int leader = wins.indexOf(won);
    int lost = wins.stream().mapToInt(Share::count).sum() - won.count();
    if (won.share() >= WINS_OFTEN) {
      Share ofDecided = Share.of(won.count(), won.count() + lost);
      if (ofDecided.share() >= LOPSIDED) {
        flags.add(
            new Flag(
                "lopsided",
                ofDecided.low() < LOPSIDED || won.low() < WINS_OFTEN,
                sides.get(leader) + " won " + won.count() + " to " + lost + "."));
      }
    }
    if (draws.share() > MOST) {
      flags.add(
          new Flag(
              "mostly-drawn",
              draws.low() <= MOST,
              Share.percent(draws.share()) + " of the games were drawn."));
    }
    if (shortGames.share() > MOST) {
      flags.add(
          new Flag(
              "over-at-once",
              shortGames.low() <= MOST,
              Share.percent(shortGames.share())
                  + " of the games ended within "
                  + FEW_TURNS
                  + " turns."));
    }
    return flags;
  }

  /** "lopsided", "perhaps mostly drawn". */
  public String words() {
    return (withinNoise ? "perhaps " : "") + kind.replace('-', ' ');
  }
}
