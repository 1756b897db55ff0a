package org.tabularium.rules.format;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Rules;

/** A ruleset with every option chosen: the clauses in force, and the game that they make. */
public record Variant(
    Ruleset ruleset, Map<String, String> choices, List<Clause> clauses, Rules rules) {
  /** Where no clause states a refinement, the rule that it would refine is the one that applies. */
  private static final Map<Mechanism, Mechanism> REFINES =
      Map.of(
          Mechanism.CHAIN,
          Mechanism.HOP,
          Mechanism.CAPTURE,
          Mechanism.HOP,
          Mechanism.HOP,
          Mechanism.STEP,
          Mechanism.STACK,
          Mechanism.STEP,
          Mechanism.PLACE,
          Mechanism.HAND,
          Mechanism.HAND,
          Mechanism.STEP,
          Mechanism.STEP,
          Mechanism.FLY);

  /** The clause that states a mechanism for a side. */
  public Optional<Clause> clauseFor(Mechanism mechanism, int side) {
    int scope = MechanismReader.WHOLE_GAME.contains(mechanism) ? 0 : side;
    return clauses.stream()
        .filter(
            clause ->
                clause.statements().stream()
                    .anyMatch(each -> each.mechanism() == mechanism && each.side() == scope))
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(REFINES.get(mechanism))
                    .flatMap(general -> clauseFor(general, side)));
  }

  /** "4 attested, 3 summarised, 2 inferred". */
  public String basisSummary() {
    return basisCounts().entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey().key())
        .collect(joining(", "));
  }

  public Map<Basis, Integer> basisCounts() {
    Map<Basis, Integer> counts = new EnumMap<>(Basis.class);
    clauses.forEach(clause -> counts.merge(clause.basis(), 1, Integer::sum));
    return counts;
  }
}
