package org.tabularium.curation.forms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Gap;
import org.tabularium.catalogue.evidence.RecordLink;
import org.tabularium.catalogue.evidence.Span;
import org.tabularium.geography.Coordinates;
import org.tabularium.language.LanguageTags;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The fields of a record that take checking or converting. */
final class RecordFields {
  private RecordFields() {}

  static FormField<Evidence> spans() {
    return new FormField<>(
        "Whose words",
        "Where the content's quotation marks mislead. Give a passage's first and last words, or"
            + " leave a box empty for the beginning or the end. The text is not changed.",
        true,
        List.of(
            Control.choice(
                "spanVoice",
                "The words are",
                "",
                "",
                "source",
                "The source's",
                "compiler",
                "The compiler's",
                "unsure",
                "Of unsure author"),
            Control.line("spanFrom", "From"),
            Control.line("spanTo", "To")),
        record ->
            record.spans.stream()
                .map(span -> List.of(span.voice(), span.from(), span.to()))
                .toList(),
        (record, rows) ->
            record.spans =
                rows.stream()
                    .map(row -> new Span(row.get(0), row.get(1), row.get(2), null))
                    .toList());
  }

  static FormField<Evidence> transcription() {
    return new FormField<>(
        "Transcription",
        "A passage for each language. Put your own words in square brackets.",
        true,
        List.of(Control.text("transcription", "Text"), Control.line("language", "Language")),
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

  static FormField<Evidence> confidence() {
    return new FormField<>(
        "Confidence",
        "From 0 to 100, that this is evidence of the game. Leave it empty where nobody has assessed"
            + " it.",
        false,
        List.of(
            Control.line("confidence", "Confidence"), Control.line("confidenceBy", "Assessed by")),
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

  static FormField<Evidence> links() {
    return new FormField<>(
        "Links to other records",
        "A record that repeats another, or is of the same object, is no independent witness."
            + " Readers see no link to a draft.",
        true,
        List.of(
            Control.choice(
                "linkRelation",
                "This record",
                "",
                "",
                RecordLink.REPEATS,
                "Repeats",
                RecordLink.CORRECTS,
                "Corrects",
                RecordLink.SAME_OBJECT,
                "Is the same object as"),
            Control.picker("linkEvidence", "The other's id", "records"),
            Control.line("linkNote", "Note")),
        record ->
            record.links.stream()
                .map(
                    link ->
                        List.of(
                            link.relation(), link.evidence(), requireNonNullElse(link.note(), "")))
                .toList(),
        (record, rows) ->
            record.links =
                rows.stream()
                    .map(
                        row -> {
                          if (row.get(0).isEmpty()) {
                            throw new Refusal(
                                "Choose how this record stands to "
                                    + Words.quoted(row.get(1))
                                    + ".");
                          }
                          return new RecordLink(row.get(0), row.get(1), blankAsNull(row.get(2)));
                        })
                    .distinct()
                    .toList());
  }

  static FormField<Evidence> notKnown() {
    return FormField.list(
        Control.choice(
            "notKnown",
            "Not known",
            Stream.concat(
                    Stream.of("", ""),
                    Stream.of(Gap.values()).flatMap(gap -> Stream.of(gap.key(), gap.label)))
                .toArray(String[]::new)),
        "What you have looked for, and cannot find. It leaves the open problems, until the record"
            + " gains it.",
        record -> record.notKnown,
        (record, all) -> record.notKnown = all);
  }

  static FormField<Evidence> social() {
    return new FormField<>(
        "Social context",
        "Who played, and where: ages, genders, social status, spaces.",
        true,
        List.of(Control.line("socialKind", "Kind"), Control.line("socialValue", "Value")),
        record -> rowsOf(record.socialContext()),
        (record, rows) ->
            record.social =
                complete(rows)
                    .collect(
                        groupingBy(
                            row -> Identifiers.slugOrHash(row.get(0)),
                            mapping(row -> row.get(1), Collectors.toList()))));
  }

  static FormField<Evidence> otherFields() {
    return new FormField<>(
        "Other fields",
        "",
        true,
        List.of(Control.line("fieldName", "Name"), Control.text("fieldValue", "Value")),
        record -> rowsOf(record.fields),
        (record, rows) ->
            record.fields =
                complete(rows).map(row -> new Evidence.Field(row.get(0), row.get(1))).toList());
  }

  static FormField<Evidence> parallel() {
    return new FormField<>(
        "Lines that translate each other",
        "Lines of the transcription with the same label are set side by side.",
        true,
        List.of(
            Control.line("parallelLabel", "Label"),
            Control.line("parallelLanguage", "Language"),
            Control.line("parallelStart", "The line begins")),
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

  static FormField<Evidence> status() {
    return new FormField<>(
        "Status",
        "Only curators see a draft. A withdrawn record leaves a public page with the reason.",
        false,
        List.of(
            Control.choice(
                "status",
                "Status",
                "published",
                "Published",
                "draft",
                "Draft",
                "withdrawn",
                "Withdrawn"),
            Control.line("withdrawn", "If withdrawn, why")),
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

  static void setCoordinates(Evidence record, @Nullable String text) {
    if (text != null && Coordinates.read(text).isEmpty()) {
      throw new Refusal(Words.quoted(text) + " cannot be read as a latitude and a longitude.");
    }
    record.coordinates = text;
  }

  private static List<List<String>> rowsOf(List<Evidence.Field> fields) {
    return fields.stream().map(field -> List.of(field.name(), field.value())).toList();
  }

  private static Stream<List<String>> complete(List<List<String>> rows) {
    if (rows.stream().anyMatch(row -> row.contains(""))) {
      throw new Refusal("Fill in every box of a row, or none.");
    }
    return rows.stream();
  }

  private static String languageName(String tag) {
    String name = LanguageTags.nameOf(tag);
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

  static @Nullable String blankAsNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
