package org.tabularium.play;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.SplittableRandom;
import org.tabularium.rules.Match;
import org.tabularium.rules.Rules;
import org.tabularium.rules.State;
import org.tabularium.rules.Turns;

/**
 * Games of random turns, to time the engine. They are played on the {@link Match} that the pages
 * use, which lists every legal turn and looks for the end after each one.
 */
public final class RandomGames {
  public static final int MOST_TURNS = 200;
  private static final int GAMES_BETWEEN_LOOKS_AT_THE_CLOCK = 16;

  /**
   * What was played in one stretch. {@code listed} counts the legal turns that were chosen from,
   * and {@code allocated} the bytes.
   */
  public record Stretch(long games, long turns, long listed, long allocated, Duration time) {
    public long turnsPerSecond() {
      return Math.round(turns * 1e9 / time.toNanos());
    }
  }

  private final com.sun.management.ThreadMXBean threads =
      ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);
  private final Rules rules;
  private final State start;
  private final Match match;
  private final SplittableRandom random;
  private long listed;

  public RandomGames(Rules rules, long seed) {
    this.rules = rules;
    this.start = rules.start();
    this.match = rules.begin(start);
    this.random = new SplittableRandom(seed);
  }

  public Stretch playFor(Duration duration) {
    long allocatedBefore = threads.getCurrentThreadAllocatedBytes();
    long began = System.nanoTime();
    long games = 0;
    long turns = 0;
    listed = 0;
    do {
      for (int i = 0; i < GAMES_BETWEEN_LOOKS_AT_THE_CLOCK; i++) {
        turns += playOne();
        games++;
      }
    } while (System.nanoTime() - began < duration.toNanos());
    return new Stretch(
        games,
        turns,
        listed,
        threads.getCurrentThreadAllocatedBytes() - allocatedBefore,
        Duration.ofNanos(System.nanoTime() - began));
  }

  /** Returns the game's length. */
  int playOne() {
    match.restart(start);
    int turns = 0;
    while (match.outcome() == null) {
      if (rules.beginsTurn(match.state())) {
        if (turns == MOST_TURNS) {
          break;
        }
        turns++;
      }
      Turns legal = match.turns();
      listed += match.state().isChance() ? 0 : legal.size();
      match.play(legal.draw(random));
    }
    return turns;
  }
}
