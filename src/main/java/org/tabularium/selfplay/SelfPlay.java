package org.tabularium.selfplay;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.tabularium.rules.Rules;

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

  public SelfPlay(Plan plan, int threads, Watcher watcher) {
    this.plan = plan;
    this.threads = threads;
    this.watcher = watcher;
  }

  /** {@code sha256} is the digest of the ruleset's file, by which the result is found again. */
  public Comparison run(String sha256) {
    try (var workers = new Workers(threads, watcher)) {
      List<Result> results = new ArrayList<>();
      for (Map<String, String> reading : plan.readings()) {
        Rules rules = plan.ruleset().variant(reading).rules();
        var tally = new Summary(rules, workers.playAll(rules, plan.method(), Worker::play));
        var replayer = new Worker(rules, plan.method(), watcher::checkpoint);
        results.add(
            tally.result(plan, reading, results.isEmpty() ? null : results.get(0), replayer));
      }
      return new Comparison(
          Comparison.FORMAT,
          plan.ruleset().id(),
          plan.ruleset().version(),
          sha256,
          plan.ruleset().defaults().rules().teamNames(),
          plan.varied(),
          plan.fixed(),
          plan.method(),
          results);
    }
  }
}
