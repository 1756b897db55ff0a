package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tabularium.rules.Side;

/** What the clauses say of one side. Filled in once, and then compiled by {@link PieceRules}. */
final class SideSettings {
  /** Whose pieces may be jumped. */
  enum Over {
    NOBODY,
    ENEMY,
    OWN,
    ANY
  }

  /** Whether one hop may lead to another in the same turn. */
  enum Chain {
    NO,
    MAY_STOP,
    MUST_CONTINUE
  }

  /** What earns a capture. */
  enum Capture {
    NONE,
    HOP,
    LINE
  }

  /** Which enemy pieces a new line cannot take. */
  enum Protect {
    NONE,
    LINES,
    LINES_UNLESS_ALL
  }

  /** What a line made by placing a piece does. */
  enum WhilePlacing {
    COUNTS,
    IGNORED,
    FORBIDDEN
  }

  /** What happens to a side that cannot move. */
  enum Blocked {
    PASSES,
    LOSES,
    DRAWS
  }

  final Side side;
  final List<Integer> setup = new ArrayList<>();
  int hand;

  /** Where pieces from the hand may go; anywhere if this is empty. */
  Set<Integer> placesOn = Set.of();

  Set<Direction> steps = Set.of();
  Set<Direction> directions = Set.of(Direction.ANY);
  boolean stacks;
  int fliesWithAtMost;

  Over hopsOver = Over.NOBODY;
  Set<Direction> hopDirections = Set.of(Direction.ANY);
  Chain chain = Chain.NO;

  Capture capture = Capture.NONE;
  Set<Direction> captureDirections = Set.of(Direction.ANY);
  boolean mayDecline;
  Set<Integer> safe = Set.of();
  boolean removedWhenHemmed;

  int lineLength;
  Set<Direction> lineDirections = Set.of(Direction.ANY);
  boolean linesAreExact;
  boolean linesFollowCurves = true;
  WhilePlacing whilePlacing = WhilePlacing.COUNTS;
  Protect protect = Protect.NONE;

  boolean mustCapture;
  boolean retreatsOnlyToCapture;
  Set<Integer> mustUnblock = Set.of();

  boolean winsByLine;
  Set<Integer> winsByReaching = Set.of();
  Set<Integer> winsByFilling = Set.of();
  int losesWithAtMost = -1;
  Blocked blocked = Blocked.PASSES;
  Set<Integer> finish = Set.of();
  Set<Integer> scoresOn = Set.of();

  SideSettings(Side side) {
    this.side = side;
  }
}
