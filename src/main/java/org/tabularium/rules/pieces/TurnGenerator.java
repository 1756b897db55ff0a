package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.State;
import org.tabularium.rules.Turns;

/** Lists the legal turns of a position. It keeps scratch space, so each thread needs its own. */
final class TurnGenerator implements Turns {
  private final PieceRules rules;
  private final Lister lister;
  private final TurnList turns = new TurnList();
  private final boolean[] hasDuties = new boolean[2];
  private boolean captureIsDue;
  private boolean unblockingIsDue;

  TurnGenerator(PieceRules rules) {
    this.rules = rules;
    this.lister = rules.newLister();
    for (int side = 0; side < 2; side++) {
      SideSettings settings = rules.settings(side);
      hasDuties[side] =
          settings.mustCapture || settings.retreatsOnlyToCapture || !settings.mustUnblock.isEmpty();
    }
  }

  @Override
  public int size() {
    return turns.size();
  }

  @Override
  public int captures(int turn) {
    return turns.captures(turn);
  }

  @Override
  public void play(int turn, State state) {
    rules.play((Position) state, turns, turn);
  }

  TurnList listed() {
    return turns;
  }

  /** A side that cannot move gets a pass if it passes, and otherwise nothing. */
  @Override
  public @Nullable Outcome list(State state) {
    var position = (Position) state;
    int side = position.toMove();
    SideSettings settings = rules.settings(side);
    captureIsDue = false;
    unblockingIsDue = false;
    if (position.inHand(side) > 0) {
      turns.clear();
      lister.addPlacements(position, turns);
    } else {
      listMoves(position);
      if (hasDuties[side]) {
        applyDuties(position);
      }
    }
    if (turns.size() == 0 && settings.blocked == SideSettings.Blocked.PASSES) {
      turns.add(NOWHERE, NOWHERE, NOWHERE);
    }
    return turns.size() == 0 ? Endings.byBlockade(rules, position) : null;
  }

  /** Whether the last listing was narrowed to turns that capture. */
  boolean captureIsDue() {
    return captureIsDue;
  }

  /** Whether the last listing was narrowed to the pieces that must open the way. */
  boolean unblockingIsDue() {
    return unblockingIsDue;
  }

  private void listMoves(Position position) {
    turns.clear();
    lister.addMoves(position, unblockingIsDue, turns);
  }

  /** Compulsory capture and the limit on retreat come first; unblocking judges what they leave. */
  private void applyDuties(Position position) {
    SideSettings settings = rules.settings(position.toMove());
    for (int i = 0; settings.mustCapture && !captureIsDue && i < turns.size(); i++) {
      captureIsDue = turns.captures(i) > 0;
    }
    boolean canAdvance = dropForbidden(position);
    if (canAdvance || settings.mustUnblock.isEmpty()) {
      return;
    }
    unblockingIsDue = true;
    listMoves(position);
    dropForbidden(position);
    if (turns.size() == 0) {
      unblockingIsDue = false;
      listMoves(position);
      dropForbidden(position);
    }
  }

  /** Returns whether any turn that is left ends nearer the far row. */
  private boolean dropForbidden(Position position) {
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
