package org.tabularium.web;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;

/** Lets a few requests work at once, and the next few wait in order without a thread. */
public final class Lane {
  /** Half the processors, so that the rest are free for other requests. */
  public static final int MOST_WORKING =
      Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

  /** A class of thirty fits. */
  public static final int MOST_WAITING = 40;

  private final Deque<CompletableFuture<Runnable>> waiting = new ArrayDeque<>();
  private int working;

  /** Completes when it is the caller's turn, with what ends the turn. That may be run twice. */
  public synchronized CompletionStage<Runnable> enter() {
    if (working < MOST_WORKING) {
      working++;
      return CompletableFuture.completedStage(turn());
    }
    if (waiting.size() >= MOST_WAITING) {
      throw new Crowded();
    }
    var next = new CompletableFuture<Runnable>();
    waiting.add(next);
    return next.minimalCompletionStage();
  }

  private Runnable turn() {
    var over = new AtomicBoolean();
    return () -> {
      if (!over.getAndSet(true)) {
        leave().ifPresent(next -> next.complete(turn()));
      }
    };
  }

  private synchronized Optional<CompletableFuture<Runnable>> leave() {
    working -= waiting.isEmpty() ? 1 : 0;
    return Optional.ofNullable(waiting.poll());
  }
}
