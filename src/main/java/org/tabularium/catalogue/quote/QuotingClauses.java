package org.tabularium.catalogue.quote;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Words;

/**
 * The clauses of the latest rulesets, by the records that they quote. They are read when first
 * needed.
 */
public final class QuotingClauses {
  /** A clause, and one of its quotations. */
  public record Reliance(Ruleset ruleset, Clause clause, Quote quote) {
    public String describe() {
      return "clause " + clause.number() + " of " + ruleset.name() + " quotes " + quote.describe();
    }

    /** The same, with the words in place of a fingerprint. */
    private Reliance spelledOutFrom(Evidence record) {
      return new Reliance(
          ruleset, clause, quote.plainly(Found.in(record, 0, quote).orElseThrow().words()));
    }

    public boolean isMetBy(Evidence record) {
      return record.published() && quote.findIn(record.text(quote.field())).isPresent();
    }
  }

  private final RulesetLibrary rulesets;
  private @Nullable Map<String, List<Reliance>> byRecord;

  public QuotingClauses(RulesetLibrary rulesets) {
    this.rulesets = rulesets;
  }

  public Map<String, List<Reliance>> byRecord() {
    if (byRecord == null) {
      byRecord =
          rulesets.latest().stream()
              .flatMap(
                  ruleset ->
                      ruleset.clauses().stream()
                          .flatMap(
                              clause ->
                                  clause.quotes().stream()
                                      .map(quote -> new Reliance(ruleset, clause, quote))))
              .collect(groupingBy(reliance -> reliance.quote().evidence()));
    }
    return byRecord;
  }

  /** Those whose words a change takes out of public view. */
  public List<Reliance> brokenBy(Evidence before, Evidence after) {
    return byRecord().getOrDefault(before.id, List.of()).stream()
        .filter(reliance -> reliance.isMetBy(before) && !reliance.isMetBy(after))
        .map(reliance -> reliance.spelledOutFrom(before))
        .toList();
  }

  public List<String> warningsOf(Evidence before, Evidence after) {
    return brokenBy(before, after).stream()
        .map(
            broken ->
                Words.capitalised(broken.describe()) + ", which the record would no longer show.")
        .distinct()
        .toList();
  }
}
