package org.tabularium.rules.pieces;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/** Why a move breaks a rule. {@code stated} is the value that states the rule, where one does. */
record Objection(String why, @Nullable Mechanism mechanism, int side, @Nullable Node stated) {
  IllegalMove to(String move) {
    return new IllegalMove(move, why, mechanism, side, stated);
  }
}
