package org.tabularium.ingest.merge;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Citations;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceOrigin;
import org.tabularium.catalogue.evidence.EvidenceRevision;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.dates.DateOrder;
import org.tabularium.ingest.omeka.OmekaItems;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.storage.Sql;
import org.tabularium.text.Refusal;

/**
 * Takes private values out of records that are stored already: those that an earlier program let
 * in, and those that a source has made private since. The texts as received stay whole.
 */
@ApplicationScoped
@Transactional
public class Redaction {
  private static final String REASON = "Took out a value that its source marks private";

  @Inject Catalogue catalogue;
  @Inject EvidenceStore store;
  @Inject WriteLock lock;
  @Inject Sql sql;
  @Inject Entries entries;

  /** Reads again the Omeka items that were imported before private values were looked for. */
  public void catchUp() {
    if (sql.rows("select from evidence_origin where withheld is null limit 1").isEmpty()) {
      return;
    }
    lock.takeForImport();
    var items = new OmekaItems();
    eachUnchecked(origin -> items.survey(JsonObjects.parse(origin.text)));
    Map<String, Incoming> latest = new TreeMap<>();
    eachUnchecked(
        origin -> {
          var read = new Incoming(origin.line, origin.text);
          Optional.ofNullable(latest.get(origin.evidenceId))
              .ifPresent(earlier -> read.privateValues.addAll(earlier.privateValues));
          try {
            items.fill(read, JsonObjects.parse(origin.text), "", DateOrder.UNKNOWN, remark -> {});
          } catch (Refusal noLongerRead) {
            // Its private values are listed before anything is refused.
          }
          read.evidence.id = origin.evidenceId;
          if (!read.privateValues.isEmpty()) {
            latest.put(origin.evidenceId, read);
          }
        });
    var merger = new RecordMerger(catalogue, false);
    latest.values().forEach(read -> apply(read, merger, Attribution.PACKAGED));
    store.withholdOrigins(List.copyOf(latest.keySet()));
    EvidenceOrigin.update("withheld = false where withheld is null");
  }

  /**
   * Returns whether the record's present state changed. Later changes are attributed to {@code
   * importing}.
   */
  public boolean apply(Incoming incoming, RecordMerger merger, Attribution importing) {
    List<EvidenceRevision> revisions = EvidenceRevision.of(incoming.evidence.id);
    PrivateValues leaked = leakedInto(revisions, incoming);
    if (leaked.texts().isEmpty()) {
      return false;
    }
    EvidenceRevision latest = revisions.get(0);
    Evidence before = latest.evidence();
    for (EvidenceRevision revision : revisions) {
      Evidence shown = leaked.removeFrom(revision.evidence());
      if (!FieldValues.differences(revision.evidence(), shown).isEmpty()) {
        merger.derive(shown);
        revision.redact(shown);
      }
    }
    Evidence after = latest.evidence();
    boolean changed = !FieldValues.differences(before, after).isEmpty();
    if (changed) {
      store.save(
          List.of(new EvidenceStore.Change(after, latest.revision + 1, REASON)),
          importing.author());
    }
    lock.attribute(new Attribution(importing.author(), REASON));
    hideUnlessLinked(leaked.texts());
    lock.attribute(importing);
    return changed;
  }

  /**
   * What the source also says in public is no secret. Nor is what only a curator typed: a private
   * "Good" should not cut a hole in their note.
   */
  private PrivateValues leakedInto(List<EvidenceRevision> revisions, Incoming incoming) {
    List<String> texts = new ArrayList<>(incoming.privateValues);
    List<JsonNode> imported = new ArrayList<>();
    for (EvidenceRevision revision : revisions) {
      Evidence past = revision.evidence();
      FieldValues.of(past)
          .forEach(
              (name, value) -> {
                if (past.editorOf(name) == null && !name.equals("places")) {
                  imported.add(value);
                }
              });
      if (past.games.size() + past.sources.size() > 0) {
        texts.addAll(keysNamed(incoming, catalogue.anyRecord(past.id, revision.revision)));
      }
    }
    return new PrivateValues(texts)
        .among(FieldValues.of(incoming.evidence).values(), false)
        .among(imported, true);
  }

  /** Of the games and sources with these keys, those that no other file or editor has described. */
  private void hideUnlessLinked(List<String> keys) {
    Stream.concat(
            Game.<Game>list("slug in ?1 and describedBy is null and dlpId is null", keys).stream(),
            Source.<Source>list("id in ?1", keys).stream())
        .filter(entry -> !entries.isInPublicUse(entry))
        .forEach(entry -> entry.draft = true);
  }

  /** A record holds a game or a source by its key, and not by the name that the file gave. */
  private static List<String> keysNamed(Incoming incoming, LinkedRecord past) {
    Set<String> hidden =
        incoming.privateValues.stream()
            .flatMap(text -> Stream.concat(Stream.of(text), Stream.of(text.split("[;|\\n]", -1))))
            .map(Citations::fingerprint)
            .collect(toCollection(HashSet::new));
    incoming.games.forEach(game -> hidden.remove(Citations.fingerprint(game.name())));
    incoming.sources.forEach(cited -> hidden.remove(Citations.fingerprint(cited.citation())));
    return Stream.concat(
            past.games().stream()
                .filter(
                    game ->
                        game.names().stream()
                            .map(Citations::fingerprint)
                            .anyMatch(hidden::contains))
                .map(game -> game.slug),
            past.sources().stream()
                .map(LinkedRecord.Cited::source)
                .filter(source -> hidden.contains(source.fingerprint))
                .map(source -> source.id))
        .toList();
  }

  private static void eachUnchecked(Consumer<EvidenceOrigin> action) {
    try (Stream<EvidenceOrigin> origins = EvidenceOrigin.stream("withheld is null order by id")) {
      origins.forEach(
          origin -> {
            action.accept(origin);
            EvidenceOrigin.getEntityManager().detach(origin);
          });
    }
  }
}
