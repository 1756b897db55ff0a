package org.tabularium.exchange;

import static java.util.stream.Collectors.joining;
import static org.tabularium.ingest.table.OwnColumns.BETWEEN_TEXTS;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.json.DateJson;
import org.tabularium.exchange.citing.Site;
import org.tabularium.ingest.table.OwnColumns;
import org.tabularium.search.index.Vocabularies;
import org.tabularium.text.Words;

/** Records as CSV that Excel opens as UTF-8, and that {@link OwnColumns} reads back. */
final class Spreadsheet {
  /** With the other columns, within what an import takes. */
  private static final int MOST_FIELDS = 1_900;

  private final Map<String, Function<LinkedRecord, @Nullable Object>> columns =
      new LinkedHashMap<>();

  Spreadsheet(List<String> fields, Vocabularies vocabularies, Site site) {
    columns.put("id", LinkedRecord::id);
    columns.put("revision", LinkedRecord::revision);
    columns.put("heading", LinkedRecord::heading);
    own("title", record -> record.title);
    own("type", record -> record.type);
    own("date", record -> record.date == null ? null : record.date.text());
    own("fromYear", record -> record.date == null ? null : DateJson.of(record.date).fromYear());
    own("toYear", record -> record.date == null ? null : DateJson.of(record.date).toYear());
    list(
        "games",
        "\n",
        record -> record.games().stream().map(game -> OwnColumns.named(game.name, game.slug)));
    list("gameTypes", "; ", record -> vocabularies.typesOf(record).stream().map(term -> term.name));
    list(
        "places",
        "\n",
        record -> record.places().stream().map(place -> OwnColumns.named(place.name, place.slug)));
    list(
        "regions", "; ", record -> vocabularies.placesOf(record).stream().map(place -> place.name));
    own("location", record -> record.location);
    own("coordinates", record -> record.coordinates);
    own("confidence", record -> record.confidence);
    own("confidenceBy", record -> record.confidenceBy);
    list("uncertainty", "\n", record -> record.evidence().uncertainty.stream());
    own("rules", record -> record.rules);
    own("content", record -> record.content);
    list(
        "transcription",
        BETWEEN_TEXTS,
        record -> record.evidence().transcription.stream().map(Evidence.Passage::text));
    list(
        "languages",
        "\n",
        record -> record.evidence().transcription.stream().map(Evidence.Passage::language));
    // Pages stand with their source, since Excel would take a lone "3-4" for a date.
    list(
        "sources",
        "\n",
        record ->
            record.sources().stream()
                .map(
                    cited ->
                        cited.source().citation
                            + (cited.pages() == null ? "" : " [pp. " + cited.pages() + "]")));
    list(
        "social",
        "\n",
        record ->
            record.evidence().socialContext().stream()
                .map(said -> said.name() + ": " + said.value()));
    list("notes", BETWEEN_TEXTS, record -> record.evidence().notes.stream());
    list(
        "noteAuthors",
        BETWEEN_TEXTS,
        record ->
            record.notes().stream()
                .filter(note -> !note.signature().isEmpty())
                .map(note -> note.text() + " [" + note.signature() + "]"));
    own("creator", record -> record.creator);
    own("compiler", record -> record.compiler);
    list("editors", "; ", record -> record.editors().stream());
    own("rights", record -> record.rights);
    columns.put(OwnColumns.LINK, site::link);
    list(
        "links",
        "\n",
        record ->
            record.evidence().links.stream()
                .map(
                    link ->
                        Words.squeeze(
                            Words.joined(
                                ": ", link.relation() + " " + link.evidence(), link.note()))));
    list("notKnown", "\n", record -> record.evidence().notKnown.stream());
    fields.stream()
        .limit(MOST_FIELDS)
        .forEach(
            name ->
                list(
                    OwnColumns.FIELD + name,
                    BETWEEN_TEXTS,
                    record ->
                        record.evidence().fields.stream()
                            .filter(field -> field.name().equals(name))
                            .map(Evidence.Field::value)));
  }

  String header() {
    return Csv.header(columns.keySet());
  }

  String row(LinkedRecord record) {
    return Csv.row(
        columns.values().stream().map(column -> Objects.toString(column.apply(record), "")));
  }

  private void own(String name, Function<Evidence, @Nullable Object> value) {
    columns.put(name, record -> value.apply(record.evidence()));
  }

  private void list(String name, String between, Function<LinkedRecord, Stream<String>> values) {
    columns.put(
        name,
        record ->
            values
                .apply(record)
                // A text's own line with only a bar must not part it.
                .map(text -> text.replaceAll("(?m)(?<=\\n)\\|$", "| "))
                .collect(joining(between)));
  }
}
