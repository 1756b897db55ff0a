package org.tabularium.curation.operations;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.Progress;
import org.tabularium.text.Refusal;

/** An operation on its way from preview to done. */
public final class Proposal {
  /** Makes the operation in the caller's transaction, and returns its id. */
  public interface Work {
    int run(Progress progress);
  }

  /** What a run left: a report, or why there is none. */
  public record Result(Reports.@Nullable Report report, @Nullable Refusal refusal) {}

  public final String id = UUID.randomUUID().toString();

  /** Such as "Change 12 records". */
  public final String title;

  /** The address of the form that it came from, filled in. */
  public final String form;

  final String owner;
  final Work work;
  volatile boolean confirmed;
  volatile CompletableFuture<Result> run = new CompletableFuture<>();
  volatile double share;
  volatile int records;

  public Proposal(String title, String form, String owner, Work work) {
    this.title = title;
    this.form = form;
    this.owner = owner;
    this.work = work;
  }

  /** Whether the run is the real one, and not the preview. */
  public synchronized boolean confirmed() {
    return confirmed;
  }

  /** Null while it runs. */
  public synchronized @Nullable Result result() {
    return run.getNow(null);
  }

  public int percent() {
    return (int) (100 * share);
  }

  public int records() {
    return records;
  }
}
