package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.SeenPositions;
import org.tabularium.rules.State;
import org.tabularium.rules.Turns;

/** Lists the legal turns of a position. It keeps scratch space, so each thread needs its own. */
final class TurnGenerator implements Turns {
  private final PieceRules rules;
  private final Lister lister;
  private final TurnList turns = new TurnList();
  private final Ints victims = new Ints();
  private final Position trial;
  private final boolean[] isNarrowed = new boolean[2];

  /** Whether the end of a turn does more than give the other side its own. */
  private final boolean hasAftermath;

  /** The position that was listed last. What an arrival takes is worked out only when asked. */
  private Position listed;

  private int leastCaptures;

  /** For each kind, the most that its turns take. Kept only where a capture is due. */
  private final int[] mostOfKind = new int[KindName.MOST_KINDS];

  private boolean unblockingIsDue;
  private @Nullable SeenPositions banned;

  // Made once, so that a listing allocates nothing.
  private final IntPredicate takesEnough = this::takesEnough;
  private final IntPredicate isNew = this::isNew;

  TurnGenerator(PieceRules rules) {
    this.rules = rules;
    this.lister = rules.newLister();
    this.trial = rules.emptyBoard(0);
    this.listed = trial;
    boolean aftermath = rules.settings().firstToMove() >= 0;
    for (int side = 0; side < 2; side++) {
      Army army = rules.army(side);
      isNarrowed[side] = army.duties.mustCapture() || army.duties.judgeDirection() || checks(army);
      aftermath |=
          army.trap != null
              || army.placing.mayGoOn()
              || army.duties.compulsory == Duties.Compulsory.HUFF;
    }
    this.hasAftermath = aftermath;
  }

  private static boolean checks(Army army) {
    return army.royalty != null && army.royalty.mode == Royalty.Mode.CHECK;
  }

  @Override
  public int size() {
    return turns.size();
  }

  @Override
  public int captures(int turn) {
    Army army = rules.army(listed.toMove());
    if (!army.capturesOnArrival || turns.isChain(turn) || turns.origin(turn) == NOWHERE) {
      return turns.captures(turn);
    }
    army.kindAt(listed, turns.origin(turn)).captures.listVictims(listed, turns.leg(turn), victims);
    return victims.size();
  }

  @Override
  public void play(int turn, State state) {
    var position = (Position) state;
    int side = position.toMove();
    if (hasAftermath) {
      playWithAftermath(turn, position, rules.army(side));
    } else {
      apply(turn, position);
      position.giveTurnTo(1 - side);
    }
    Army next = rules.army(position.toMove());
    if (next.removedWhenHemmed && next.side != side) {
      next.removeHemmed(position, 0);
    }
  }

  /** Moves and captures the pieces, and leaves the same side to move. */
  void apply(int turn, Position position) {
    lister.apply(position, turns, turn);
  }

  private void playWithAftermath(int turn, Position position, Army army) {
    int origin = turns.origin(turn);
    int destination = turns.destination(turn);
    if (army.duties.compulsory == Duties.Compulsory.HUFF
        && origin != NOWHERE
        && captures(turn) == 0) {
      for (int other = 0; other < turns.size(); other++) {
        if (turns.origin(other) != NOWHERE && captures(other) > 0) {
          position.mark(turns.origin(other), true);
        }
      }
    }
    apply(turn, position);

    boolean again = false;
    if (origin == NOWHERE && destination != NOWHERE) {
      boolean allPlaced = position.inHand(0) + position.inHand(1) == 0;
      int first = rules.settings().firstToMove();
      again = (allPlaced && first >= 0) ? first == army.side : army.placing.goesOn(position);
    } else if (origin == NOWHERE && !turns.isPass(turn)) {
      again = army.trap == null || army.trap.taken != Trap.Taken.INSTEAD_OF_MOVING;
    }
    position.giveTurnTo(again ? army.side : 1 - army.side);
  }

  TurnList listed() {
    return turns;
  }

  /** A side that cannot move gets a pass if it passes, and otherwise nothing. */
  @Override
  public @Nullable Outcome list(State state) {
    return list((Position) state, null);
  }

  /** Leaves out the turns that would bring back a position that is {@code banned}. */
  @Nullable Outcome list(Position position, @Nullable SeenPositions banned) {
    listed = position;
    Army army = rules.army(listed.toMove());
    leastCaptures = 0;
    unblockingIsDue = false;
    listAll();
    if (isNarrowed[army.side]) {
      narrow(army);
    }
    if (banned != null) {
      this.banned = banned;
      retain(isNew);
    }
    if (turns.size() > 0) {
      return null;
    }
    Outcome outcome = Endings.byBlockade(rules, listed);
    if (outcome == null) {
      turns.add(Legs.PASS);
    }
    return outcome;
  }

