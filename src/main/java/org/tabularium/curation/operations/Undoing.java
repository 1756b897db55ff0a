package org.tabularium.curation.operations;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.curation.edit.Conflict;
import org.tabularium.curation.edit.Replacing;
import org.tabularium.ingest.Progress;
import org.tabularium.ingest.places.Placer;
import org.tabularium.text.Words;

/** Undoes an operation, as an operation of its own. */
@ApplicationScoped
@Transactional
public class Undoing {
  @Inject Catalogue catalogue;
  @Inject Entries entries;
  @Inject RecordReversal records;
  @Inject Operations operations;
  @Inject Merging merging;
  @Inject Replacing replacing;

  @Inject WriteLock lock;

  /**
   * Returns the new operation. Later merges of the same entries rest on this one's result, so they
   * are taken back first, and made again afterwards.
   */
  public int undo(int id, String author, String why, Progress progress) {
    lock.takeForEdit(new Attribution(author, ""));
    Operation undone = operations.get(id);
    obstacleTo(undone)
        .ifPresent(
            obstacle -> {
              throw new Conflict(obstacle);
            });
    List<Operation> later = restingOn(undone);
    var attribution =
        new Attribution(
            author, Words.joined(": ", "Undid operation " + id, why.isEmpty() ? null : why));
    int undo = operations.begin(attribution, null);
    operations.markUndone(id, undo);
    List<String> remarks = new ArrayList<>();
    for (int i = later.size() - 1; i >= 0; i--) {
      takeBack(later.get(i), attribution, new ArrayList<>(), progress);
    }
    takeBack(undone, attribution, remarks, progress);
    if (undone.merge() != null) {
      remarks.addAll(0, undone.remarks());
    }
    operations.end(undo, remarks);
    for (Operation each : later) {
      operations.markRemade(
          each.id(),
          merging.merge(
              requireNonNull(each.merge()), new Attribution(author, madeAgain(each)), progress));
    }
    return undo;
  }

  /** Why it cannot be undone, if it cannot. */
  public Optional<String> obstacleTo(Operation operation) {
    return Optional.ofNullable(
        operation.undoneBy() != 0
            ? "This has been undone already."
            : operation.remadeAs() != 0
                ? "This merge was made again when an earlier one was undone. Undo that one instead."
                : operation.undoes() != 0 && operations.get(operation.undoes()).merge() != null
                    ? "This undid a merge. To have it back, merge the two again."
                    : null);
  }

  /** The merge that took an entry out of the catalogue. */
  public Optional<Operation> mergeOf(Kind kind, String key) {
    return kind == Kind.RECORD || !entries.get(kind.type(), key).merged()
        ? Optional.empty()
        : operations.standingMerges().stream()
            .filter(
                operation ->
                    operation.merge() != null
                        && operation.merge().kind().equals(kind.noun)
                        && operation.merge().duplicate().equals(key))
            .reduce((earlier, later) -> later);
  }

  private static String madeAgain(Operation merge) {
    String by = " (made again, after operation %d by %s)".formatted(merge.id(), merge.author());
    return merge.reason().contains(" (made again, after ") ? merge.reason() : merge.reason() + by;
  }

  private List<Operation> restingOn(Operation first) {
    List<Operation.Merge> involved = new ArrayList<>(Stream.ofNullable(first.merge()).toList());
    List<Operation> resting = new ArrayList<>();
    for (Operation later : operations.standingMerges()) {
      Operation.Merge merge = requireNonNull(later.merge());
      if (later.id() > first.id()
          && involved.stream().anyMatch(merge::sharesAnEntryWith)
          && entries.get(Kind.named(merge.kind()).type(), merge.duplicate()).merged()) {
        involved.add(merge);
        resting.add(later);
      }
    }
    return resting;
  }

  private void takeBack(
      Operation operation, Attribution attribution, List<String> remarks, Progress progress) {
    List<Operations.Touched> touched =
        operations.touchedBy(operation.id()).stream()
            .filter(each -> each.kind() != Kind.RECORD)
            .toList();
    Placer placedBefore =
        touched.stream().anyMatch(each -> each.kind() == Kind.PLACE) ? replacing.placer() : null;
    var reversal = new EntryReversal(catalogue, entries, remarks);
    reversal.putBack(touched);
    records.putBack(operation.id(), attribution, remarks, progress);
    reversal.hideFormerDrafts();
    if (placedBefore != null) {
      replacing.place(replacing.affected(placedBefore), attribution);
    }
  }
}
