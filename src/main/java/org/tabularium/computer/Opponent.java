package org.tabularium.computer;

import static java.util.Objects.requireNonNull;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.tabularium.play.ComputerPlayer;
import org.tabularium.play.Level;
import org.tabularium.rules.Match;
import org.tabularium.text.Busy;
import org.tabularium.text.Parameters;

/**
 * The computer player behind the API. It thinks on at most half of the cores, and waiting players
 * hold no thread, so a crowd of them slows one another and not the catalogue.
 */
@Singleton
public class Opponent {
  private static final int MOST_WAITING = 100;
  private static final Duration LONGEST_THOUGHT = Duration.ofMillis(800);

  /** No run of throws tells what the next will be. */
  private static final SecureRandom LOTS = new SecureRandom();

  private final ThreadPoolExecutor thinkers;

  Opponent() {
    int threads = threads();
    this.thinkers =
        new ThreadPoolExecutor(
            threads,
            threads,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_WAITING),
            task -> new Thread(task, "computer-player"));
  }

  static int threads() {
    return Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
  }

  boolean isThinking() {
    return thinkers.getActiveCount() > 0;
  }

  /** {@code level} is a number from 1, or the level's name. */
  public static Level level(Parameters parameters) {
    return String.valueOf(parameters.one("level")).matches("-?\\d+")
        ? Level.numbered(requireNonNull(parameters.integer("level", 1, Level.values().length)))
        : parameters.choice("level", Level.MEDIUM);
  }

  /**
   * One of the match's legal turns, or a fair throw where one is due. The caller must leave the
   * match alone until it comes.
   */
  public CompletionStage<Integer> choose(Match match, Level level) {
    if (match.state().isChance()) {
      return CompletableFuture.completedStage(draw(match));
    }
    try {
      return CompletableFuture.supplyAsync(
          () -> {
            long deadline = System.nanoTime() + LONGEST_THOUGHT.toNanos();
            return new ComputerPlayer(match.rules(), level, new SplittableRandom())
                .choose(match, () -> System.nanoTime() > deadline);
          },
          thinkers);
    } catch (RejectedExecutionException full) {
      throw new Busy("The computer is busy with other players. Try again in a moment.");
    }
  }

  public static int draw(Match match) {
    return match.turns().draw(LOTS);
  }

  void stop(@Observes ShutdownEvent event) {
    thinkers.shutdownNow();
  }
}
