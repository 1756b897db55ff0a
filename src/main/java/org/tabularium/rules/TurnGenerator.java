package org.tabularium.rules;

import static org.tabularium.rules.Board.NOWHERE;

/** Lists the legal turns of a position. It keeps scratch space, so each thread needs its own. */
public final class TurnGenerator {
  private final Rules rules;
  private final Lister lister;
  private final boolean[] hasDuties = new boolean[2];
  private boolean captureIsDue;
  private boolean unblockingIsDue;

  public TurnGenerator(Rules rules) {
    this.rules = rules;
    this.lister = rules.newLister();
    for (int side = 0; side < 2; side++) {
      SideSettings settings = rules.settings(side);
      hasDuties[side] =
          settings.mustCapture || settings.retreatsOnlyToCapture || !settings.mustUnblock.isEmpty();
    }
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
      turns.clear();
      lister.addPlacements(position, turns);
    } else {
      listMoves(position, turns);
      if (hasDuties[side]) {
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

  private void listMoves(Position position, Turns turns) {
    turns.clear();
    lister.addMoves(position, unblockingIsDue, turns);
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
