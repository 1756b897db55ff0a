package org.tabularium.rules;

import org.jspecify.annotations.Nullable;
import org.tabularium.text.Node;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A move that the rules forbid, with the mechanism that forbids it where there is one. */
public final class IllegalMove extends Refusal {

  private final @Nullable Mechanism mechanism;
  private final int side;
  private final transient @Nullable Node entry;

  public IllegalMove(String move, String why, @Nullable Mechanism mechanism, int side) {
    this(move, why, mechanism, side, null);
  }

  public IllegalMove(
      String move, String why, @Nullable Mechanism mechanism, int side, @Nullable Node entry) {
    super("The move " + Words.quoted(move) + " is not legal: " + why + ".");

    this.mechanism = mechanism;
    this.side = side;
    this.entry = entry;
  }

  public @Nullable Mechanism mechanism() {
    return mechanism;
  }

  /** Where several clauses add to the mechanism's table, the value that forbids the move. */
  public @Nullable Node entry() {
    return entry;
  }

  /** The side whose rule it is. */
  public int side() {
    return side;
  }
}
