package org.tabularium.rules.pieces;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;

/** Whether the piece that has moved goes on in the same turn, and how. */
final class Chain {
  /** Whether one hop or capture may lead to another. */
  enum Mode {
    NO,
    MAY_STOP,
    MUST_CONTINUE
  }

  /** What the next leg of a chain may not do. */
  enum Ban {
    GOING_STRAIGHT("go on in the same direction"),
    TURNING_BACK("turn straight back"),
    REVISITING("come to the same point twice");

    private final String words;

    Ban(String words) {
      this.words = words;
    }
  }

  private static final double PARALLEL = 0.9999;

  final Mode mode;
  private final Stated stated;

  /** Whether a capture earns any further move, and not only another capture. */
  private final boolean anyMove;

  private final Ban[] bans;

  Chain(Stated stated) {
    this.stated = stated;
    this.mode = stated.read(Mechanism.CHAIN, value -> value.choice(Mode.class), Mode.NO);
    this.anyMove = stated.is(Mechanism.FOLLOW_UP, "any-move", "capture");
    this.bans =
        stated.choices(Mechanism.CHAIN_WITHOUT, Ban.class).stream().sorted().toArray(Ban[]::new);
  }

  void check(Hop hop, Captures captures) {
    stated.blameIf(
        mode != Mode.NO && !hop.exists() && !captures.byAnyBut(Captures.By.LINE),
        Mechanism.CHAIN,
        "needs \"hop\", or a capture that a move makes");
    stated.blameIf(
        mode == Mode.MUST_CONTINUE && hop.exists() && !anyMove && !hop.alwaysCaptures(),
        Mechanism.CHAIN,
        "can be must-continue only where every hop captures");
    stated.blameIf(mode == Mode.NO && anyMove, Mechanism.FOLLOW_UP, "needs \"chain\"");
    stated.blameIf(!stated.has(Mechanism.CHAIN), Mechanism.CHAIN_WITHOUT, "needs \"chain\"");
  }

  /** Whether anything at all may follow a route's last leg. */
  boolean goesOn(Route route) {
    return mode != Mode.NO && (route.lastCaptured() || (route.lastHopped() && !anyMove));
  }

  /** Whether a leg is of the sort that can follow, given whether it {@code captures}. */
  boolean follows(Route route, int leg, boolean captures) {
    return (route.lastHopped() && Legs.isHop(leg))
        || (route.lastCaptured() && (anyMove || captures));
  }

  /** Whether legs other than hops can ever follow. */
  boolean goesBeyondHops(Captures captures) {
    return mode != Mode.NO && (anyMove || captures.byAnyBut(Captures.By.HOP, Captures.By.LINE));
  }

  /** The ban that going on to a point would break, or null. */
  @Nullable Ban broken(Route route, int to) {
    for (Ban ban : bans) {
      boolean breaks =
          switch (ban) {
            case GOING_STRAIGHT -> cosine(route, to) > PARALLEL;
            case TURNING_BACK -> cosine(route, to) < -PARALLEL;
            case REVISITING -> route.hasVisited(to);
          };
      if (breaks) {
        return ban;
      }
    }
    return null;
  }

  /** What the bans need remembered of a route, to tell it from others that reach one position. */
  long memory(Route route) {
    long key = 0;
    for (Ban ban : bans) {
      key += ban == Ban.REVISITING ? route.visitedKey() : 31 * Position.keyOf(0, route.cameFrom());
    }
    return key;
  }

  private double cosine(Route route, int to) {
    Board.Point before = stated.board.point(route.cameFrom());
    Board.Point at = stated.board.point(route.at());
    Board.Point next = stated.board.point(to);
    double x1 = at.x() - before.x();
    double y1 = at.y() - before.y();
    double x2 = next.x() - at.x();
    double y2 = next.y() - at.y();
    return (x1 * x2 + y1 * y2) / Math.sqrt((x1 * x1 + y1 * y1) * (x2 * x2 + y2 * y2));
  }

  /** Why a route may not go on to a point, or null where the fault is in the move itself. */
  @Nullable Objection against(Route route, int to, boolean isPossibleMove) {
    if (mode == Mode.NO) {
      return route.lastHopped() ? because("a piece hops only once in a turn") : null;
    }
    if (!goesOn(route)) {
      return because("only a hop or a capture lets the piece go on");
    }
    Ban ban = broken(route, to);
    if (ban != null) {
      return stated.objection(Mechanism.CHAIN_WITHOUT, "a chain may not " + ban.words);
    }
    return isPossibleMove
        ? because(
            route.lastHopped()
                ? "only another jump may follow a jump"
                : "only another capture may follow a capture")
        : null;
  }

  Objection againstStopping(Route route) {
    return because(
        "the piece must "
            + (anyMove ? "move" : route.lastHopped() ? "hop" : "capture")
            + " again while it can");
  }

  Objection againstLandingShort() {
    return because("the piece must land where it can hop again");
  }

  private Objection because(String why) {
    return stated.objection(Mechanism.CHAIN, why);
  }
}
