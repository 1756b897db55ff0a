package org.tabularium.selfplay;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.tabularium.rules.Rules;

/** Threads that share out the games of a run, and count them as they end. */
final class Workers implements AutoCloseable {
  private final int threads;
  private final SelfPlay.Watcher watcher;
  private final ExecutorService pool;
  private long played;

  Workers(int threads, SelfPlay.Watcher watcher) {
    this.threads = threads;
    this.watcher = watcher;
    this.pool = Executors.newFixedThreadPool(threads, task -> new Thread(task, "self-play"));
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  /** {@code game} plays the game of one number, from 1. */
  List<Played> playAll(Rules rules, Method method, BiFunction<Worker, Integer, Played> game) {
    var games = new Played[method.games()];
    var next = new AtomicInteger();
    Callable<Boolean> work =
        () -> {
          try {
            var worker = new Worker(rules, method, watcher::checkpoint);
            for (int i = next.getAndIncrement(); i < games.length; i = next.getAndIncrement()) {
              watcher.checkpoint();
              games[i] = game.apply(worker, i + 1);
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
