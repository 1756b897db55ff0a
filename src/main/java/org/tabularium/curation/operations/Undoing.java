package org.tabularium.curation.operations;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.evidence.Redirects;
import org.tabularium.catalogue.quote.QuotingClauses;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.edit.Conflict;
import org.tabularium.curation.edit.Replacing;
import org.tabularium.ingest.Progress;
import org.tabularium.ingest.merge.CuratorMerge;
import org.tabularium.ingest.places.Placer;
import org.tabularium.text.Words;

/** Undoes an operation, as an operation of its own. */
@ApplicationScoped
@Transactional
public class Undoing {
  @Inject Catalogue catalogue;
  @Inject Entries entries;
  @Inject EvidenceStore store;
  @Inject Operations operations;
  @Inject Merging merging;
  @Inject Replacing replacing;
  @Inject RulesetLibrary rulesets;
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
    Map<Boolean, List<Operations.Touched>> touched =
        operations.touchedBy(operation.id()).stream()
            .collect(Collectors.partitioningBy(each -> each.kind() == Kind.RECORD));
    List<Operations.Touched> touchedEntries = touched.getOrDefault(false, List.of());
    Placer placedBefore =
        touchedEntries.stream().anyMatch(each -> each.kind() == Kind.PLACE)
            ? replacing.placer()
            : null;
    var reversal = new EntryReversal(catalogue, entries, remarks);
    reversal.putBack(touchedEntries);
    putBackRecords(touched.getOrDefault(true, List.of()), attribution, remarks, progress);
    reversal.hideFormerDrafts();
    if (placedBefore != null) {
      replacing.place(replacing.affected(placedBefore), attribution);
    }
  }

  private void putBackRecords(
      List<Operations.Touched> touched,
      Attribution attribution,
      List<String> remarks,
      Progress progress) {
    Map<String, Operations.Touched> byId =
        touched.stream().collect(Collectors.toMap(Operations.Touched::key, each -> each));
    Redirects redirects = catalogue.redirects();
    var following = new CuratorMerge(catalogue);
    var quoting = new QuotingClauses(rulesets);
    store.revise(
        touched.stream().map(Operations.Touched::key).toList(),
        attribution,
        done -> progress.reached((double) done / touched.size(), done),
        batch -> {
          Map<String, Evidence> before =
              store.at(revisions(batch, byId, Operations.Touched::before));
          Map<String, Evidence> after = store.at(revisions(batch, byId, Operations.Touched::after));
          return now -> {
            var reversal =
                new Reversal(
                    redirects.applyTo(requireNonNull(before.get(now.id))).toTree(),
                    redirects.applyTo(requireNonNull(after.get(now.id))).toTree(),
                    now.toTree());
            Evidence result = Evidence.fromTree(reversal.result);
            reversal.kept.forEach(
                member -> remarks.add(EntryReversal.kept("record", now.id, member)));
            if (now.published() && !result.published()) {
              remarks.addAll(quoting.warningsOf(now, result));
            }
            // Places that follow from the location do so as it is now.
            return result.places.equals(now.places) ? result : following.derived(result);
          };
        });
  }

  private static Map<String, Integer> revisions(
      List<String> ids,
      Map<String, Operations.Touched> byId,
      Function<Operations.Touched, Integer> side) {
    return ids.stream()
        .collect(Collectors.toMap(id -> id, id -> side.apply(requireNonNull(byId.get(id)))));
  }
}
