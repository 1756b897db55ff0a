package org.tabularium.web.pages.board;

import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.format.Basis;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;

/**
 * A ruleset at its default reading, as records and games show it. {@code quoted} are the records
 * that it quotes.
 */
public record Reconstruction(
    String id,
    String name,
    @Nullable String caveat,
    boolean hasOptions,
    Map<Basis, Integer> bases,
    Set<String> quoted,
    BoardDrawing board) {
  public static Reconstruction of(Ruleset ruleset) {
    Variant variant = ruleset.defaults();
    return new Reconstruction(
        ruleset.id(),
        ruleset.name(),
        ruleset.heading().caveat(),
        !ruleset.options().isEmpty(),
        variant.basisCounts(),
        ruleset.clauses().stream()
            .flatMap(clause -> clause.quotes().stream())
            .map(Quote::evidence)
            .collect(toSet()),
        BoardDrawing.atStart(variant));
  }
}
