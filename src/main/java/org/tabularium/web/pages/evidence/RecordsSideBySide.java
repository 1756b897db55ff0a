package org.tabularium.web.pages.evidence;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.language.Splitter;
import org.tabularium.language.Word;
import org.tabularium.rules.shapes.Blocks;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;
import org.tabularium.web.pages.board.Reconstruction;

/** A few records in columns, with what differs between them. */
public record RecordsSideBySide(List<Column> columns) {
  /** One record. {@code board} is that of its first reconstruction, if it has one. */
  public record Column(LinkedRecord record, @Nullable Reconstruction board) {
    public RecordText text() {
      return new RecordText(record.evidence(), List.of(), null);
    }
  }

  /** A fact of every record, as text. */
  public record Row(String label, List<String> cells) {
    public boolean differs() {
      return cells.stream().distinct().count() > 1;
    }
  }

  /** Words of a summary. They are {@code apart} where some other record's summary lacks them. */
  public record Run(String text, boolean apart) {}

  public List<Row> facts() {
    return List.of(
        row(
            "Game",
            record -> record.games().stream().map(game -> game.name).collect(joining(", "))),
        row("Evidence type", record -> record.evidence().type),
        row(
            "Date",
            record -> record.evidence().date == null ? null : record.evidence().date.label()),
        row(
            "Place",
            record ->
                record.places().isEmpty()
                    ? record.evidence().location
                    : record.places().stream().map(place -> place.name).collect(joining(", "))),
        row(
            "Source",
            record ->
                record.sources().stream()
                    .map(cited -> Words.joined(", ", cited.source().shortName(), cited.place()))
                    .collect(joining("\n"))),
        row(
            "Confidence",
            record ->
                Words.joined(
                    "\n",
                    record.evidence().confidence == null
                        ? "Not assessed"
                        : record.evidence().confidence + " of 100",
                    record.evidence().uncertainty.isEmpty()
                        ? null
                        : "Doubts: " + String.join("; ", record.evidence().uncertainty))));
  }

  public boolean wordsDiffer() {
    return row(
            "",
            record ->
                Words.squeeze(
                    record.evidence().text("content") + record.evidence().text("transcription")))
        .differs();
  }

  public boolean summariesDiffer() {
    return row("", record -> Words.squeeze(record.evidence().text("rules"))).differs();
  }

  public boolean boardsDiffer() {
    return columns.stream()
            .map(
                column ->
                    column.board == null
                        ? ""
                        : Blocks.of(column.board.ruleset().defaults().rules().board()))
            .distinct()
            .count()
        > 1;
  }

  public List<Run> summaryOf(Column column) {
    String text = column.record.evidence().text("rules");
    List<Set<String>> others =
        columns.stream()
            .map(other -> other.record.evidence().text("rules"))
            .filter(other -> !other.isEmpty())
            .map(
                other -> Splitter.split(other).stream().map(Word::form).collect(Collectors.toSet()))
            .toList();
    List<Run> runs = new ArrayList<>();
    int at = 0;
    for (Word word : Splitter.split(text)) {
      if (!word.compound()
          && word.start() >= at
          && !others.stream().allMatch(words -> words.contains(word.form()))) {
        String between = text.substring(at, word.start());
        runs.add(new Run(between, at > 0 && between.isBlank()));
        runs.add(new Run(text.substring(word.start(), word.end()), true));
        at = word.end();
      }
    }
    runs.add(new Run(text.substring(at), false));
    return runs;
  }

  public String lastingLink() {
    return new Parameters(
            Map.of(
                "evidence",
                columns.stream()
                    .map(column -> column.record.id() + ":" + column.record.revision())
                    .toList()))
        .link("/compare");
  }

  private Row row(String label, Function<LinkedRecord, @Nullable String> value) {
    return new Row(
        label,
        columns.stream()
            .map(column -> requireNonNullElse(value.apply(column.record), ""))
            .toList());
  }
}
