package org.tabularium.search;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.index.Term;
import org.apache.lucene.queryparser.simple.SimpleQueryParser;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Turns a request into Lucene queries. */
final class Queries {
  private static final int MOST_CHARACTERS = 500;
  private static final int MOST_WORDS = 50;
  private static final Pattern WORD =
      Pattern.compile("\\p{IsIdeographic}|[\\p{L}\\p{N}&&\\P{IsIdeographic}]+");
  private static final int SYNTAX =
      SimpleQueryParser.PHRASE_OPERATOR
          | SimpleQueryParser.OR_OPERATOR
          | SimpleQueryParser.NOT_OPERATOR
          | SimpleQueryParser.PREFIX_OPERATOR
          | SimpleQueryParser.WHITESPACE_OPERATOR;

  private static final Pattern PHRASE_OR_OPERATOR =
      Pattern.compile("\"[^\"]*\"|(?<= )(?:AND|OR) |(?<!\\S)NOT ");
  private static final Map<String, String> OPERATORS = Map.of("AND ", "", "OR ", "| ", "NOT ", "-");

  private Queries() {}

  /** Every word must match, in any field. This parser takes any input, and never fails. */
  static Query text(String text) {
    if (text.length() > MOST_CHARACTERS || WORD.matcher(text).results().count() > MOST_WORDS) {
      throw new Refusal(
          "A search may have at most "
              + MOST_WORDS
              + " words and "
              + MOST_CHARACTERS
              + " characters.");
    }
    if (text.isBlank()) {
      return new MatchAllDocsQuery();
    }
    Map<String, Float> weights = new LinkedHashMap<>();
    Stream.of(SearchField.values()).forEach(field -> weights.put(field.name(), field.weight));
    var parser = new SimpleQueryParser(RecordAnalyzer.QUERY, weights, SYNTAX);
    parser.setDefaultOperator(Occur.MUST);
    String plain = Words.squeeze(text).replaceAll("[“”„]", "\"");
    String symbols =
        PHRASE_OR_OPERATOR
            .matcher(plain)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(OPERATORS.getOrDefault(found.group(), found.group())));
    return requireNonNullElse(parser.parse(symbols), new MatchNoDocsQuery());
  }

  /** The text query within the request's filters, except that of the facet {@code ignored}. */
  static Query filtered(Query text, SearchRequest request, @Nullable Facet ignored) {
    var query = new BooleanQuery.Builder().add(text, Occur.MUST);
    request
        .filters()
        .forEach(
            (facet, values) -> {
              List<BytesRef> wanted =
                  values.stream()
                      .filter(value -> !value.startsWith("-"))
                      .map(BytesRef::new)
                      .toList();
              List<BytesRef> unwanted =
                  values.stream()
                      .filter(value -> value.startsWith("-"))
                      .map(value -> new BytesRef(value.substring(1)))
                      .toList();
              if (facet != ignored && !wanted.isEmpty()) {
                query.add(new TermInSetQuery(facet.parameter(), wanted), Occur.FILTER);
              }
              if (facet != ignored && !unwanted.isEmpty()) {
                query.add(new TermInSetQuery(facet.parameter(), unwanted), Occur.MUST_NOT);
              }
            });
    if (request.fromYear() != null) {
      query.add(
          IntPoint.newRangeQuery(RecordDocument.TO_YEAR, request.fromYear(), Integer.MAX_VALUE),
          Occur.FILTER);
    }
    if (request.toYear() != null) {
      query.add(
          IntPoint.newRangeQuery(RecordDocument.FROM_YEAR, Integer.MIN_VALUE, request.toYear()),
          Occur.FILTER);
    }
    if (request.minConfidence() != null) {
      query.add(
          IntPoint.newRangeQuery(
              RecordDocument.CONFIDENCE, request.minConfidence(), Integer.MAX_VALUE),
          Occur.FILTER);
    }
    if (request.playable() != null) {
      query.add(
          new TermQuery(new Term(RecordDocument.PLAYABLE, request.playable().toString())),
          Occur.FILTER);
    }
    return query.build();
  }
}
