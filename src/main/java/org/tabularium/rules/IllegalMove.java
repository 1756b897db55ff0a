package org.tabularium.rules;

import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A move that the rules forbid, with the mechanism that forbids it where there is one. */
public final class IllegalMove extends Refusal {

  private final @Nullable Mechanism mechanism;
  private final int side;

  public IllegalMove(String move, String why, @Nullable Mechanism mechanism, int side) {
    super("The move " + Words.quoted(move) + " is not legal: " + why + ".");

    this.mechanism = mechanism;
    this.side = side;
  }

  public @Nullable Mechanism mechanism() {
    return mechanism;
  }

  /** The side whose rule it is. */
  public int side() {
    return side;
  }
}
