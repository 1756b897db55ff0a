package org.tabularium.curation.forms;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.Dates;
import org.tabularium.text.Words;

/** A record's fields. */
public record RecordLayout(Links links) {
  private static final String SCANS = "Scans";

  public List<Section<Evidence>> sections() {
    return List.of(
        new Section<>("What it is", identity()),
        new Section<>("What it says", words()),
        new Section<>("Where it is from", whereabouts()),
        new Section<>("What you make of it", assessment()),
        new Section<>("More details", details()),
        new Section<>("Who may see it", List.of(status())));
  }

  private List<FormField<Evidence>> identity() {
    return List.of(
        FormField.line(
            "title",
            "Title",
            "Without one, a record is called by its game, type and date.",
            record -> record.title,
            (record, text) -> record.title = text),
        FormField.single(
            Control.picker("type", "Evidence type", "type"),
            "Such as Artifact, Ethnography or Rules text.",
            record -> record.type,
            (record, text) -> record.type = text),
        FormField.single(
            new Control("date", "Date", Control.Type.DATE, Map.of(), null),
            "As the source gives it: 12 February 1967, c. 1550–1070 BCE, early 19th" + " century.",
            record -> record.date == null ? null : record.date.text(),
            (record, text) ->
                record.date = text == null ? null : Dates.read(text, DateOrder.UNKNOWN).range()),
        linked(
            Kind.GAME,
            "Games",
            "What it is evidence of, if anything.",
            record -> record.games,
            (record, keys) -> record.games = keys),
        sources());
  }

  private static List<FormField<Evidence>> words() {
    return List.of(
        FormField.single(
            Control.text("content", "Content"),
            "Put the source's own words in quotation marks. Only those are shown as"
                + " quotation.",
            record -> record.content,
            (record, text) -> record.content = text),
        RecordFields.spans(),
        RecordFields.transcription(),
        FormField.single(
            Control.text("rules", "Summary of the rules"),
            "In modern words.",
            record -> record.rules,
            (record, text) -> record.rules = text));
  }

  private List<FormField<Evidence>> whereabouts() {
    return List.of(
        linked(
            Kind.PLACE,
            "Places",
            "Where the game was played or found. Until you set these, they follow from the"
                + " two fields below.",
            record -> record.places,
            (record, keys) -> record.places = keys),
        FormField.line(
            "location",
            "Location, as the source names it",
            "",
            record -> record.location,
            (record, text) -> record.location = text),
        FormField.line(
            "coordinates",
            "Coordinates",
            "Latitude and longitude of a find-spot, such as 25.51, 94.13.",
            record -> record.coordinates,
            RecordFields::setCoordinates));
  }

  private static List<FormField<Evidence>> assessment() {
    return List.of(
        RecordFields.confidence(),
        FormField.list(
            Control.picker("uncertainty", "Reasons for uncertainty", "uncertainty"),
            "",
            record -> record.uncertainty,
            (record, all) -> record.uncertainty = all),
        RecordFields.links(),
        RecordFields.notKnown(),
        FormField.list(
            Control.text("notes", "Notes"),
            "One that you add is shown under your name. One that you correct keeps its author, and"
                + " names you too.",
            record -> record.notes,
            (record, all) -> record.notes = all),
        FormField.line(
            "heading",
            "Heading",
            "Shown in place of a title that is unhelpful.",
            record -> record.heading,
            (record, text) -> record.heading = text));
  }

  private static List<FormField<Evidence>> details() {
    return List.of(
        FormField.line(
            "creator",
            "Creator",
            "Who made the evidence itself.",
            record -> record.creator,
            (record, text) -> record.creator = text),
        FormField.line(
            "compiler",
            "Record compiled by",
            "",
            record -> record.compiler,
            (record, text) -> record.compiler = text),
        FormField.line(
            "rights",
            "Rights",
            "",
            record -> record.rights,
            (record, text) -> record.rights = text),
        RecordFields.social(),
        RecordFields.otherFields(),
        RecordFields.parallel(),
        FormField.shown(
            SCANS, record -> record.scans.stream().map(RecordLayout::described).toList()));
  }

  private FormField<Evidence> linked(
      Kind kind,
      String label,
      String hint,
      Function<Evidence, List<String>> read,
      BiConsumer<Evidence, List<String>> write) {
    return FormField.list(
        Control.picker(kind.path, label, kind.path),
        hint,
        record -> links.namesOf(kind, read.apply(record)),
        (record, names) -> write.accept(record, links.keysOf(kind, names)));
  }

  private FormField<Evidence> sources() {
    return new FormField<>(
        "Sources",
        "",
        true,
        List.of(
            Control.picker("sources", "Source", Kind.SOURCE.path), Control.line("pages", "Pages")),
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
                                RecordFields.blankAsNull(row.get(1))))
                    .toList());
  }

  public static FormField<Evidence> status() {
    return RecordFields.status();
  }

  /** The rows of the page of scans. One that is not sent stays as it is. */
  public static FormField<Evidence> scans() {
    return new FormField<>(
        SCANS,
        "",
        true,
        List.of(
            new Control("sha256", "Scan", Control.Type.KEY, Map.of(), null),
            Control.line("caption", "Caption"),
            Control.line("rights", "Rights")),
        record ->
            record.scans.stream()
                .map(
                    scan ->
                        List.of(
                            scan.sha256(),
                            requireNonNullElse(scan.caption(), ""),
                            requireNonNullElse(scan.rights(), "")))
                .toList(),
        (record, rows) ->
            record.scans =
                record.scans.stream()
                    .map(
                        scan ->
                            rows.stream()
                                .filter(row -> row.get(0).equals(scan.sha256()))
                                .findFirst()
                                .map(
                                    row ->
                                        new Evidence.Scan(
                                            scan.sha256(),
                                            scan.fileName(),
                                            scan.mediaType(),
                                            scan.size(),
                                            scan.width(),
                                            scan.height(),
                                            RecordFields.blankAsNull(row.get(1)),
                                            RecordFields.blankAsNull(row.get(2))))
                                .orElse(scan))
                    .toList());
  }

  private static String described(Evidence.Scan scan) {
    return Words.joined(
        " — ", scan.fileName(), scan.caption(), scan.rights(), "SHA-256 " + scan.sha256());
  }
}
