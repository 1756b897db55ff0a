package org.tabularium.selfplay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;

/** Carries out a plan, one reading after another, with the games shared among threads. */
public final class SelfPlay {
  /** Called from the playing threads. */
  public interface Watcher {
    /**
     * May wait, to let other work go first, or end the run with a {@link CancellationException}.
     */
    default void checkpoint() {}

    /** The games played so far, over all readings. */
    void played(long games);
  }

  private final Plan plan;
  private final int threads;
  private final Watcher watcher;
  private long played;

  public SelfPlay(Plan plan, int threads, Watcher watcher) {
    this.plan = plan;
    this.threads = threads;
    this.watcher = watcher;
  }

  /** {@code sha256} is the digest of the ruleset's file, by which the result is found again. */
  public Comparison run(String sha256) {
    ExecutorService pool =
        Executors.newFixedThreadPool(threads, task -> new Thread(task, "self-play"));
    try {
      List<Result> results = new ArrayList<>();
      for (Map<String, String> reading : plan.readings()) {
        Rules rules = plan.ruleset().variant(reading).rules();
        var tally = new Summary(rules, playAll(rules, pool));
        var replayer = new Worker(rules, plan.method(), watcher::checkpoint);
        results.add(
            tally.result(plan, reading, results.isEmpty() ? null : results.get(0), replayer));
      }
      return new Comparison(
          Comparison.FORMAT,
          plan.ruleset().id(),
          plan.ruleset().version(),
          sha256,
          plan.ruleset().sides().stream().map(Side::name).toList(),
          plan.varied(),
          plan.fixed(),
          plan.method(),
          results);
    } finally {
      pool.shutdownNow();
    }
  }

  private List<Played> playAll(Rules rules, ExecutorService pool) {
    var games = new Played[plan.method().games()];
    var next = new AtomicInteger();
    Callable<Boolean> work =
        () -> {
          try {
            var worker = new Worker(rules, plan.method(), watcher::checkpoint);
            for (int i = next.getAndIncrement(); i < games.length; i = next.getAndIncrement()) {
              watcher.checkpoint();
              games[i] = worker.play(i + 1);
              report();
            }
            return true;
          } finally {
            // Where one worker fails, the others take no further game.
            next.set(games.length);
          }
        };
    try {
      for (Future<Boolean> share : pool.invokeAll(Collections.nCopies(threads, work))) {
        share.get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
    return List.of(games);
  }

  private synchronized void report() {
    watcher.played(++played);
  }
}
