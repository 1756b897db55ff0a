package org.tabularium.ingest.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Citations;
import org.tabularium.catalogue.entry.Mentions;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.text.Batches;
import org.tabularium.text.Identifiers;

/** Ties citations to the catalogue's sources. It holds those of one batch at a time. */
final class SourceLinker {
  private static final int MOST_IN_QUERY = 5_000;

  private final Map<String, Source> byCitation = new HashMap<>();

  /** Stored only once a record that is saved links to them, so a refused value leaves no orphan. */
  private final Map<String, Source> unstored = new HashMap<>();

  private @Nullable List<Source> corrected;

  /**
   * Looks up all that a batch cites. Those of the {@code bibliography} are stored, cited or not.
   */
  void prepare(List<UnlinkedRecord.Cited> bibliography, List<? extends UnlinkedRecord> batch) {
    byCitation.clear();
    unstored.clear();
    List<UnlinkedRecord.Cited> cited =
        Stream.concat(
                bibliography.stream(),
                batch.stream().flatMap(incoming -> incoming.sources.stream()))
            .filter(source -> !source.citation().isBlank())
            .distinct()
            .toList();
    Map<String, String> fingerprints = new HashMap<>();
    cited.forEach(
        source -> fingerprints.computeIfAbsent(source.citation(), Citations::fingerprint));
    Map<String, Source> byFingerprint = new HashMap<>();
    if (corrected == null) {
      corrected = Source.list("array_length(formerFingerprints) > 0");
    }
    corrected.forEach(
        source -> source.formerFingerprints.forEach(former -> byFingerprint.put(former, source)));
    stored("fingerprint", fingerprints.values())
        .forEach(source -> byFingerprint.put(source.fingerprint, source));

    List<Source> unknown = new ArrayList<>();
    for (UnlinkedRecord.Cited citation : cited) {
      Source source =
          byFingerprint.computeIfAbsent(
              fingerprints.get(citation.citation()),
              unseen -> {
                Source parsed = Citations.parse(citation.citation());
                parsed.id =
                    citation.id() == null ? parsed.id : Identifiers.slugOrHash(citation.id());
                unknown.add(parsed);
                return parsed;
              });
      if (source.url == null
          && citation.url() != null
          && !source.edited.contains("url")
          && Citations.isWebAddress(citation.url())) {
        source.url = citation.url();
      }
      byCitation.put(citation.citation(), source);
    }
    giveFreeIds(unknown);
    bibliography.stream()
        .map(source -> byCitation.get(source.citation()))
        .filter(Objects::nonNull)
        .forEach(source -> store(source.id, false));
  }

  List<Evidence.Citation> link(UnlinkedRecord incoming) {
    Map<String, Evidence.Citation> links = new LinkedHashMap<>();
    List<Mentions.Mention> mentions =
        new Mentions(
                incoming.sources.stream()
                    .map(cited -> byCitation.get(cited.citation()))
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList())
            .in(incoming.evidence.text("content"));
    for (UnlinkedRecord.Cited cited : incoming.sources) {
      Source source = byCitation.get(cited.citation());
      if (source != null) {
        String pages = cited.pages() != null ? cited.pages() : Mentions.locators(source, mentions);
        String id = source.presentKey();
        links.putIfAbsent(id, new Evidence.Citation(id, pages));
      }
    }
    return List.copyOf(links.values());
  }

  void storeNew(List<Evidence.Citation> citations, boolean draft) {
    citations.forEach(citation -> store(citation.source(), draft));
  }

  private void store(String id, boolean draft) {
    Source source = unstored.remove(id);
    if (source != null) {
      source.draft = draft;
      source.persist();
    }
  }

  private void giveFreeIds(List<Source> unknown) {
    Set<String> taken = new HashSet<>();
    stored("id", unknown.stream().map(source -> source.id).toList())
        .forEach(source -> taken.add(source.id));
    for (Source source : unknown) {
      if (!taken.add(source.id)) {
        source.id = Identifiers.withHash(source.id, source.fingerprint);
      }
      unstored.put(source.id, source);
    }
  }

  private static List<Source> stored(String column, Collection<String> values) {
    return Batches.of(List.copyOf(values), MOST_IN_QUERY).stream()
        .flatMap(batch -> Source.<Source>list(column + " in ?1", batch).stream())
        .toList();
  }
}
