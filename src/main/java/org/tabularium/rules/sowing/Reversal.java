package org.tabularium.rules.sowing;

import java.util.EnumSet;
import java.util.Set;
import org.tabularium.rules.statement.Statement;
import org.tabularium.text.Node;

/** The rule that one lap may go against the side's direction, where that lap captures. */
final class Reversal {
  /** Which laps: a turn's first, those of a relay, or those of captured seeds. */
  enum Lap {
    FIRST,
    RELAY,
    CAPTURED
  }

  final Route usual;
  final Route against;
  private final boolean[] from;
  final Set<Lap> laps = EnumSet.noneOf(Lap.class);

  Reversal(Holes holes, Statement statement, Route usual, Route against) {
    Node node = statement.value().only("from", "laps");
    Node stated = node.get("laps");
    this.usual = usual;
    this.against = against;
    this.from = holes.area(statement, node.get("from").words(), node.get("from"));
    stated.words().forEach(word -> laps.add(stated.choice(word, Lap.class)));
  }

  boolean offers(Lap lap, int hole) {
    return from[hole] && laps.contains(lap);
  }
}
