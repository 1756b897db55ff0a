package org.tabularium.computer;

import java.time.Duration;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tabularium.selfplay.Plan;
import org.tabularium.text.Words;

/** A curator's run of self-play, from the request to its end. */
public final class SelfPlayJob {
  private enum Stage {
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
  private volatile long beganAt;
  private volatile @Nullable String run;
  private volatile @Nullable String trouble;

  SelfPlayJob(Plan plan, String owner) {
    this.plan = plan;
    this.owner = owner;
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

  /** "About 3 minutes left.", at the pace so far. Empty until a game has ended. */
  public String timeLeft() {
    long done = played;
    if (done == 0) {
      return "";
    }
    Duration left =
        Duration.ofNanos(System.nanoTime() - beganAt).dividedBy(done).multipliedBy(total() - done);
    if (left.toMinutes() < 1) {
      return "Under a minute left.";
    }
    return "About "
        + (left.toHours() < 2
            ? Words.count(left.toMinutes(), "minute")
            : Words.count(left.toHours(), "hour"))
        + " left.";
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
      beganAt = System.nanoTime();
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
