package org.tabularium.exchange;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.DateRange;
import org.tabularium.catalogue.Day;
import org.tabularium.catalogue.Diary;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.EvidenceOrigin;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.geography.Point;
import org.tabularium.text.Words;

/**
 * A record in the API.
 *
 * @param derivedTitle whether the title was made from the record, which came without one
 * @param notes the editor's, and then the values of {@code dataNotes}
 * @param editorial for each field that an editor supplied, that editor
 */
public record EvidenceJson(
    String id,
    int revision,
    boolean draft,
    @Nullable String withdrawn,
    String title,
    boolean derivedTitle,
    String heading,
    @Nullable String type,
    @Nullable When date,
    @Nullable Integer confidence,
    @Nullable String confidenceBy,
    List<String> uncertainty,
    @Nullable String rules,
    @Nullable String content,
    List<Evidence.Passage> transcription,
    List<Evidence.Parallel> parallel,
    List<Page> continuesOn,
    List<Page> continuesFrom,
    List<Diary.Passage> passages,
    List<Named> games,
    List<Named> places,
    @Nullable String location,
    @Nullable String coordinates,
    List<Point> points,
    List<Cited> sources,
    List<String> rulesets,
    Map<String, List<String>> social,
    @Nullable String creator,
    @Nullable String compiler,
    @Nullable String rights,
    List<Evidence.Field> fields,
    List<Evidence.Scan> scans,
    List<String> notes,
    Map<String, String> dataNotes,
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

  public record Cited(String id, String citation, @Nullable String pages, @Nullable String url) {}

  /** A page of the same diary. {@code id} is null where the archive lacks it. */
  public record Page(String day, @Nullable String id) {}

  public record Origin(String file, int line, String sha256, String format) {}

  public static EvidenceJson of(LinkedRecord record, Diary diary, List<EvidenceOrigin> origins) {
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
        evidence.draft != null,
        evidence.withdrawn,
        record.title(),
        evidence.title == null,
        record.heading(),
        evidence.type,
        evidence.date == null ? null : When.of(evidence.date),
        evidence.confidence,
        evidence.confidenceBy,
        evidence.uncertainty,
        evidence.rules,
        evidence.content,
        evidence.transcription,
        evidence.parallel,
        pages(evidence.diary == null ? List.of() : evidence.diary.on(), diary),
        pages(evidence.diary == null ? List.of() : evidence.diary.from(), diary),
        diary.passages(),
        record.games().stream().map(game -> new Named(game.slug, game.name)).toList(),
        record.places().stream().map(place -> new Named(place.slug, place.name)).toList(),
        evidence.location,
        evidence.coordinates,
        evidence.points,
        record.sources().stream()
            .map(
                cited ->
                    new Cited(
                        cited.source().id,
                        cited.source().citation,
                        cited.pages(),
                        cited.source().url))
            .toList(),
        record.rulesets().stream().map(RulesetLibrary.Listing::id).toList(),
        evidence.social,
        evidence.creator,
        evidence.compiler,
        evidence.rights,
        evidence.fields,
        evidence.scans,
        Stream.concat(evidence.notes.stream(), record.dataNotes().stream()).toList(),
        new TreeMap<>(evidence.dataNotes),
        editorial,
        origins.stream()
            .map(
                origin ->
                    new Origin(origin.fileName, origin.line, origin.fileSha256, origin.format))
            .toList());
  }

  private static List<Page> pages(List<String> days, Diary diary) {
    return days.stream().map(day -> new Page(day, diary.pageOf(day))).toList();
  }
}
