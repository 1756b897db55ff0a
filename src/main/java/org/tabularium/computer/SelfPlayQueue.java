package org.tabularium.computer;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import org.jboss.logging.Logger;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Plan;
import org.tabularium.selfplay.SelfPlay;
import org.tabularium.storage.Failures;
import org.tabularium.text.Busy;
import org.tabularium.text.Refusal;

/**
 * Plays curators' runs, one at a time. A run uses the {@link Opponent}'s half of the cores, and
 * only while no visitor needs them, so the other half is always the catalogue's.
 */
@Singleton
public class SelfPlayQueue {
  private static final Logger LOG = Logger.getLogger(SelfPlayQueue.class);
  private static final int MOST_ACTIVE = 10;
  private static final int MOST_REMEMBERED = 100;
  private static final Duration PAUSE = Duration.ofMillis(20);

  @Inject Comparisons comparisons;
  @Inject Opponent opponent;
  private final List<SelfPlayJob> jobs = new CopyOnWriteArrayList<>();
  private final ExecutorService queue =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "self-play-queue"));

  /**
   * Where the same run is under way already, as after a second press of the button, returns that.
   */
  public synchronized SelfPlayJob start(Plan plan, String owner) {
    for (SelfPlayJob earlier : active()) {
      if (earlier.plan.equals(plan)) {
        return earlier;
      }
    }
    if (active().size() >= MOST_ACTIVE) {
      throw new Busy(
          MOST_ACTIVE + " runs are playing or waiting. Cancel one, or wait until one ends.");
    }
    if (jobs.size() >= MOST_REMEMBERED) {
      jobs.stream().filter(old -> !old.isActive()).findFirst().ifPresent(jobs::remove);
    }
    String sha256 = comparisons.digest(plan.ruleset());
    var job = new SelfPlayJob(plan, owner);
    jobs.add(job);
    queue.execute(() -> play(job, sha256));
    return job;
  }

  /** In the order in which they play. */
  public List<SelfPlayJob> active() {
    return jobs.stream().filter(SelfPlayJob::isActive).toList();
  }

  public SelfPlayJob get(String id) {
    return jobs.stream()
        .filter(job -> job.id.equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "This run is no longer followed, perhaps because the server has restarted. If"
                        + " it finished, its results are with its reconstruction. If not, start it"
                        + " again."));
  }

  void stop(@Observes ShutdownEvent event) {
    jobs.forEach(SelfPlayJob::cancel);
    queue.shutdownNow();
  }

  private void play(SelfPlayJob job, String sha256) {
    try {
      if (job.begin()) {
        Comparison results = new SelfPlay(job.plan, Opponent.threads(), watcher(job)).run(sha256);
        job.finish(() -> comparisons.add(results, job.owner));
      }
    } catch (CancellationException cancelled) {
      job.cancel();
    } catch (Refusal refused) {
      job.fail(refused.reason());
    } catch (RuntimeException | Error e) {
      LOG.errorf(e, "Self-play of %s failed", job.plan.ruleset().id());
      job.fail(Failures.explain(e));
    }
  }

  private SelfPlay.Watcher watcher(SelfPlayJob job) {
    return new SelfPlay.Watcher() {
      @Override
      public void checkpoint() {
        while (job.isActive() && opponent.isThinking()) {
          LockSupport.parkNanos(PAUSE.toNanos());
        }
        if (!job.isActive()) {
          throw new CancellationException();
        }
      }

      @Override
      public void played(long games) {
        job.reached(games);
      }
    };
  }
}
