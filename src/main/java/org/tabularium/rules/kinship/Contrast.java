package org.tabularium.rules.kinship;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Role;
import org.tabularium.rules.format.Topic;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** The clauses of several rulesets by topic, with what is not common to them all. */
public final class Contrast {
  /** {@code differs} where some other ruleset does not state the same. */
  public record Rule(Clause clause, boolean differs) {}

  /** {@code cells} has each ruleset's rules on the topic. */
  public record Row(Topic topic, List<List<Rule>> cells) {
    /** Whether the rulesets are played differently in it, whatever their remarks say. */
    public boolean differs() {
      return cells.stream()
          .flatMap(List::stream)
          .anyMatch(rule -> rule.differs && rule.clause.role() == Role.PLAYED);
    }
  }

  private Contrast() {}

  public static List<Row> of(List<Variant> variants) {
    List<Set<String>> stated =
        variants.stream()
            .map(
                variant ->
                    variant.clauses().stream()
                        .flatMap(clause -> claims(variant, clause))
                        .collect(toSet()))
            .toList();
    Predicate<String> common = claim -> stated.stream().allMatch(claims -> claims.contains(claim));
    return Stream.of(Topic.values())
        .map(
            topic ->
                new Row(
                    topic,
                    variants.stream().map(variant -> rules(variant, topic, common)).toList()))
        .filter(row -> row.cells.stream().anyMatch(cell -> !cell.isEmpty()))
        .toList();
  }

  /** A clause that states no mechanism is taken to be about the same as the one before it. */
  private static List<Rule> rules(Variant variant, Topic wanted, Predicate<String> common) {
    List<Rule> rules = new ArrayList<>();
    Topic topic = Topic.BOARD;
    for (Clause clause : variant.clauses()) {
      topic =
          clause.statements().isEmpty() ? topic : Topic.of(clause.statements().get(0).mechanism());
      if (topic == wanted) {
        rules.add(new Rule(clause, !claims(variant, clause).allMatch(common)));
      }
    }
    return rules;
  }

  /** What a clause has the program do, however it is worded; or failing that, its words. */
  private static Stream<String> claims(Variant variant, Clause clause) {
    List<String> sides = variant.ruleset().sides().stream().map(Side::id).toList();
    return clause.statements().isEmpty()
        ? Stream.of(clause.role() + " " + Words.squeeze(clause.text()))
        : clause.statements().stream()
            .map(
                each ->
                    each.mechanism()
                        + " "
                        + each.side()
                        + each.kinds().stream().sorted().toList()
                        + " "
                        + (each.mechanism() == Mechanism.FIRST
                            ? sides.indexOf(each.value().text())
                            : spelling(each.value(), each.mechanism() == Mechanism.SETUP)));
  }

  private static String spelling(Node value, boolean anyOrder) {
    if (value.isMapping()) {
      return value.entries().entrySet().stream()
          .map(entry -> Words.squeeze(entry.getKey()) + ":" + spelling(entry.getValue(), anyOrder))
          .sorted()
          .collect(joining(",", "{", "}"));
    }
    if (value.list().stream().anyMatch(item -> !(item.plain() instanceof String))) {
      return value.list().stream()
          .map(item -> spelling(item, anyOrder))
          .collect(joining(",", "[", "]"));
    }
    Stream<String> words =
        value.words().stream()
            .map(word -> word.replaceFirst("^true$", "yes").replaceFirst("^false$", "no"));
    return (anyOrder ? words.sorted() : words).collect(joining(" "));
  }
}
