package org.tabularium.curation.forms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.Kind;
import org.tabularium.ingest.dates.DateOrder;
import org.tabularium.ingest.dates.Dates;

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
                Part.line(
                    "title",
                    "Title",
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
                RecordParts.transcription(),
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
                Part.line(
                    "location",
                    "Location, as the source names it",
                    "",
                    record -> record.location,
                    (record, text) -> record.location = text),
                Part.line(
                    "coordinates",
                    "Coordinates",
                    "Latitude and longitude of a find-spot, such as 25.51, 94.13.",
                    record -> record.coordinates,
                    RecordParts::setCoordinates))),
        new Section<>(
            "What you make of it",
            List.of(
                RecordParts.confidence(),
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
                Part.line(
                    "heading",
                    "Heading",
                    "Shown in place of a title that is unhelpful.",
                    record -> record.heading,
                    (record, text) -> record.heading = text))),
        new Section<>(
            "More details",
            List.of(
                Part.line(
                    "creator",
                    "Creator",
                    "Who made the evidence itself.",
                    record -> record.creator,
                    (record, text) -> record.creator = text),
                Part.line(
                    "compiler",
                    "Record compiled by",
                    "",
                    record -> record.compiler,
                    (record, text) -> record.compiler = text),
                Part.line(
                    "rights",
                    "Rights",
                    "",
                    record -> record.rights,
                    (record, text) -> record.rights = text),
                RecordParts.social(),
                RecordParts.otherFields(),
                RecordParts.parallel(),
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
        new Section<>("Who may see it", List.of(RecordParts.status())));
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
        record -> links.namesOf(kind, read.apply(record)),
        (record, names) -> write.accept(record, links.keysOf(kind, names)));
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
                                links.keyOf(Kind.SOURCE, row.get(0)),
                                RecordParts.blankAsNull(row.get(1))))
                    .toList());
  }
}
