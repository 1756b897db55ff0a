package org.tabularium.web;

import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tabularium.selfplay.Plan;

/** A curator's run of self-play, from the request to its end. */
public final class SelfPlayJob {
  /** How far a job has come. */
  public enum Stage {
    WAITING,
    PLAYING,
    DONE,
    CANCELLED,
    FAILED
  }

  public final String id = UUID.randomUUID().toString();
  public final Plan plan;
  public final String owner;
  private volatile Stage stage = Stage.WAITING;
  private volatile long played;
  private volatile @Nullable String run;
  private volatile @Nullable String trouble;

  SelfPlayJob(Plan plan, String owner) {
    this.plan = plan;
    this.owner = owner;
  }

  public Stage stage() {
    return stage;
  }

  public boolean isActive() {
    return stage == Stage.WAITING || stage == Stage.PLAYING;
  }

  public int played() {
    return (int) played;
  }

  public int total() {
    return (int) plan.totalGames();
  }

  /** The id of the stored results, once it is done. */
  public @Nullable String run() {
    return run;
  }

  public @Nullable String trouble() {
    return trouble;
  }

  /** Does nothing to a job that has ended. */
  public synchronized void cancel() {
    if (isActive()) {
      stage = Stage.CANCELLED;
    }
  }

  /** False where it was cancelled while it waited. */
  synchronized boolean begin() {
    if (stage == Stage.WAITING) {
      stage = Stage.PLAYING;
    }
    return stage == Stage.PLAYING;
  }

  void reached(long games) {
    played = games;
  }

  /**
   * Stores the results unless it was cancelled. A cancellation waits, so it cannot fall between.
   */
  synchronized void finish(Supplier<String> store) {
    if (isActive()) {
      run = store.get();
      stage = Stage.DONE;
    }
  }

  synchronized void fail(String reason) {
    trouble = reason;
    stage = Stage.FAILED;
  }
}
