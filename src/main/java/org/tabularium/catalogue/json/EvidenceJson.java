package org.tabularium.catalogue.json;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.diary.Diary;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Note;
import org.tabularium.catalogue.evidence.RecordLink;
import org.tabularium.catalogue.evidence.Span;
import org.tabularium.geography.Point;

/**
 * A record in the API.
 *
 * @param derivedTitle whether the title was made from the record, which came without one
 * @param notes the editor's, and then the values of {@code dataNotes}
 * @param noteAuthors each of the editor's notes, with who wrote it and when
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
    @Nullable DateJson date,
    @Nullable Integer confidence,
    @Nullable String confidenceBy,
    List<String> uncertainty,
    List<String> notKnown,
    @Nullable String rules,
    @Nullable String content,
    List<Span> spans,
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
    List<RecordLink> links,
    List<String> rulesets,
    Map<String, List<String>> social,
    @Nullable String creator,
    @Nullable String compiler,
    @Nullable String rights,
    List<Evidence.Field> fields,
    List<Evidence.Scan> scans,
    List<String> notes,
    List<Note> noteAuthors,
    Map<String, String> dataNotes,
    Map<String, String> editorial,
    List<Origin> origins) {
  public record Named(String slug, String name) {}

  public record Cited(String id, String citation, @Nullable String pages, @Nullable String url) {}

  /** A page of the same diary. {@code id} is null where the archive lacks it. */
  public record Page(String day, @Nullable String id) {}

  public record Origin(String file, int line, String sha256, String format) {}
}
