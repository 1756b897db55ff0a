package org.tabularium.rules.pieces;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;

/** The endings that can be read off a position, without its history. */
final class Endings {
  private Endings() {}

  /** The outcome that the pieces alone decide, or null where play goes on. */
  static @Nullable Outcome byPieces(PieceRules rules, Position position) {
    return rules.mayBeDecided(position) ? decide(rules, position) : null;
  }

  private static @Nullable Outcome decide(PieceRules rules, Position position) {
    for (int i = 1; i >= 0; i--) {
      // The side that has just moved is judged first.
      Outcome won = wonBy(position.toMove() ^ i, rules, position);
      if (won != null) {
        return won;
      }
    }
    for (int i = 1; i >= 0; i--) {
      int side = position.toMove() ^ i;
      Course course = rules.army(side).course;
      if (course.finished(position)) {
        return course.scoresOn.isEmpty()
            ? Outcome.of(side, Mechanism.FINISH, side, false)
            : byScore(rules, position, Mechanism.FINISH, side);
      }
    }
    return null;
  }

  private static @Nullable Outcome wonBy(int side, PieceRules rules, Position position) {
    Army own = rules.army(side);
    Army enemy = rules.army(1 - side);
    if (own.lines.wins && rules.hasLine(position, side)) {
      return Outcome.of(side, Mechanism.WIN, side, false);
    }
    if (own.course.reachedBy(position) >= 0) {
      return Outcome.of(side, Mechanism.REACH, side, false);
    }
    if (own.course.filled(position)) {
      return Outcome.of(side, Mechanism.FILL, side, false);
    }
    if (enemy.royalty != null && enemy.royalty.isLost(position)) {
      return Outcome.of(side, Mechanism.ROYAL, 1 - side, false);
    }
    if (position.remaining(1 - side) <= enemy.losesWithAtMost) {
      return Outcome.of(side, Mechanism.LOSE_WITH, 1 - side, false);
    }
    if (own.encirclement != null && own.encirclement.isClosed(position)) {
      return Outcome.of(side, Mechanism.ENCIRCLE, side, false);
    }
    return enemy.royalty == null ? null : enemy.royalty.bared(position);
  }

  /** The outcome where the side to move has no turn, or null where it passes. */
  static @Nullable Outcome byBlockade(PieceRules rules, Position position) {
    int side = position.toMove();
    Army army = rules.army(side);
    if (army.royalty != null && army.royalty.isInCheck(position)) {
      return Outcome.of(1 - side, Mechanism.ROYAL, side, false);
    }
    return switch (army.blocked) {
      case PASSES -> null;
      case LOSES -> Outcome.of(1 - side, Mechanism.BLOCKED, side, false);
      case DRAWS -> Outcome.of(Outcome.DRAW, Mechanism.BLOCKED, side, false);
      case SCORED -> byScore(rules, position, Mechanism.BLOCKED, side);
    };
  }

  /** The outcome of a game that is stopped because it is going nowhere. */
  static Outcome byDeadlock(PieceRules rules, Position position, Mechanism limit) {
    return rules.limits().scored()
        ? byScore(rules, position, limit, position.toMove())
        : Outcome.of(Outcome.DRAW, limit, position.toMove(), false);
  }

  private static Outcome byScore(PieceRules rules, Position position, Mechanism ending, int side) {
    int lead = rules.army(0).course.score(position) - rules.army(1).course.score(position);
    return Outcome.of(lead == 0 ? Outcome.DRAW : lead > 0 ? 0 : 1, ending, side, true);
  }
}
