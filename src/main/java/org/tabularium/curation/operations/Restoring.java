package org.tabularium.curation.operations;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.curation.edit.Conflict;
import org.tabularium.curation.edit.Editing;
import org.tabularium.ingest.Progress;
import org.tabularium.text.Refusal;

/** Restores a revision, and says what merges have made of it since. */
@ApplicationScoped
@Transactional
public class Restoring {
  @Inject Catalogue catalogue;
  @Inject Editing editing;
  @Inject History history;
  @Inject Undoing undoing;
  @Inject WriteLock lock;

  /** A merged entry comes back by the undoing of its merge. */
  public Editing.Outcome restore(
      Kind kind, String key, int revision, int seen, boolean agreed, Attribution attribution) {
    lock.takeForEdit(attribution);
    Conflict.unlessLatest(seen, history.of(kind, key));
    Optional<Operation> merge = undoing.mergeOf(kind, key);
    if (merge.isPresent()) {
      int undo =
          undoing.undo(
              merge.get().id(), attribution.author(), attribution.reason(), Progress.UNHEARD);
      editing.restore(
          kind, key, revision, history.of(kind, key).get(0).number(), agreed, attribution);
      return new Editing.Outcome(
          key, true, "Undid its merge, and restored revision " + revision + ".", undo);
    }
    Editing.Outcome outcome = editing.restore(kind, key, revision, seen, agreed, attribution);
    List<Operation> inTheWay = mergesInTheWay(kind, key, revision);
    String merged =
        inTheWay.stream()
            .map(Operation::merge)
            .filter(Objects::nonNull)
            .map(
                each ->
                    " It linked to the %s %s, which has been merged into %s, and only undoing that merge brings the link back."
                        .formatted(each.kind(), each.duplicate(), each.survivor()))
            .collect(Collectors.joining());
    if (!outcome.changed()) {
      throw new Refusal(
          "Nothing was restored: all that can be restored of revision "
              + revision
              + " is here already."
              + merged);
    }
    return inTheWay.isEmpty()
        ? outcome
        : new Editing.Outcome(key, true, outcome.news() + merged, inTheWay.get(0).id());
  }

  /**
   * Those that keep a revision from coming back as it was: the entry's own, or of a record's links.
   */
  public List<Operation> mergesInTheWay(Kind kind, String key, int revision) {
    if (kind != Kind.RECORD) {
      return undoing.mergeOf(kind, key).stream().toList();
    }
    Evidence past = catalogue.anyRecord(key, revision).evidence();
    return Stream.of(
            Map.entry(Kind.GAME, past.games),
            Map.entry(Kind.SOURCE, past.sourceIds()),
            Map.entry(Kind.PLACE, past.places))
        .flatMap(
            links ->
                links.getValue().stream()
                    .flatMap(link -> undoing.mergeOf(links.getKey(), link).stream()))
        .toList();
  }
}