  /** How many pieces a turn from this point had to take, in the last listing. */
  int leastCaptures(int origin) {
    Army army = rules.army(listed.toMove());
    return leastCaptures > 0 && origin != NOWHERE && army.kindAt(listed, origin).captures.takesMost
        ? Math.max(leastCaptures, mostOfKind[listed.kind(origin)])
        : leastCaptures;
  }

  /** Whether the last listing was narrowed to the pieces that must open the way. */
  boolean unblockingIsDue() {
    return unblockingIsDue;
  }

  private void listAll() {
    turns.clear();
    lister.addTurns(listed, unblockingIsDue, turns);
  }

  /** Check comes first, then capture and the limits on direction; unblocking judges the rest. */
  private void narrow(Army army) {
    dropChecked(army);
    Duties duties = army.duties;
    if (army.placing.isDue(listed)) {
      return;
    }
    if (duties.mustCapture()) {
      int most = 0;
      for (int i = 0; i < turns.size(); i++) {
        most = Math.max(most, captures(i));
      }
      leastCaptures = duties.leastCaptures(most);
    }
    if (leastCaptures > 0 && army.anyKindTakesMost) {
      dropLesserOfKind();
    }
    if (leastCaptures == 0 && !duties.judgeDirection()) {
      return;
    }
    boolean canAdvance = dropForbidden(duties);
    if (canAdvance || duties.mustUnblock.isEmpty()) {
      return;
    }
    listAgain(army, true);
    if (turns.size() == 0) {
      listAgain(army, false);
    }
  }

  private void dropLesserOfKind() {
    Arrays.fill(mostOfKind, 0);
    for (int i = 0; i < turns.size(); i++) {
      int kind = turns.origin(i) == NOWHERE ? 0 : listed.kind(turns.origin(i));
      mostOfKind[kind] = Math.max(mostOfKind[kind], captures(i));
    }
    retain(takesEnough);
  }

  private boolean takesEnough(int turn) {
    return captures(turn) >= leastCaptures(turns.origin(turn));
  }

  private boolean isNew(int turn) {
    return banned == null || !tried(turn).isAmong(banned);
  }

  private void retain(IntPredicate allowed) {
    int kept = 0;
    for (int i = 0; i < turns.size(); i++) {
      if (allowed.test(i)) {
        turns.keep(i, kept++);
      }
    }
    turns.truncate(kept);
  }

  private void listAgain(Army army, boolean onlyBlockers) {
    unblockingIsDue = onlyBlockers;
    listAll();
    dropChecked(army);
    if (leastCaptures > 0 && army.anyKindTakesMost) {
      retain(takesEnough);
    }
    dropForbidden(army.duties);
  }

  private void dropChecked(Army army) {
    Royalty royalty = army.royalty;
    if (royalty == null || !checks(army)) {
      return;
    }
    boolean isAimedAt = royalty.isAimedAt(listed);
    int piece = NOWHERE;
    boolean shields = false;
    int kept = 0;
    for (int i = 0; i < turns.size(); i++) {
      int origin = turns.origin(i);
      if (isAimedAt && origin != piece && origin != NOWHERE) {
        piece = origin;
        trial.copyFrom(listed);
        trial.lift(army.side, origin);
        shields = royalty.isInCheck(trial);
      }
      // Most turns can be seen to be safe without playing them.
      boolean isDoubtful =
          origin == NOWHERE
              || (isAimedAt && (shields || captures(i) > 0))
              || (listed.kind(origin) == royalty.kind
                  && royalty.isAimedAt(listed, turns.destination(i)));
      if (!isDoubtful || !royalty.isInCheck(tried(i))) {
        turns.keep(i, kept++);
      }
    }
    turns.truncate(kept);
  }

  private Position tried(int turn) {
    trial.copyFrom(listed);
    apply(turn, trial);
    return trial;
  }

  /** Returns whether any turn that is left ends nearer the far row. */
  private boolean dropForbidden(Duties duties) {
    boolean judgeDirection = duties.judgeDirection();
    boolean canAdvance = false;
    int kept = 0;
    for (int i = 0; i < turns.size(); i++) {
      int captures = captures(i);
      int origin = judgeDirection ? turns.origin(i) : NOWHERE;
      if (captures >= leastCaptures
          && (captures > 0
              || origin == NOWHERE
              || duties.allowQuiet(origin, turns.destination(i)))) {
        canAdvance |= origin != NOWHERE && duties.gain(origin, turns.destination(i)) > 0;
        turns.keep(i, kept++);
      }
    }
    turns.truncate(kept);
    return canAdvance;
  }
}
