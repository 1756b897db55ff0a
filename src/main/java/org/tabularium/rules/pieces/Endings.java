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
      int side = position.toMove() ^ i;
      SideSettings settings = rules.settings(side);
      if (settings.winsByLine && rules.hasLine(position, side)) {
        return Outcome.of(side, Mechanism.WIN, side, false);
      }
      if (rules.course(side).reached(position)) {
        return Outcome.of(side, Mechanism.REACH, side, false);
      }
      if (rules.course(side).filled(position)) {
        return Outcome.of(side, Mechanism.FILL, side, false);
      }
      if (position.remaining(1 - side) <= rules.settings(1 - side).losesWithAtMost) {
        return Outcome.of(side, Mechanism.LOSE_WITH, 1 - side, false);
      }
    }
    for (int i = 1; i >= 0; i--) {
      int side = position.toMove() ^ i;
      if (rules.course(side).finished(position)) {
        return rules.settings(side).scoresOn.isEmpty()
            ? Outcome.of(side, Mechanism.FINISH, side, false)
            : byScore(rules, position, Mechanism.FINISH, side);
      }
    }
    return null;
  }

  /** The outcome where the side to move has no turn and may not pass. */
  static Outcome byBlockade(PieceRules rules, Position position) {
    int side = position.toMove();
    boolean loses = rules.settings(side).blocked == SideSettings.Blocked.LOSES;
    return Outcome.of(loses ? 1 - side : Outcome.DRAW, Mechanism.BLOCKED, side, false);
  }

  /** The outcome of a game that is stopped because it is going nowhere. */
  static Outcome byDeadlock(PieceRules rules, Position position, Mechanism limit) {
    return rules.settings().deadlockIsScored
        ? byScore(rules, position, limit, position.toMove())
        : Outcome.of(Outcome.DRAW, limit, position.toMove(), false);
  }

  private static Outcome byScore(PieceRules rules, Position position, Mechanism ending, int side) {
    int lead = rules.course(0).score(position) - rules.course(1).score(position);
    return Outcome.of(lead == 0 ? Outcome.DRAW : lead > 0 ? 0 : 1, ending, side, true);
  }
}
