package org.tabularium.rules;

import static org.tabularium.rules.Board.NOWHERE;

/** Lists the legal turns of a position. It keeps scratch space, so each thread needs its own. */
public final class TurnGenerator {
  private final Rules rules;
  private final ChainSearch chains;
  private final int[] victims;
  private boolean captureIsDue;
  private boolean unblockingIsDue;

  public TurnGenerator(Rules rules) {
    this.rules = rules;
    this.chains = new ChainSearch(rules);
    this.victims = new int[rules.board().size()];
  }

  /**
   * Fills {@code turns}. A side that cannot move gets a pass if it passes, and otherwise nothing.
   */
  public void list(Position position, Turns turns) {
    int side = position.toMove();
    SideSettings settings = rules.settings(side);
    captureIsDue = false;
    unblockingIsDue = false;
    if (position.inHand(side) > 0) {
      listPlacements(position, turns);
    } else {
      listMoves(position, turns);
      if (settings.mustCapture
          || settings.retreatsOnlyToCapture
          || !settings.mustUnblock.isEmpty()) {
        applyDuties(position, turns);
      }
    }
    if (turns.size() == 0 && settings.blocked == SideSettings.Blocked.PASSES) {
      turns.add(NOWHERE, NOWHERE, NOWHERE);
    }
  }

  /** Whether the last listing was narrowed to turns that capture. */
  boolean captureIsDue() {
    return captureIsDue;
  }

  /** Whether the last listing was narrowed to the pieces that must open the way. */
  boolean unblockingIsDue() {
    return unblockingIsDue;
  }

  private void listPlacements(Position position, Turns turns) {
    turns.clear();
    for (int to : rules.steps(position.toMove()).entrances()) {
      if (position.isEmpty(to)
          && !rules.alignments(position.toMove()).forbidsPlacing(position, to)) {
        addArrival(position, NOWHERE, to, turns);
      }
    }
  }

  private void listMoves(Position position, Turns turns) {
    int side = position.toMove();
    Steps steps = rules.steps(side);
    Hops hops = rules.hops(side);
    boolean flying = steps.flies(position);
    turns.clear();
    chains.beginPosition();
    for (int from = position.next(side, 0); from >= 0; from = position.next(side, from + 1)) {
      if (unblockingIsDue && !rules.settings(side).mustUnblock.contains(from)) {
        continue;
      }
      for (int to : steps.reach(from, flying)) {
        if (steps.mayEnter(position, from, to)) {
          addArrival(position, from, to, turns);
        }
      }
      if (hops.any(position, from)) {
        chains.addTurns(position, from, turns);
      }
    }
  }

  /** Adds a step or placement: once, or once for each piece that the line it makes may take. */
  private void addArrival(Position position, int from, int to, Turns turns) {
    int side = position.toMove();
    int choices = 0;
    if (rules.settings(side).capture == SideSettings.Capture.LINE
        && rules.alignments(side).madeBy(position, from, to)) {
      choices =
          rules.alignments(1 - side).exposed(position, rules.settings(1 - side).protect, victims);
    }
    for (int i = 0; i < choices; i++) {
      turns.add(from, to, victims[i]);
    }
    if (choices == 0 || rules.settings(side).mayDecline) {
      turns.add(from, to, NOWHERE);
    }
  }

  /** Compulsory capture and the limit on retreat come first; unblocking judges what they leave. */
  private void applyDuties(Position position, Turns turns) {
    SideSettings settings = rules.settings(position.toMove());
    for (int i = 0; settings.mustCapture && !captureIsDue && i < turns.size(); i++) {
      captureIsDue = turns.captures(i) > 0;
    }
    boolean canAdvance = dropForbidden(position, turns);
    if (canAdvance || settings.mustUnblock.isEmpty()) {
      return;
    }
    unblockingIsDue = true;
    listMoves(position, turns);
    dropForbidden(position, turns);
    if (turns.size() == 0) {
      unblockingIsDue = false;
      listMoves(position, turns);
      dropForbidden(position, turns);
    }
  }

  /** Returns whether any turn that is left ends nearer the far row. */
  private boolean dropForbidden(Position position, Turns turns) {
    Course course = rules.course(position.toMove());
    boolean retreatMustCapture = rules.settings(position.toMove()).retreatsOnlyToCapture;
    boolean canAdvance = false;
    int kept = 0;
    for (int i = 0; i < turns.size(); i++) {
      int gain = course.rank(turns.destination(i)) - course.rank(turns.origin(i));
      boolean mustCapture = captureIsDue || (retreatMustCapture && gain < 0);
      if (!mustCapture || turns.captures(i) > 0) {
        canAdvance |= gain > 0;
        turns.keep(i, kept++);
      }
    }
    turns.truncate(kept);
    return canAdvance;
  }
}
