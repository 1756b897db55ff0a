package org.tabularium.catalogue.quote;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Quote;
import org.tabularium.text.Words;

/** The records that some clauses quote, and where in them the quoted words stand. */
public final class QuotedRecords {
  /**
   * Words in one field of a record, from {@code start} up to {@code end}. They are the source's own
   * unless a compiler or transcriber wrote them.
   */
  public record Found(int revision, int start, int end, String language, boolean sourcesOwn) {}

  private final Map<String, LinkedRecord> records = new LinkedHashMap<>();
  private final Catalogue catalogue;

  private QuotedRecords(List<String> ids, Catalogue catalogue) {
    this.catalogue = catalogue;
    catalogue.records(ids).forEach(record -> records.put(record.id(), record));
  }

  public static QuotedRecords of(List<Clause> clauses, Catalogue catalogue) {
    return new QuotedRecords(
        clauses.stream().flatMap(clause -> clause.quotes().stream()).map(Quote::evidence).toList(),
        catalogue);
  }

  /** In the order that they are first quoted. */
  public List<LinkedRecord> records() {
    return List.copyOf(records.values());
  }

  /** Where the words stand in the record as it now is. */
  public Optional<Found> locate(Quote quote) {
    return Optional.ofNullable(records.get(quote.evidence()))
        .flatMap(record -> locate(quote, record.evidence(), record.revision()));
  }

  /** The latest revision that holds the words, which an edit may since have removed. */
  public Optional<Found> locateInAnyRevision(Quote quote) {
    return locate(quote)
        .or(
            () ->
                records.containsKey(quote.evidence())
                    ? catalogue.revisions(quote.evidence()).entrySet().stream()
                        .flatMap(past -> locate(quote, past.getValue(), past.getKey()).stream())
                        .findFirst()
                    : Optional.empty());
  }

  static Optional<Found> locate(Quote quote, Evidence record, int revision) {
    String text = record.text(quote.field());
    return find(quote.text(), text)
        .map(
            words ->
                new Found(
                    revision,
                    words.start(),
                    words.end(),
                    language(quote, record),
                    switch (quote.field()) {
                      case "content" ->
                          Quotations.split(text).stream()
                              .anyMatch(
                                  stretch ->
                                      stretch.quoted()
                                          && stretch.start() <= words.start() + 1
                                          && words.end() - 1 <= stretch.end());
                      case "transcription" ->
                          Quotations.brackets(text).stream()
                              .noneMatch(
                                  bracket ->
                                      bracket.start() <= words.start()
                                          && words.end() <= bracket.end());
                      default -> false;
                    }));
  }

  private static String language(Quote quote, Evidence record) {
    return !quote.field().equals("transcription")
        ? "en"
        : record.transcription.stream()
            .filter(passage -> find(quote.text(), passage.text()).isPresent())
            .map(Evidence.Passage::language)
            .findFirst()
            .orElse("und");
  }

  /** Finds words letter for letter. Only their spacing may differ. */
  static Optional<MatchResult> find(String words, String text) {
    return Pattern.compile(Words.anySpacing(words)).matcher(text).results().findFirst();
  }
}
