package org.tabularium.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.quote.Found;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.quote.Tally;
import org.tabularium.catalogue.quote.TracedClause;
import org.tabularium.rules.Board;
import org.tabularium.rules.Side;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Reading;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Fingerprint;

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
    CountsJson counts,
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
      String statedBasis,
      String role,
      List<QuoteJson> quotes,
      @Nullable String missing,
      @Nullable String because,
      @Nullable String source,
      List<String> like,
      Map<String, List<String>> when) {}

  /** {@code revision} is that of the record which holds the words, or null where none here does. */
  public record QuoteJson(
      String evidence,
      @Nullable Integer revision,
      String field,
      @Nullable String text,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Fingerprint fingerprint) {}

  /** {@code played} is by basis. */
  public record CountsJson(Map<String, Integer> played, int remarks, int notPlayed) {}

  public record BoardJson(List<Board.Point> points, List<List<String>> lines) {}

  static RulesetJson of(Variant variant, QuotedRecords records) {
    Ruleset ruleset = variant.ruleset();
    Board board = variant.rules().board();
    List<TracedClause> clauses = records.trace(variant);
    Tally tally = Tally.of(clauses);
    Map<String, Integer> played = new LinkedHashMap<>();
    tally.played().forEach((basis, count) -> played.put(basis.key(), count));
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
        tally.summary(),
        new CountsJson(played, tally.remarks(), tally.notPlayed()),
        clauses.stream().map(RulesetJson::clause).toList(),
        new BoardJson(
            board.points(),
            board.style() != Board.Style.LINES
                ? List.of()
                : board.lines().stream()
                    .map(line -> line.points().stream().map(board::name).toList())
                    .toList()));
  }

  private static ClauseJson clause(TracedClause traced) {
    Clause clause = traced.clause();
    return new ClauseJson(
        clause.number(),
        clause.text(),
        traced.basis().key(),
        clause.basis().key(),
        clause.role().key(),
        traced.grounds().stream().map(RulesetJson::quote).toList(),
        traced.missing(),
        clause.because(),
        traced.source(),
        clause.like(),
        clause.when());
  }

  private static QuoteJson quote(TracedClause.Ground ground) {
    Quote quote = ground.quote();
    Found found = ground.found();
    return new QuoteJson(
        quote.evidence(),
        found == null ? null : found.revision(),
        quote.field(),
        ground.words(),
        quote.fingerprint());
  }
}
