package org.tabularium.catalogue;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Quote;
import org.tabularium.text.Words;

/** The records that some clauses quote, and where in them the quoted words stand. */
public final class QuotedRecords {
  /** Words in one field of a record, from {@code start} up to {@code end}. */
  public record Found(int revision, int start, int end) {}

  private final Map<String, LinkedRecord> records = new LinkedHashMap<>();

  public static QuotedRecords of(List<Clause> clauses, Catalogue catalogue) {
    List<String> ids =
        clauses.stream()
            .flatMap(clause -> clause.quotes().stream())
            .map(Quote::evidence)
            .distinct()
            .toList();
    var quoted = new QuotedRecords();
    catalogue.records(ids).stream()
        .sorted(Comparator.comparingInt(record -> ids.indexOf(record.id())))
        .forEach(record -> quoted.records.put(record.id(), record));
    return quoted;
  }

  /** In the order that they are first quoted. */
  public List<LinkedRecord> records() {
    return List.copyOf(records.values());
  }

  public Optional<Found> locate(Quote quote) {
    return Optional.ofNullable(records.get(quote.evidence()))
        .flatMap(
            record ->
                find(quote.text(), record.evidence().text(quote.field()))
                    .map(words -> new Found(record.revision(), words.start(), words.end())));
  }

  /** Finds words letter for letter. Only their spacing may differ. */
  static Optional<MatchResult> find(String words, String text) {
    String pattern =
        Stream.of(Words.squeeze(words).split(" ", -1)).map(Pattern::quote).collect(joining("\\s+"));
    return Pattern.compile(pattern, Pattern.UNICODE_CHARACTER_CLASS)
        .matcher(text)
        .results()
        .findFirst();
  }
}
