package org.tabularium.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the clauses say of one side. Filled in once, and then compiled by {@link Rules}. */
public final class SideSettings {
  /** Whose pieces may be jumped. */
  public enum Over {
    NOBODY,
    ENEMY,
    OWN,
    ANY
  }

  /** Whether one hop may lead to another in the same turn. */
  public enum Chain {
    NO,
    MAY_STOP,
    MUST_CONTINUE
  }

  /** What earns a capture. */
  public enum Capture {
    NONE,
    HOP,
    LINE
  }

  /** Which enemy pieces a new line cannot take. */
  public enum Protect {
    NONE,
    LINES,
    LINES_UNLESS_ALL
  }

  /** What a line made by placing a piece does. */
  public enum WhilePlacing {
    COUNTS,
    IGNORED,
    FORBIDDEN
  }

  /** What happens to a side that cannot move. */
  public enum Blocked {
    PASSES,
    LOSES,
    DRAWS
  }

  public final Side side;
  public final List<Integer> setup = new ArrayList<>();
  public int hand;

  /** Where pieces from the hand may go; anywhere if this is empty. */
  public Set<Integer> placesOn = Set.of();

  public Set<Direction> steps = Set.of();
  public Set<Direction> directions = Set.of(Direction.ANY);
  public boolean stacks;
  public int fliesWithAtMost;

  public Over hopsOver = Over.NOBODY;
  public Set<Direction> hopDirections = Set.of(Direction.ANY);
  public Chain chain = Chain.NO;

  public Capture capture = Capture.NONE;
  public Set<Direction> captureDirections = Set.of(Direction.ANY);
  public boolean mayDecline;
  public Set<Integer> safe = Set.of();
  public boolean removedWhenHemmed;

  public int lineLength;
  public Set<Direction> lineDirections = Set.of(Direction.ANY);
  public boolean linesAreExact;
  public boolean linesFollowCurves = true;
  public WhilePlacing whilePlacing = WhilePlacing.COUNTS;
  public Protect protect = Protect.NONE;

  public boolean mustCapture;
  public boolean retreatsOnlyToCapture;
  public Set<Integer> mustUnblock = Set.of();

  public boolean winsByLine;
  public Set<Integer> winsByReaching = Set.of();
  public Set<Integer> winsByFilling = Set.of();
  public int losesWithAtMost = -1;
  public Blocked blocked = Blocked.PASSES;
  public Set<Integer> finish = Set.of();
  public Set<Integer> scoresOn = Set.of();

  public SideSettings(Side side) {
    this.side = side;
  }
}
