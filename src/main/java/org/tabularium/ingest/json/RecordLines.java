package org.tabularium.ingest.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.DateRange;
import org.tabularium.catalogue.Day;
import org.tabularium.catalogue.Evidence;
import org.tabularium.ingest.dates.DateOrder;
import org.tabularium.ingest.dates.Dates;
import org.tabularium.ingest.describe.Description;
import org.tabularium.ingest.read.Format;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Words;

/** Records as the API gives them, one to a line. */
public final class RecordLines implements Format {
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.-]{0,199}");

  /** Members that an archive works out for itself. */
  private static final Set<String> DERIVED =
      Set.of("rulesets", "origins", "points", "continuesOn", "continuesFrom", "passages", "scans");

  @Override
  public String name() {
    return "Tabularium JSON Lines";
  }

  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return JsonObjects.isJson(file)
        && Pattern.compile("\"(?:id|title|content)\"\\s*:").matcher(file.head()).find();
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    String collection = options.collectionFor(file);
    JsonObjects.read(
        file, sink, (record, object) -> fill(record, object, collection, options.dateOrder()));
  }

  public static void fill(Incoming record, JsonNode object, String collection, DateOrder order) {
    var members = new Members(object, record.line, "");
    record.echo = object.has("revision");
    record.evidence.id = id(members, collection, object);
    words(record.evidence, members);
    links(record, members);
    date(record.evidence, members, order);
    notes(record.evidence, members);
    record.evidence.draft = members.flag("draft") ? true : null;
    record.evidence.withdrawn = members.text("withdrawn");
    fields(record.evidence, members);
    if (record.evidence.toTree().size() == 1 && record.games.isEmpty()) {
      throw members.fault("id", "is all that the record has");
    }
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
    evidence.creator = members.text("creator");
    evidence.compiler = members.text("compiler");
    evidence.rights = members.text("rights");
    String confidence = members.text("confidence");
    evidence.confidence =
        confidence == null ? null : Description.confidence(confidence, members.line(), "");
    evidence.confidenceBy = members.text("confidenceBy");
    evidence.uncertainty = members.texts("uncertainty");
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

  private static void links(Incoming record, Members members) {
    for (Members game : members.objects("games", "name")) {
      String slug = game.text("slug");
      record.games.add(
          new Incoming.GameName(
              slug == null ? game.required("name") : requireNonNullElse(game.text("name"), slug),
              null,
              slug));
    }
    for (Members source : members.objects("sources", "citation")) {
      record.sources.add(
          new Incoming.Cited(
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

  /** The days are taken as given, since they may rest on more than the text: on a title, say. */
  private static void date(Evidence evidence, Members members, DateOrder order) {
    for (Members date : members.objects("date", "text")) {
      Day from = day(date, "from", 1, 1);
      Day to = day(date, "to", 12, 31);
      String text = date.text("text");
      if (from == null && to == null) {
        Optional.ofNullable(text).ifPresent(typed -> Dates.readInto(evidence, typed, order));
        continue;
      }
      if (from != null && to != null && from.compareTo(to) > 0) {
        throw date.fault("from", "is later than date.to");
      }
      if (text != null && !fits(Dates.read(text, order).range(), from, to)) {
        throw date.fault(
            "text",
            "disagrees with the days or years beside it; leave those out to have the text read");
      }
      String precision =
          requireNonNullElse(date.text("precision"), date.text("from") == null ? "year" : "day");
      var read =
          new DateRange(
              "",
              from,
              to,
              Stream.of(DateRange.Precision.values())
                  .filter(known -> Words.key(known).equals(precision))
                  .findFirst()
                  .orElseThrow(() -> date.fault("precision", "must be year, month or day")),
              date.flag("approximate"));
      evidence.date =
          new DateRange(
              requireNonNullElse(text, read.label()),
              from,
              to,
              read.precision(),
              read.approximate());
    }
  }

  private static boolean fits(DateRange typed, @Nullable Day from, @Nullable Day to) {
    return (typed.from() == null || to == null || typed.from().compareTo(to) <= 0)
        && (typed.to() == null || from == null || from.compareTo(typed.to()) <= 0);
  }

  /** From {@code from}, or else from {@code fromYear} with this month and day. */
  private static @Nullable Day day(Members date, String name, int month, int day) {
    String year = date.text(name + "Year");
    String text =
        Optional.ofNullable(date.text(name))
            .orElse(year == null ? null : year + "-" + month + "-" + day);
    if (text == null) {
      return null;
    }
    Matcher parts = Pattern.compile("(-?\\d{1,5})-(\\d\\d?)-(\\d\\d?)").matcher(text);
    Day read =
        Optional.of(parts)
            .filter(Matcher::matches)
            .flatMap(
                found ->
                    Day.of(
                        Integer.parseInt(found.group(1)),
                        Integer.parseInt(found.group(2)),
                        Integer.parseInt(found.group(3))))
            .orElseThrow(
                () ->
                    date.fault(
                        name, "must be a day such as 1911-12-31, not " + Words.quoted(text)));
    if (year != null && !year.equals(String.valueOf(read.year()))) {
      throw date.fault(name + "Year", "disagrees with date." + name);
    }
    return read;
  }

  private static void notes(Evidence evidence, Members members) {
    Map<String, String> dataNotes = members.object("dataNotes").allTexts();
    evidence.notes =
        members.texts("notes").stream().filter(note -> !dataNotes.containsValue(note)).toList();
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
