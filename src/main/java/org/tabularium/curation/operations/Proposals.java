package org.tabularium.curation.operations;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.storage.Failures;
import org.tabularium.text.Refusal;

/**
 * Runs operations one at a time, behind the requests that asked for them. A preview is the
 * operation itself, rolled back.
 */
@Singleton
public class Proposals {
  private static final Logger LOG = Logger.getLogger(Proposals.class);
  private static final int MOST_HELD = 200;

  /** Most are done by then, and need no page of progress. */
  private static final Duration AWAITED = Duration.ofSeconds(3);

  @Inject Reports reports;
  @Inject SearchIndex index;

  private final Cache<String, Proposal> held =
      Caffeine.newBuilder().maximumSize(MOST_HELD).expireAfterWrite(Duration.ofDays(1)).build();
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "operations"));

  public void preview(Proposal proposal) {
    held.put(proposal.id, proposal);
    start(proposal, false);
    await(proposal);
  }

  /** A second press of the button does nothing, unless the first failed. */
  public void confirm(Proposal proposal) {
    held.put(proposal.id, proposal);
    synchronized (proposal) {
      Proposal.Result last = proposal.result();
      if (!proposal.confirmed || (last != null && last.report() == null)) {
        start(proposal, true);
      }
    }
    await(proposal);
  }

  public Proposal get(String id, String owner) {
    return Optional.ofNullable(held.getIfPresent(id))
        .filter(proposal -> proposal.owner.equals(owner))
        .orElseThrow(
            () ->
                new Refusal(
                    "This preview is no longer held: it is over a day old, or the server has"
                        + " restarted. If you confirmed it, it is among the operations at"
                        + " /curate/operations."));
  }

  void stop(@Observes ShutdownEvent event) {
    worker.shutdownNow();
  }

  private void start(Proposal proposal, boolean real) {
    proposal.share = 0;
    proposal.records = 0;
    proposal.confirmed = real;
    proposal.run =
        CompletableFuture.supplyAsync(() -> run(proposal, real), worker)
            .exceptionally(
                failure -> {
                  LOG.errorf(failure, "An operation failed: %s", proposal.title);
                  return new Proposal.Result(null, new Refusal(Failures.explain(failure)));
                });
  }

  private static void await(Proposal proposal) {
    proposal.run.copy().completeOnTimeout(null, AWAITED.toMillis(), TimeUnit.MILLISECONDS).join();
  }

  private Proposal.Result run(Proposal proposal, boolean real) {
    try {
      Reports.Report report = transact(proposal, real);
      if (real) {
        index.awaitChanges();
      }
      return new Proposal.Result(report, null);
    } catch (Refusal refused) {
      return new Proposal.Result(null, refused);
    }
  }

  @Transactional
  Reports.Report transact(Proposal proposal, boolean real) {
    int operation =
        proposal.work.run(
            (share, records) -> {
              proposal.share = share;
              proposal.records = records;
            });
    Reports.Report report = reports.of(operation, 1);
    if (QuarkusTransaction.isRollbackOnly()) {
      throw new IllegalStateException(
          "The operation was rolled back, so its report would be false");
    }
    if (!real) {
      QuarkusTransaction.setRollbackOnly();
    }
    return report;
  }
}
