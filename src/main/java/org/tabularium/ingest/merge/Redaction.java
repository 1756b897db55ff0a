package org.tabularium.ingest.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
import org.tabularium.ingest.omeka.OmekaJson;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.storage.Sql;
import org.tabularium.text.Identifiers;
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
    if (!sql.rows("select from evidence_origin where withheld is null limit 1").isEmpty()) {
      lock.takeForImport();
      recheck(privateTitles(), Attribution.PACKAGED);
    }
  }

  /** The addresses of the stored Omeka items whose titles are private. */
  public Set<String> privateTitles() {
    Set<String> addresses = new HashSet<>();
    eachOmekaItem(origin -> new OmekaItems(addresses).survey(JsonObjects.parse(origin.text)));
    return addresses;
  }

  /** Reads every stored Omeka item again, since any may link to one of these. */
  public void recheck(Set<String> privateTitles, Attribution by) {
    var items = new OmekaItems(privateTitles);
    Map<String, List<Incoming>> guarded = new TreeMap<>();
    eachOmekaItem(
        origin -> {
          var read = new Incoming(origin.line, origin.text);
          String collection = origin.evidenceId.split("\\.", 2)[0];
          try {
            items.fill(
                read, JsonObjects.parse(origin.text), collection, DateOrder.UNKNOWN, remark -> {});
          } catch (Refusal noLongerRead) {
            // Its private values are listed before anything is refused.
          }
          // What a later export says in public is private no more.
          guarded
              .getOrDefault(origin.evidenceId, new ArrayList<>())
              .removeIf(
                  earlier ->
                      !new PrivateValues(earlier.privateValues)
                          .among(FieldValues.of(read.evidence).values(), true)
                          .texts()
                          .isEmpty());
          if (read.withPrivateValues != null) {
            guarded.computeIfAbsent(origin.evidenceId, unseen -> new ArrayList<>()).add(read);
          }
        });
    var merger = new RecordMerger(catalogue, false);
    guarded.forEach((id, reads) -> reads.forEach(read -> apply(id, read, merger, by)));
    store.withholdOrigins(List.copyOf(guarded.keySet()));
    EvidenceOrigin.update("withheld = false where withheld is null");
  }

  /**
   * Returns whether the record's present state changed. Later changes are attributed to {@code
   * importing}.
   */
  public boolean apply(String id, Incoming incoming, RecordMerger merger, Attribution importing) {
    List<EvidenceRevision> revisions = EvidenceRevision.of(id);
    Evidence whole = requireNonNull(incoming.withPrivateValues);
    Set<String> affected = FieldValues.differences(whole, incoming.evidence);
    affected.remove("draft");
    PrivateValues leaked = leakedInto(revisions, incoming, affected);
    Evidence before = revisions.get(0).evidence();
    boolean redacted = false;
    for (EvidenceRevision revision : revisions) {
      Evidence past = revision.evidence();
      Evidence shown =
          leaked.removeFrom(past, FieldValues.exchanging(past, affected, whole, incoming.evidence));
      if (!FieldValues.differences(past, shown).isEmpty()) {
        // An id cannot be changed, so one that was made of a private value is hidden with its
        // record.
        if (!id.equals(incoming.evidence.id) && (id.equals(whole.id) || spellsTitle(past, shown))) {
          shown.draft = true;
        }
        merger.derive(shown);
        revision.redact(shown);
        redacted = true;
      }
    }
    if (!redacted) {
      return false;
    }
    store.withholdOrigins(List.of(id));
    EvidenceRevision latest = revisions.get(0);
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

  private static boolean spellsTitle(Evidence past, Evidence shown) {
    return past.title != null
        && shown.title == null
        && past.id.endsWith("." + Identifiers.slugOrHash(past.title));
  }

  /**
   * What the source also says in public is no secret. Nor is what stands in another field, or what
   * only a curator typed: a private "Good" should not cut a hole in "Good Friday".
   */
  private PrivateValues leakedInto(
      List<EvidenceRevision> revisions, Incoming incoming, Set<String> affected) {
    List<String> texts = new ArrayList<>();
    List<JsonNode> imported = new ArrayList<>();
    for (EvidenceRevision revision : revisions) {
      Evidence past = revision.evidence();
      FieldValues.of(past)
          .forEach(
              (name, value) -> {
                if (affected.contains(name) && past.editorOf(name) == null) {
                  imported.add(value);
                }
              });
      if (past.games.size() + past.sources.size() > 0) {
        texts.addAll(keysNamed(incoming, catalogue.anyRecord(past.id, revision.revision)));
      }
    }
    texts.addAll(new PrivateValues(incoming.privateValues).among(imported, true).texts());
    return new PrivateValues(texts).among(FieldValues.of(incoming.evidence).values(), false);
  }

  /** Of the games and sources with these keys, those that no other file or editor has described. */
  public void hideUnlessLinked(List<String> keys) {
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

  private static void eachOmekaItem(Consumer<EvidenceOrigin> action) {
    try (Stream<EvidenceOrigin> origins =
        EvidenceOrigin.stream("format = ?1 order by id", OmekaJson.LABEL)) {
      origins.forEach(
          origin -> {
            action.accept(origin);
            EvidenceOrigin.getEntityManager().detach(origin);
          });
    }
  }
}
