package org.tabularium.rules.sowing;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.statement.Statement;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/**
 * A rule against beginning a turn in some way.
 *
 * @param lands what must hold where the turn's first lap ends, or null
 * @param yields whether it gives way where the side has no better move
 * @param entry the part of its statement by which a refusal finds its clause
 */
record Ban(
    Condition condition,
    @Nullable Direction going,
    @Nullable Captures captures,
    @Nullable Condition lands,
    boolean yields,
    Node entry) {
  /** How much of the enemy's seeds the turn would take. */
  enum Captures {
    NONE,
    ALL
  }

  static Ban read(Holes holes, Statement statement) {
    Node node = statement.value();
    return new Ban(
        new Condition(holes, statement, node, "going", "captures", "lands", "unless"),
        node.find("going").map(going -> going.choice(Direction.class)).orElse(null),
        node.find("captures").map(captures -> captures.choice(Captures.class)).orElse(null),
        node.find("lands").map(lands -> new Condition(holes, statement, lands)).orElse(null),
        node.find("unless").map(unless -> unless.oneOf("value", List.of("forced"))).isPresent(),
        node.entries().entrySet().stream()
            .filter(entry -> !entry.getKey().equals("unless"))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElseThrow(() -> node.mistake("say what is forbidden, as in {holds: 1}")));
  }

  /** Whether it forbids the move, as far as can be told before sowing. */
  boolean concerns(SowingState before, Route route, int hole) {
    return (going == null || going == route.direction) && condition.isMet(before, route, hole);
  }

  /** Whether it cannot be told before sowing. */
  boolean awaitsResult() {
    return captures != null || lands != null;
  }

  /**
   * Of the turn that {@code sower} has just played. {@code index} is its place among the side's
   * bans.
   */
  boolean objectsTo(SowingState after, Sower sower, int index, int[] enemy) {
    return (lands == null || (sower.landings & (1 << index)) != 0)
        && (captures == null
            || (captures == Captures.NONE
                ? sower.taken == 0
                : sower.taken > 0 && after.free(enemy) == 0));
  }

  /** "may not be sown clockwise where it holds 1", of a hole. */
  String words() {
    List<String> facts = condition.facts("it");
    if (captures != null) {
      facts.add(
          captures == Captures.NONE ? "that takes nothing" : "that takes all the enemy's seeds");
    }
    if (lands != null) {
      facts.add("the first lap ends in " + lands.where());
      facts.addAll(lands.facts("that hole then"));
    }
    return "may not be sown"
        + (going == null ? "" : " " + Words.key(going))
        + (facts.isEmpty() ? "" : " where " + Words.series(facts, "and"))
        + (yields ? ", while another move is allowed" : "");
  }
}
