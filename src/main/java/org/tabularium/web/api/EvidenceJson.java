package org.tabularium.web.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.DateRange;
import org.tabularium.catalogue.Day;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.EvidenceOrigin;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.text.Words;

/**
 * A record in the API.
 *
 * @param editorial for each field that an editor supplied, that editor
 */
public record EvidenceJson(
    String id,
    int revision,
    String title,
    String heading,
    @Nullable String type,
    @Nullable When date,
    @Nullable Integer confidence,
    @Nullable String confidenceBy,
    List<String> uncertainty,
    @Nullable String rules,
    @Nullable String content,
    List<Evidence.Passage> transcription,
    @Nullable String continuesOn,
    List<Named> games,
    List<Named> places,
    @Nullable String location,
    List<Cited> sources,
    List<String> rulesets,
    Map<String, List<String>> social,
    @Nullable String creator,
    @Nullable String compiler,
    @Nullable String rights,
    List<Evidence.Field> fields,
    List<String> notes,
    Map<String, String> editorial,
    List<Origin> origins) {

  public record When(
      String text,
      @Nullable Integer fromYear,
      @Nullable Integer toYear,
      @Nullable String from,
      @Nullable String to,
      @Nullable String precision,
      boolean approximate) {
    static When of(DateRange date) {
      Optional<Day> from = Optional.ofNullable(date.from());
      Optional<Day> to = Optional.ofNullable(date.to());
      return new When(
          date.text(),
          from.map(Day::year).orElse(null),
          to.map(Day::year).orElse(null),
          from.map(Day::numeric).orElse(null),
          to.map(Day::numeric).orElse(null),
          date.precision() == null ? null : Words.key(date.precision()),
          date.approximate());
    }
  }

  public record Named(String slug, String name) {}

  public record Cited(String id, String citation, @Nullable String pages) {}

  public record Origin(String file, int line, String sha256, String format) {}

  static EvidenceJson of(LinkedRecord record, List<EvidenceOrigin> origins) {
    Evidence evidence = record.evidence();
    Map<String, String> editorial = new TreeMap<>();
    evidence.credits.forEach(
        (field, credit) -> {
          if (credit.editorial()) {
            editorial.put(field, credit.name());
          }
        });
    return new EvidenceJson(
        evidence.id,
        record.revision(),
        record.title(),
        record.heading(),
        evidence.type,
        evidence.date == null ? null : When.of(evidence.date),
        evidence.confidence,
        evidence.confidenceBy,
        evidence.uncertainty,
        evidence.rules,
        evidence.content,
        evidence.transcription,
        evidence.continuesOn,
        record.games().stream().map(game -> new Named(game.slug, game.name)).toList(),
        record.places().stream().map(place -> new Named(place.slug, place.name)).toList(),
        evidence.location,
        record.sources().stream()
            .map(cited -> new Cited(cited.source().id, cited.source().citation, cited.pages()))
            .toList(),
        record.rulesets().stream().map(RulesetLibrary.Listing::id).toList(),
        evidence.social,
        evidence.creator,
        evidence.compiler,
        evidence.rights,
        evidence.fields,
        Stream.concat(evidence.notes.stream(), record.dataNotes().stream()).toList(),
        editorial,
        origins.stream()
            .map(
                origin ->
                    new Origin(origin.fileName, origin.line, origin.fileSha256, origin.format))
            .toList());
  }
}
