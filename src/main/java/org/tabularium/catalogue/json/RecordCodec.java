package org.tabularium.catalogue.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.diary.Diary;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceOrigin;
import org.tabularium.catalogue.evidence.Gap;
import org.tabularium.catalogue.evidence.Note;
import org.tabularium.catalogue.evidence.RecordLink;
import org.tabularium.catalogue.evidence.Span;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.dates.DateOrder;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Words;

/** Writes a record's document and reads it back, for the API, exports and imports alike. */
public final class RecordCodec {
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.-]{0,199}");

  /** Members that an archive works out for itself. */
  private static final Set<String> DERIVED =
      Set.of("rulesets", "origins", "points", "continuesOn", "continuesFrom", "passages", "scans");

  private RecordCodec() {}

  public static EvidenceJson write(LinkedRecord record, Catalogue catalogue) {
    return write(record, catalogue.diaryOf(record.evidence()), catalogue.origins(record.id()));
  }

  public static EvidenceJson write(LinkedRecord record, Diary diary, List<EvidenceOrigin> origins) {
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
        evidence.date == null ? null : DateJson.of(evidence.date),
        evidence.confidence,
        evidence.confidenceBy,
        evidence.uncertainty,
        evidence.notKnown,
        evidence.rules,
        evidence.content,
        evidence.spans,
        evidence.transcription,
        evidence.parallel,
        pages(evidence.diary == null ? List.of() : evidence.diary.on(), diary),
        pages(evidence.diary == null ? List.of() : evidence.diary.from(), diary),
        diary.passages(),
        record.games().stream().map(game -> new EvidenceJson.Named(game.slug, game.name)).toList(),
        record.places().stream()
            .map(place -> new EvidenceJson.Named(place.slug, place.name))
            .toList(),
        evidence.location,
        evidence.coordinates,
        evidence.points,
        record.sources().stream()
            .map(
                cited ->
                    new EvidenceJson.Cited(
                        cited.source().id,
                        cited.source().citation,
                        cited.pages(),
                        cited.source().url))
            .toList(),
        evidence.links,
        record.rulesets().stream().map(RulesetLibrary.Listing::id).toList(),
        evidence.social,
        evidence.creator,
        evidence.compiler,
        evidence.rights,
        evidence.fields,
        evidence.scans,
        Stream.concat(evidence.notes.stream(), record.dataNotes().stream()).toList(),
        record.notes(),
        new TreeMap<>(evidence.dataNotes),
        editorial,
        origins.stream()
            .map(
                origin ->
                    new EvidenceJson.Origin(
                        origin.fileName, origin.line, origin.fileSha256, origin.format))
            .toList());
  }

  /**
   * Refuses a member that makes no sense, by name. {@code collection} begins an id that is not one
   * of ours.
   */
  public static void read(
      JsonNode document, String collection, DateOrder order, UnlinkedRecord record) {
    var members = new Members(document, "");
    Evidence evidence = record.evidence;
    evidence.id = id(members, collection, document);
    words(evidence, members);
    links(record, members);
    // Other programs have "links" of their own, which are kept as a field.
    JsonNode links = document.path("links");
    if (links.isArray()
        && (links.isEmpty()
            || links
                .valueStream()
                .anyMatch(link -> link.has("relation") || link.has("evidence")))) {
      evidence.links =
          members.objects("links", "evidence").stream()
              .map(
                  link ->
                      new RecordLink(
                          link.required("relation"), link.required("evidence"), link.text("note")))
              .distinct()
              .toList();
    }
    members.objects("date", "text").forEach(date -> DateJson.read(date, order, evidence));
    notes(evidence, members);
    evidence.draft = members.flag("draft") ? true : null;
    evidence.withdrawn = members.text("withdrawn");
    fields(evidence, members);
    if (evidence.toTree().size() == 1 && record.games.isEmpty()) {
      throw members.fault("id", "is all that the record has");
    }
  }

  private static List<EvidenceJson.Page> pages(List<String> days, Diary diary) {
    return days.stream().map(day -> new EvidenceJson.Page(day, diary.pageOf(day))).toList();
  }

  /** An id of ours has a dot in it. Any other is an identifier within the collection. */
  private static String id(Members members, String collection, JsonNode object) {
    String id = members.text("id");
    if (id == null) {
      return collection
          + "."
          + Identifiers.withHash(Words.slug(object.path("title").asText()), object.toString());
    }
    if (id.contains(".") && !ID.matcher(id).matches()) {
      throw members.fault(
          "id",
          "may have only ASCII letters, digits, dots, hyphens and underscores, not "
              + Words.quoted(id));
    }
    return id.contains(".") ? id : collection + "." + Identifiers.slugOrHash(id);
  }

  private static void words(Evidence evidence, Members members) {
    String title = members.text("title");
    String heading = members.text("heading");
    // The API repeats the title as the heading, so in its documents a difference means an edited
    // title.
    boolean ownHeading =
        members.text("revision") == null || members.object("editorial").text("heading") != null;
    boolean unedited = ownHeading || Objects.equals(heading, title);
    evidence.title = members.flag("derivedTitle") && unedited ? null : title;
    evidence.heading = ownHeading && !Objects.equals(heading, title) ? heading : null;
    evidence.type = members.text("type");
    evidence.rules = members.text("rules");
    evidence.content = members.text("content");
    evidence.spans =
        members.objects("spans", "voice").stream()
            .map(
                span ->
                    new Span(
                        span.required("voice"),
                        requireNonNullElse(span.text("from"), ""),
                        requireNonNullElse(span.text("to"), ""),
                        span.text("by")))
            .toList();
    evidence.creator = members.text("creator");
    evidence.compiler = members.text("compiler");
    evidence.rights = members.text("rights");
    String confidence = members.text("confidence");
    evidence.confidence = confidence == null ? null : Evidence.confidenceOf(confidence, "");
    evidence.confidenceBy = members.text("confidenceBy");
    evidence.uncertainty = members.texts("uncertainty");
    evidence.notKnown = members.texts("notKnown").stream().map(key -> Gap.of(key).key()).toList();
    evidence.transcription =
        members.objects("transcription", "text").stream()
            .map(
                passage ->
                    new Evidence.Passage(
                        Locale.forLanguageTag(requireNonNullElse(passage.text("language"), "und"))
                            .toLanguageTag(),
                        passage.required("text")))
            .toList();
    evidence.parallel =
        members.objects("parallel", "label").stream()
            .map(
                row ->
                    new Evidence.Parallel(row.required("label"), row.object("starts").allTexts()))
            .filter(row -> !row.starts().isEmpty())
            .toList();
    Members social = members.object("social");
    evidence.social = new TreeMap<>();
    social
        .unread()
        .forEach(name -> evidence.social.put(Identifiers.slugOrHash(name), social.texts(name)));
    evidence.social.values().removeIf(List::isEmpty);
  }

  private static void links(UnlinkedRecord record, Members members) {
    for (Members game : members.objects("games", "name")) {
      String slug = game.text("slug");
      record.games.add(
          new UnlinkedRecord.GameName(
              slug == null ? game.required("name") : requireNonNullElse(game.text("name"), slug),
              null,
              slug));
    }
    for (Members source : members.objects("sources", "citation")) {
      record.sources.add(
          new UnlinkedRecord.Cited(
              Words.squeeze(source.required("citation")),
              source.text("pages"),
              source.text("url"),
              source.text("id")));
    }
    record.evidence.places =
        members.objects("places", "name").stream()
            .map(
                place ->
                    Optional.ofNullable(place.text("slug")).orElseGet(() -> place.required("name")))
            .toList();
    record.evidence.location = members.text("location");
    record.evidence.coordinates = members.text("coordinates");
  }

  private static void notes(Evidence evidence, Members members) {
    Map<String, String> dataNotes = members.object("dataNotes").allTexts();
    evidence.notes =
        members.texts("notes").stream().filter(note -> !dataNotes.containsValue(note)).toList();
    evidence.signedNotes =
        members.objects("noteAuthors", "text").stream()
            .map(
                note ->
                    new Note(
                        note.required("text"),
                        note.text("author"),
                        note.text("date"),
                        note.texts("editedBy")))
            .filter(note -> evidence.notes.contains(note.text()))
            .toList();
    evidence.dataNotes = new TreeMap<>(evidence.dataNotes);
    evidence.dataNotes.putAll(dataNotes);
    evidence.credits = new TreeMap<>();
    members
        .object("editorial")
        .allTexts()
        .forEach((field, editor) -> evidence.credits.put(field, Evidence.Credit.editor(editor)));
  }

  /** Members that this version does not know are kept like a table's unmapped columns. */
  private static void fields(Evidence evidence, Members members) {
    List<Evidence.Field> fields = new ArrayList<>();
    members
        .objects("fields", "value")
        .forEach(
            field ->
                fields.add(new Evidence.Field(field.required("name"), field.required("value"))));
    for (String name : members.unread()) {
      if (!DERIVED.contains(name)) {
        members.asText(name).ifPresent(value -> fields.add(new Evidence.Field(name, value)));
      }
    }
    evidence.fields = fields;
  }
}
