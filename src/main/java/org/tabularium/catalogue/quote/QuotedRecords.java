package org.tabularium.catalogue.quote;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;

/** The records that some rulesets quote, which trace their clauses to words. */
public final class QuotedRecords {
  private final Map<String, Catalogue.Stored> records;
  private final Function<String, Map<Integer, Evidence>> history;
  private final Map<String, Map<Integer, Evidence>> revisions = new HashMap<>();

  private QuotedRecords(
      List<Catalogue.Stored> records, Function<String, Map<Integer, Evidence>> history) {
    this.records =
        records.stream().collect(toMap(record -> record.evidence().id, record -> record));
    this.history = history;
  }

  public static QuotedRecords of(List<Ruleset> rulesets, Catalogue catalogue) {
    return quotedBy(
        rulesets.stream().flatMap(ruleset -> ruleset.clauses().stream()).toList(), catalogue);
  }

  public static QuotedRecords quotedBy(List<Clause> clauses, Catalogue catalogue) {
    return new QuotedRecords(
        catalogue.unlinked(
            clauses.stream()
                .flatMap(clause -> clause.quotes().stream())
                .map(Quote::evidence)
                .distinct()
                .toList()),
        catalogue::revisions);
  }

  /** For use without an archive. */
  public static QuotedRecords among(List<Evidence> records) {
    return new QuotedRecords(
        records.stream().map(record -> new Catalogue.Stored(record, 1)).toList(), id -> Map.of());
  }

  public List<TracedClause> trace(Variant variant) {
    return variant.clauses().stream().map(this::trace).toList();
  }

  public TracedClause trace(Clause clause) {
    return new TracedClause(clause, clause.quotes().stream().map(this::ground).toList());
  }

  /**
   * The words are looked for in the latest revision that has them: an edit may have removed them.
   */
  public TracedClause.Ground ground(Quote quote) {
    Catalogue.Stored record = records.get(quote.evidence());
    if (record == null) {
      return new TracedClause.Ground(quote, false, null, false);
    }
    Found present = Found.in(record.evidence(), record.revision(), quote).orElse(null);
    Found found =
        present != null
            ? present
            : revisions.computeIfAbsent(quote.evidence(), history).entrySet().stream()
                .flatMap(past -> Found.in(past.getValue(), past.getKey(), quote).stream())
                .findFirst()
                .orElse(null);
    return new TracedClause.Ground(quote, true, found, present == null && found != null);
  }

  @Nullable Evidence record(String id) {
    Catalogue.Stored record = records.get(id);
    return record == null ? null : record.evidence();
  }
}
