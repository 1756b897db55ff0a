package org.tabularium.curation.forms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.Kind;
import org.tabularium.geography.Coordinates;
import org.tabularium.ingest.dates.DateOrder;
import org.tabularium.ingest.dates.Dates;
import org.tabularium.text.Identifiers;
import org.tabularium.text.LanguageTags;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A record's fields. */
public final class RecordLayout {
  public static final String SCANS = "Scans";

  private final Links links;

  public RecordLayout(Links links) {
    this.links = links;
  }

  public List<Section<Evidence>> sections() {
    return List.of(
        new Section<>(
            "What it is",
            List.of(
                Part.single(
                    Box.line("title", "Title"),
                    "Without one, a record is called by its game, type and date.",
                    record -> record.title,
                    (record, text) -> record.title = text),
                Part.single(
                    Box.picker("type", "Evidence type", "type"),
                    "Such as Artifact, Ethnography or Rules text.",
                    record -> record.type,
                    (record, text) -> record.type = text),
                Part.single(
                    new Box("date", "Date", Box.Control.DATE, Map.of(), null),
                    "As the source gives it: 12 February 1967, c. 1550–1070 BCE, early 19th"
                        + " century.",
                    record -> record.date == null ? null : record.date.text(),
                    (record, text) ->
                        record.date =
                            text == null ? null : Dates.read(text, DateOrder.UNKNOWN).range()),
                linked(
                    Kind.GAME,
                    "Games",
                    "What it is evidence of, if anything.",
                    record -> record.games,
                    (record, keys) -> record.games = keys),
                sources())),
        new Section<>(
            "What it says",
            List.of(
                Part.single(
                    Box.text("content", "Content"),
                    "Put the source's own words in quotation marks. Only those are shown as"
                        + " quotation.",
                    record -> record.content,
                    (record, text) -> record.content = text),
                transcription(),
                Part.single(
                    Box.text("rules", "Summary of the rules"),
                    "In modern words.",
                    record -> record.rules,
                    (record, text) -> record.rules = text))),
        new Section<>(
            "Where it is from",
            List.of(
                linked(
                    Kind.PLACE,
                    "Places",
                    "Where the game was played or found. Until you set these, they follow from the"
                        + " two fields below.",
                    record -> record.places,
                    (record, keys) -> record.places = keys),
                Part.single(
                    Box.line("location", "Location, as the source names it"),
                    "",
                    record -> record.location,
                    (record, text) -> record.location = text),
                Part.single(
                    Box.line("coordinates", "Coordinates"),
                    "Latitude and longitude of a find-spot, such as 25.51, 94.13.",
                    record -> record.coordinates,
                    RecordLayout::setCoordinates))),
        new Section<>(
            "What you make of it",
            List.of(
                confidence(),
                Part.list(
                    Box.picker("uncertainty", "Reasons for uncertainty", "uncertainty"),
                    "",
                    record -> record.uncertainty,
                    (record, all) -> record.uncertainty = all),
                Part.list(
                    Box.text("notes", "Notes"),
                    "Shown as editorial, under your name.",
                    record -> record.notes,
                    (record, all) -> record.notes = all),
                Part.single(
                    Box.line("heading", "Heading"),
                    "Shown in place of a title that is unhelpful.",
                    record -> record.heading,
                    (record, text) -> record.heading = text))),
        new Section<>(
            "More details",
            List.of(
                Part.single(
                    Box.line("creator", "Creator"),
                    "Who made the evidence itself.",
                    record -> record.creator,
                    (record, text) -> record.creator = text),
                Part.single(
                    Box.line("compiler", "Record compiled by"),
                    "",
                    record -> record.compiler,
                    (record, text) -> record.compiler = text),
                Part.single(
                    Box.line("rights", "Rights"),
                    "",
                    record -> record.rights,
                    (record, text) -> record.rights = text),
                social(),
                otherFields(),
                parallel(),
                Part.shown(
                    SCANS,
                    record ->
                        record.scans.stream()
                            .map(
                                scan ->
                                    Stream.of(
                                            scan.fileName(),
                                            scan.caption(),
                                            scan.rights(),
                                            "SHA-256 " + scan.sha256())
                                        .filter(Objects::nonNull)
                                        .collect(joining(" — ")))
                            .toList()))),
        new Section<>("Who may see it", List.of(status())));
  }

