package org.tabularium.search.index;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Term;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateRange;
import org.tabularium.search.query.SearchField;
import org.tabularium.search.words.Analysis;

/**
 * One searchable text of a record.
 *
 * @param label what a snippet calls it
 * @param language a BCP 47 tag, or "und" where it is to be guessed
 */
public record Text(SearchField field, String label, String language, String words) {
  private static final String SEPARATOR = "\u001F";

  /** All of a record's, in the order of their fields. */
  public static List<Text> of(LinkedRecord record, Vocabularies vocabularies) {
    Evidence evidence = record.evidence();
    List<Text> texts = new ArrayList<>();
    Stream.ofNullable(evidence.content)
        .forEach(words -> texts.add(new Text(SearchField.CONTENT, "Content", "und", words)));
    evidence.transcription.forEach(
        passage ->
            texts.add(
                new Text(
                    SearchField.TRANSCRIPTION,
                    "Transcription",
                    passage.language(),
                    passage.text())));
    add(texts, SearchField.RULES, "Summary", Stream.of(evidence.rules));
    add(texts, SearchField.TITLE, "Title", Stream.of(evidence.heading, evidence.title));
    add(
        texts,
        SearchField.GAME,
        "Game",
        record.games().stream().flatMap(game -> game.names().stream()));
    add(
        texts,
        SearchField.PLACE,
        "Place",
        Stream.concat(Stream.of(evidence.location), names(vocabularies.placesOf(record))));
    add(
        texts,
        SearchField.SOURCE,
        "Source",
        record.sources().stream().map(cited -> cited.source().citation));
    add(texts, SearchField.CREATOR, "Creator", Stream.of(evidence.creator));
    add(texts, SearchField.TYPE, "Evidence type", Stream.of(evidence.type));
    add(
        texts,
        SearchField.DETAILS,
        "Game type",
        vocabularies.typesOf(record).stream().map(term -> term.name));
    add(
        texts,
        SearchField.DETAILS,
        "Date",
        Stream.ofNullable(evidence.date)
            .flatMap(
                date ->
                    Stream.of(
                        date.label(),
                        date.precision() == DateRange.Precision.YEAR
                                && date.text().contains("-01-01")
                            ? null
                            : date.text())));
    add(
        texts,
        SearchField.DETAILS,
        "Social context",
        evidence.social.values().stream().flatMap(List::stream));
    evidence.fields.forEach(
        field -> add(texts, SearchField.DETAILS, field.name(), Stream.of(field.value())));
    record
        .notes()
        .forEach(
            note ->
                add(
                    texts,
                    SearchField.NOTES,
                    note.author() == null ? "Note" : "Editorial note",
                    Stream.of(note.text())));
    add(
        texts,
        SearchField.HEADING,
        "Title",
        Stream.of(evidence.title == null ? record.title() : null));
    add(texts, SearchField.ID, "Id", Stream.of(evidence.id));
    add(texts, SearchField.GAME_TYPE, "Game type", names(vocabularies.typesOf(record)));
    return texts;
  }

  public Analysis analysed() {
    return new Analysis(words, language);
  }

  String encoded() {
    return String.join(SEPARATOR, field.name(), FacetValue.shortened(label), language, words);
  }

  public static Text decode(String encoded) {
    String[] parts = encoded.split(SEPARATOR, 4);
    return new Text(SearchField.valueOf(parts[0]), parts[1], parts[2], parts[3]);
  }

  private static void add(
      List<Text> texts, SearchField field, String label, Stream<@Nullable String> values) {
    values
        .filter(Objects::nonNull)
        .distinct()
        .forEach(words -> texts.add(new Text(field, label, "en", words)));
  }

  private static Stream<String> names(List<? extends Term> terms) {
    return terms.stream()
        .flatMap(term -> Stream.concat(Stream.of(term.name), term.aliases.stream()));
  }
}
