package org.tabularium.rules.pieces;

import static java.util.Objects.requireNonNull;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.stream.Stream;
import org.tabularium.rules.Mechanism;

/**
 * Custody that only holds an enemy, which is marked and cannot move. It is taken off on a later
 * turn, unless it has been freed.
 */
final class Trap {
  /** When a trapped enemy is taken off. */
  enum Taken {
    INSTEAD_OF_MOVING,
    BEFORE_MOVING,
    ALWAYS_BEFORE_MOVING
  }

  final Taken taken;
  private final Stated stated;
  private final int side;
  private final Kind[] kinds;

  Trap(Stated stated, Kind[] kinds) {
    this.stated = stated;
    this.side = stated.side;
    this.kinds = kinds;
    this.taken =
        stated.read(Mechanism.TRAP, value -> value.choice(Taken.class), Taken.INSTEAD_OF_MOVING);
  }

  void check() {
    stated.blameIf(
        Stream.of(kinds).anyMatch(kind -> kind.captures.custody == null),
        Mechanism.TRAP,
        "needs \"capture: custodial\" for every piece");
    stated.blameIf(!stated.enemy().has(Mechanism.TRAP), Mechanism.TRAP, "is needed for both sides");
    stated.blameIf(
        Stream.of(kinds).anyMatch(kind -> kind.captures.byAnyBut(Captures.By.CUSTODIAL))
            || stated.has(Mechanism.COMPULSORY),
        Mechanism.TRAP,
        "cannot be combined with another capture, or with \"compulsory\"");
  }

  /** Marks the enemies that the piece which has come to {@code at} holds. */
  void spring(Position position, int at, Ints scratch) {
    scratch.clear();
    requireNonNull(kinds[position.kind(at)].captures.custody)
        .addVictims(position, NOWHERE, at, scratch);
    for (int i = 0; i < scratch.size(); i++) {
      position.mark(scratch.get(i), true);
    }
  }

  /** Frees the enemies that this side no longer holds. */
  void release(Position position) {
    Custody custody = requireNonNull(kinds[0].captures.custody);
    for (int at = position.next(1 - side, 0); at >= 0; at = position.next(1 - side, at + 1)) {
      if (position.isMarked(at) && !custody.holds(position, at)) {
        position.mark(at, false);
      }
    }
  }

  Objection because(String why) {
    return stated.objection(Mechanism.TRAP, why);
  }
}
