package org.tabularium.curation.edit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.evidence.RecordLink;
import org.tabularium.catalogue.evidence.Span;
import org.tabularium.catalogue.quote.QuotingClauses;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.forms.Links;
import org.tabularium.curation.forms.RecordLayout;
import org.tabularium.curation.forms.Section;
import org.tabularium.ingest.merge.CuratorMerge;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Saves a curator's changes to records, from a form or from the API. */
final class RecordEditor implements Editor<Evidence> {
  /** No vowel, so that no id spells a word. */
  private static final String ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz";

  private static final int ID_LENGTH = 8;

  final CuratorMerge merge;
  private final Catalogue catalogue;
  private final EvidenceStore store;
  private final QuotingClauses quoting;
  private final Links links;
  private @Nullable Evidence seen;

  RecordEditor(Catalogue catalogue, EvidenceStore store, RulesetLibrary rulesets, Links links) {
    this.catalogue = catalogue;
    this.store = store;
    this.links = links;
    this.quoting = new QuotingClauses(rulesets);
    this.merge = new CuratorMerge(catalogue);
  }

  @Override
  public List<Section<Evidence>> layout() {
    return new RecordLayout(links).sections();
  }

  @Override
  public Evidence blank() {
    return new Evidence();
  }

  @Override
  public Evidence at(String id, int revision) {
    return catalogue.anyRecord(id, revision).evidence();
  }

  @Override
  public Evidence shownToAll(Evidence record) {
    // A scan may have been removed for what it shows.
    record.scans = List.of();
    catalogue.hideUnpublishedLinks(List.of(record));
    return record;
  }

  @Override
  public String nameOf(String id, int revision) {
    return catalogue.anyRecord(id, revision).heading();
  }

  @Override
  public Evidence restored(Evidence past, Evidence current) {
    past.draft = current.draft;
    past.withdrawn = current.withdrawn;
    past.scans = current.scans;
    if (!past.credits.containsKey("places")) {
      // Nobody chose those places, so they are to follow from the location again.
      past.places = current.places;
      current.credits = new TreeMap<>(current.credits);
      current.credits.remove("places");
    }
    return past;
  }

  @Override
  public void openedAt(Evidence seen) {
    this.seen = seen;
  }

  @Override
  public List<String> warnings(Evidence before, Evidence after) {
    return quoting.warningsOf(before, after);
  }

  @Override
  public String save(Evidence before, int revision, Evidence after, Attribution attribution) {
    if (Stream.of(after.title, after.heading, after.content, after.rules).allMatch(Objects::isNull)
        && after.transcription.isEmpty()
        && after.games.isEmpty()
        && (revision == 0 || before.title != null)) {
      throw new FieldError("title", "A record needs a title, a game or some text.");
    }
    after.spans = after.spans.stream().map(span -> signed(span, before, attribution)).toList();
    if (!after.spans.equals(before.spans) || !Objects.equals(after.content, before.content)) {
      requireSpans(after);
    }
    requireLinks(before, after);
    if (after.confidence != null
        && !after.confidence.equals(before.confidence)
        && Objects.equals(after.confidenceBy, before.confidenceBy)
        && (seen == null || Objects.equals(after.confidenceBy, seen.confidenceBy))) {
      after.confidenceBy = attribution.author();
    }
    if (revision == 0) {
      // Random, so that records of two archives never merge.
      after.id =
          new SecureRandom()
              .ints(ID_LENGTH, 0, ID_LETTERS.length())
              .mapToObj(i -> ID_LETTERS.substring(i, i + 1))
              .collect(joining("", "Record.", ""));
      after.compiler = requireNonNullElse(after.compiler, attribution.author());
    }
    catalogue.redirects().applyTo(after);
    Tree<Place> places = catalogue.places();
    after.places =
        after.places.stream()
            .map(place -> places.find(place).isPresent() ? place : links.keyOf(Kind.PLACE, place))
            .distinct()
            .toList();
    merge
        .credited(before, after, attribution.author())
        .ifPresent(
            record ->
                store.save(
                    List.of(new EvidenceStore.Change(record, revision + 1, attribution.reason())),
                    attribution.author()));
    return after.id;
  }

  /** A mark that was there already, or that a restore brings back, keeps its author. */
  private static Span signed(Span span, Evidence before, Attribution attribution) {
    return span.by() != null
        ? span
        : before.spans.stream()
            .filter(held -> held.signed(null).equals(span))
            .findFirst()
            .orElse(span.signed(attribution.author()));
  }

  /** A link that was there already may name a record that is still to be imported. */
  private void requireLinks(Evidence before, Evidence after) {
    for (RecordLink link :
        after.links.stream().filter(each -> !before.links.contains(each)).toList()) {
      EvidenceStore.Current other = store.find(List.of(link.evidence())).get(link.evidence());
      if (other == null || link.evidence().equals(before.id)) {
        throw new FieldError(
            "linkRelation",
            other == null
                ? "The archive has no record " + Words.quoted(link.evidence()) + "."
                : "A record cannot link to itself.");
      }
      if (link.relation().equals(RecordLink.REPEATS)
          && other.evidence().links.stream()
              .anyMatch(
                  back ->
                      back.relation().equals(RecordLink.REPEATS)
                          && back.evidence().equals(before.id))) {
        throw new FieldError(
            "linkRelation",
            link.evidence() + " is said to repeat this record, so this cannot repeat it too.");
      }
    }
  }

  private static void requireSpans(Evidence record) {
    try {
      record.spans.forEach(span -> span.findIn(record.text("content")));
    } catch (Refusal notThere) {
      throw new FieldError("spanVoice", notThere.reason());
    }
  }
}