  private Part<Evidence> linked(
      Kind kind,
      String label,
      String hint,
      Function<Evidence, List<String>> read,
      BiConsumer<Evidence, List<String>> write) {
    return Part.list(
        Box.picker(kind.path, label, kind.path),
        hint,
        record -> read.apply(record).stream().map(key -> links.nameOf(kind, key)).toList(),
        (record, names) ->
            write.accept(
                record, names.stream().map(name -> links.keyOf(kind, name)).distinct().toList()));
  }

  private Part<Evidence> sources() {
    return new Part<>(
        "Sources",
        "",
        true,
        List.of(Box.picker("sources", "Source", Kind.SOURCE.path), Box.line("pages", "Pages")),
        record ->
            record.sources.stream()
                .map(
                    cited ->
                        List.of(
                            links.nameOf(Kind.SOURCE, cited.source()),
                            requireNonNullElse(cited.pages(), "")))
                .toList(),
        (record, rows) ->
            record.sources =
                rows.stream()
                    .map(
                        row ->
                            new Evidence.Citation(
                                links.keyOf(Kind.SOURCE, row.get(0)), blankAsNull(row.get(1))))
                    .toList());
  }

  private static Part<Evidence> transcription() {
    return new Part<>(
        "Transcription",
        "A passage for each language. Put your own words in square brackets.",
        true,
        List.of(Box.text("transcription", "Text"), Box.line("language", "Language")),
        record ->
            record.transcription.stream()
                .map(passage -> List.of(passage.text(), languageName(passage.language())))
                .toList(),
        (record, rows) ->
            record.transcription =
                rows.stream()
                    .filter(row -> !row.get(0).isEmpty())
                    .map(row -> new Evidence.Passage(languageTag(row.get(1)), row.get(0)))
                    .toList());
  }

  private static Part<Evidence> confidence() {
    return new Part<>(
        "Confidence",
        "From 0 to 100, that this is evidence of the game. Leave it empty where nobody has assessed"
            + " it.",
        false,
        List.of(Box.line("confidence", "Confidence"), Box.line("confidenceBy", "Assessed by")),
        record ->
            List.of(
                List.of(
                    Objects.toString(record.confidence, ""),
                    requireNonNullElse(record.confidenceBy, ""))),
        (record, rows) -> {
          String figure = rows.isEmpty() ? "" : rows.get(0).get(0);
          if (!figure.matches("100|\\d{0,2}")) {
            throw new Refusal(
                "Confidence is a whole number from 0 to 100, not " + Words.quoted(figure) + ".");
          }
          record.confidence = figure.isEmpty() ? null : Integer.valueOf(figure);
          record.confidenceBy = figure.isEmpty() ? null : blankAsNull(rows.get(0).get(1));
        });
  }

  private static Part<Evidence> social() {
    return new Part<>(
        "Social context",
        "Who played, and where: ages, genders, social status, spaces.",
        true,
        List.of(Box.line("socialKind", "Kind"), Box.line("socialValue", "Value")),
        record ->
            record.social.entrySet().stream()
                .flatMap(
                    kind -> kind.getValue().stream().map(value -> List.of(kind.getKey(), value)))
                .toList(),
        (record, rows) ->
            record.social =
                complete(rows)
                    .collect(
                        groupingBy(
                            row -> Identifiers.slugOrHash(row.get(0)),
                            mapping(row -> row.get(1), Collectors.toList()))));
  }

