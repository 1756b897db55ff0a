package org.tabularium.rules.pieces;

import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/** When a game that is going nowhere is stopped. A limit of 0 means that there is none. */
record Limits(
    int repetitions,
    int passes,
    int quietTurns,
    boolean advanceBreaksQuiet,
    boolean scored,
    boolean forbidsRepeats) {
  static Limits read(Stated game) {
    return new Limits(
        game.read(Mechanism.REPETITION, value -> value.integer(2, 10), 0),
        game.read(Mechanism.PASSES, value -> value.integer(2, 10), 0),
        game.read(
            Mechanism.QUIET,
            value ->
                (value.isMapping() ? value.only("turns", "advancing-counts").get("turns") : value)
                    .integer(2, 1000),
            0),
        game.read(
            Mechanism.QUIET,
            value ->
                value.isMapping() && value.find("advancing-counts").map(Node::flag).orElse(false),
            false),
        game.is(Mechanism.DEADLOCK, "scored", "draw"),
        !game.read(Mechanism.REPEAT, Node::flag, true));
  }
}
