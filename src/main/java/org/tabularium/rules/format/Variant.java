package org.tabularium.rules.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Rules;
import org.tabularium.text.Node;

/** A ruleset with every option chosen: the clauses in force, and the game that they make. */
public record Variant(
    Ruleset ruleset, Map<String, String> choices, List<Clause> clauses, Rules rules) {
  /** Where no clause states a refinement, the rule that it would refine is the one that applies. */
  private static final Map<Mechanism, List<Mechanism>> REFINES =
      Map.ofEntries(
          Map.entry(Mechanism.CHAIN, List.of(Mechanism.HOP)),
          Map.entry(Mechanism.RETURN, List.of(Mechanism.CHAIN)),
          Map.entry(Mechanism.CAPTURE, List.of(Mechanism.HOP)),
          Map.entry(Mechanism.HOP, List.of(Mechanism.STEP)),
          Map.entry(Mechanism.STACK, List.of(Mechanism.STEP)),
          Map.entry(Mechanism.PLACE, List.of(Mechanism.HAND)),
          Map.entry(Mechanism.HAND, List.of(Mechanism.STEP, Mechanism.SETUP)),
          Map.entry(Mechanism.STEP, List.of(Mechanism.FLY, Mechanism.SLIDE, Mechanism.LEAP)),
          Map.entry(Mechanism.USE_ALL, List.of(Mechanism.USE)),
          Map.entry(Mechanism.CARRY, List.of(Mechanism.USE)),
          Map.entry(Mechanism.USE, List.of(Mechanism.LOTS)),
          Map.entry(Mechanism.HIT, List.of(Mechanism.ROUTE)),
          Map.entry(Mechanism.LIFT, List.of(Mechanism.OWN, Mechanism.DIRECTION)));

  /** The clause that a refused move breaks, if the ruleset states it. */
  public Optional<Clause> clauseAgainst(IllegalMove move) {
    Mechanism broken = move.mechanism();
    return clauses.stream()
        .filter(
            clause ->
                move.entry() != null
                    && clause.statements().stream()
                        .anyMatch(each -> states(each.value(), move.entry())))
        .findFirst()
        .or(() -> broken == null ? Optional.empty() : clauseFor(broken, move.side()));
  }

  /** Whether an entry is a statement's value, or one of its items or table's values. */
  private static boolean states(Node value, Node entry) {
    return value.equals(entry)
        || (value.isMapping() ? value.entries().values() : value.list()).contains(entry);
  }

  /** The clause that states a mechanism for a side. */
  public Optional<Clause> clauseFor(Mechanism mechanism, int side) {
    int scope = mechanism.scope(side);
    return clauses.stream()
        .filter(
            clause ->
                clause.statements().stream()
                    .anyMatch(each -> each.mechanism() == mechanism && each.side() == scope))
        .findFirst()
        .or(
            () ->
                REFINES.getOrDefault(mechanism, List.of()).stream()
                    .flatMap(general -> clauseFor(general, side).stream())
                    .findFirst());
  }
}