  private static Part<Evidence> otherFields() {
    return new Part<>(
        "Other fields",
        "",
        true,
        List.of(Box.line("fieldName", "Name"), Box.text("fieldValue", "Value")),
        record ->
            record.fields.stream().map(field -> List.of(field.name(), field.value())).toList(),
        (record, rows) ->
            record.fields =
                complete(rows).map(row -> new Evidence.Field(row.get(0), row.get(1))).toList());
  }

  private static Part<Evidence> parallel() {
    return new Part<>(
        "Lines that translate each other",
        "Lines of the transcription with the same label are set side by side.",
        true,
        List.of(
            Box.line("parallelLabel", "Label"),
            Box.line("parallelLanguage", "Language"),
            Box.line("parallelStart", "The line begins")),
        record ->
            record.parallel.stream()
                .flatMap(
                    lines ->
                        lines.starts().entrySet().stream()
                            .map(
                                start ->
                                    List.of(
                                        lines.label(),
                                        languageName(start.getKey()),
                                        start.getValue())))
                .toList(),
        (record, rows) -> {
          Map<String, Map<String, String>> byLabel = new LinkedHashMap<>();
          complete(rows)
              .forEach(
                  row ->
                      byLabel
                          .computeIfAbsent(row.get(0), unseen -> new TreeMap<>())
                          .put(languageTag(row.get(1)), row.get(2)));
          record.parallel =
              byLabel.entrySet().stream()
                  .map(lines -> new Evidence.Parallel(lines.getKey(), lines.getValue()))
                  .toList();
        });
  }

  private static Part<Evidence> status() {
    return new Part<>(
        "Status",
        "Only curators see a draft. A withdrawn record leaves a public page with the reason.",
        false,
        List.of(
            Box.choice(
                "status",
                "Status",
                "published",
                "Published",
                "draft",
                "Draft",
                "withdrawn",
                "Withdrawn"),
            Box.line("withdrawn", "If withdrawn, why")),
        record ->
            List.of(
                List.of(
                    record.draft != null
                        ? "draft"
                        : record.withdrawn != null ? "withdrawn" : "published",
                    requireNonNullElse(record.withdrawn, ""))),
        (record, rows) -> {
          List<String> row = rows.isEmpty() ? List.of("published") : rows.get(0);
          if (row.get(0).equals("withdrawn") && row.get(1).isEmpty()) {
            throw new Refusal("Say why it is withdrawn. Readers who follow a link will see that.");
          }
          if (!row.get(0).equals("withdrawn")
              && !rows.isEmpty()
              && !row.get(1).isEmpty()
              && !row.get(1).equals(record.withdrawn)) {
            throw new Refusal(
                "To withdraw it, choose Withdrawn. Otherwise leave the reason empty.");
          }
          record.draft = row.get(0).equals("draft") ? true : null;
          record.withdrawn = row.get(0).equals("withdrawn") ? row.get(1) : null;
        });
  }

  private static void setCoordinates(Evidence record, @Nullable String text) {
    if (text != null && Coordinates.read(text).isEmpty()) {
      throw new Refusal(Words.quoted(text) + " cannot be read as a latitude and a longitude.");
    }
    record.coordinates = text;
  }

  private static Stream<List<String>> complete(List<List<String>> rows) {
    if (rows.stream().anyMatch(row -> row.contains(""))) {
      throw new Refusal("Fill in every box of a row, or none.");
    }
    return rows.stream();
  }

  private static String languageName(String tag) {
    String name = new Evidence.Passage(tag, "").languageName();
    return tag.equals("und")
        ? ""
        : LanguageTags.of(name).filter(tag::equals).isPresent() ? name : tag;
  }

  private static String languageTag(String typed) {
    return LanguageTags.of(typed)
        .or(
            () ->
                Optional.of(typed.isEmpty() ? "und" : typed)
                    .filter(tag -> tag.matches("[a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,3}")))
        .orElseThrow(
            () ->
                new Refusal(
                    Words.quoted(typed)
                        + " is no language that is known here. Give its English name, or its ISO"
                        + " 639 code."));
  }

  private static @Nullable String blankAsNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
