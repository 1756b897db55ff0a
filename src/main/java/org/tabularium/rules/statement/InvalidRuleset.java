package org.tabularium.rules.statement;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.tabularium.text.Mistake;
import org.tabularium.text.Refusal;

/** Every mistake found in a ruleset file, in the order of their lines. */
public final class InvalidRuleset extends Refusal {
  private final transient List<Mistake> mistakes;

  public InvalidRuleset(Collection<Mistake> mistakes) {
    super(
        mistakes.stream()
            .sorted(Comparator.comparingInt(Mistake::line))
            .map(Mistake::describe)
            .distinct()
            .collect(joining("\n")));
    this.mistakes = mistakes.stream().sorted(Comparator.comparingInt(Mistake::line)).toList();
  }

  public List<Mistake> mistakes() {
    return mistakes;
  }
}
