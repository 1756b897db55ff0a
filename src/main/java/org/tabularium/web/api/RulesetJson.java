package org.tabularium.web.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.rules.Board;
import org.tabularium.rules.Side;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Reading;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;

/**
 * A ruleset in the API.
 *
 * @param chosen the options that {@code clauses} and {@code board} are given for
 */
public record RulesetJson(
    String id,
    String name,
    int version,
    String game,
    @Nullable String author,
    @Nullable String caveat,
    List<String> sides,
    List<OptionJson> options,
    List<Reading> readings,
    Map<String, String> chosen,
    String summary,
    List<ClauseJson> clauses,
    BoardJson board) {
  public record OptionJson(
      String name,
      List<String> values,
      @JsonProperty("default") String defaultValue,
      String question,
      List<Option.Answer> answers) {}

  public record ClauseJson(
      int number,
      String text,
      String basis,
      List<QuoteJson> quotes,
      @Nullable String because,
      @Nullable String source,
      List<String> like,
      Map<String, List<String>> when) {}

  /** {@code revision} is that of the record which holds the words, or null where none here does. */
  public record QuoteJson(String evidence, @Nullable Integer revision, String field, String text) {}

  public record BoardJson(List<Board.Point> points, List<List<String>> lines) {}

  static RulesetJson of(Variant variant, QuotedRecords records) {
    Ruleset ruleset = variant.ruleset();
    Board board = variant.rules().board();
    return new RulesetJson(
        ruleset.id(),
        ruleset.name(),
        ruleset.version(),
        ruleset.heading().game(),
        ruleset.heading().author(),
        ruleset.heading().caveat(),
        ruleset.sides().stream().map(Side::name).toList(),
        ruleset.options().stream()
            .map(
                option ->
                    new OptionJson(
                        option.name(),
                        option.values(),
                        option.defaultValue(),
                        option.question(),
                        option.answers()))
            .toList(),
        ruleset.readings(),
        variant.choices(),
        variant.basisSummary(),
        variant.clauses().stream().map(clause -> clause(clause, records)).toList(),
        new BoardJson(
            board.points(),
            board.style() != Board.Style.LINES
                ? List.of()
                : board.lines().stream()
                    .map(line -> line.points().stream().map(board::name).toList())
                    .toList()));
  }

  private static ClauseJson clause(Clause clause, QuotedRecords records) {
    List<QuoteJson> quotes =
        clause.quotes().stream()
            .map(
                quote ->
                    new QuoteJson(
                        quote.evidence(),
                        records
                            .locateInAnyRevision(quote)
                            .map(QuotedRecords.Found::revision)
                            .orElse(null),
                        quote.field(),
                        quote.text()))
            .toList();
    return new ClauseJson(
        clause.number(),
        clause.text(),
        clause.basis().key(),
        quotes,
        clause.because(),
        clause.source(),
        clause.like(),
        clause.when());
  }
}
