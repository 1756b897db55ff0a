package org.tabularium.rules.pieces;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;

/** What narrows a side's choice among the moves that its pieces could make. */
final class Duties {
  /** What follows from being able to capture. */
  enum Compulsory {
    NO,
    YES,
    MOST,
    HUFF
  }

  final Compulsory compulsory;
  final Set<Integer> mustUnblock;
  final long[] blockers;

  private final boolean retreatsOnlyToCapture;
  private final Stated stated;
  private final Course course;

  Duties(Stated stated, Course course) {
    this.stated = stated;
    this.course = course;
    this.compulsory =
        stated.read(
            Mechanism.COMPULSORY,
            value ->
                value.text().matches("true|false")
                    ? (value.flag() ? Compulsory.YES : Compulsory.NO)
                    : value.choice(Compulsory.class),
            Compulsory.NO);
    this.retreatsOnlyToCapture = stated.is(Mechanism.RETREAT, "to-capture", "free");
    // The listing knows no other way, so the key only says which clause a refusal cites.
    stated.is(Mechanism.RETURN, "to-capture");
    this.mustUnblock = stated.points(Mechanism.UNBLOCK);
    this.blockers = Bits.of(stated.board, mustUnblock);
  }

  void check(boolean captures) {
    stated.blameIf(
        compulsory != Compulsory.NO && !captures, Mechanism.COMPULSORY, "needs \"capture\"");
  }

  boolean mustCapture() {
    return compulsory == Compulsory.YES || compulsory == Compulsory.MOST;
  }

  /** Whether a side that has moves may be left with none. */
  boolean mayForbidAll() {
    return retreatsOnlyToCapture;
  }

  boolean judgeDirection() {
    return mayForbidAll() || !mustUnblock.isEmpty();
  }

  /** The least that a turn must take, where the most that any takes is {@code most}. */
  int leastCaptures(int most) {
    return compulsory == Compulsory.MOST ? most : mustCapture() ? Math.min(1, most) : 0;
  }

  int gain(int origin, int destination) {
    return course.rank(destination) - course.rank(origin);
  }

  /** Whether a move that takes nothing is allowed, where no capture is due. */
  boolean allowQuiet(int origin, int destination) {
    return !retreatsOnlyToCapture || gain(origin, destination) >= 0;
  }

  /** Why a turn that can capture no further takes too few, or null where it does not. */
  @Nullable Objection againstTaking(Stated piece, int captures, int least) {
    if (captures >= least) {
      return null;
    }
    return piece.objection(
        captures > 0 && compulsory != Compulsory.MOST ? Mechanism.TAKE_MOST : Mechanism.COMPULSORY,
        captures == 0
            ? "a capture is possible, and must be made"
            : "the most must be taken, and another turn takes " + least);
  }

  Objection againstLeavingBlocked() {
    return stated.objection(
        Mechanism.UNBLOCK, "nothing can advance, so a piece in the blockage must move");
  }

  /** Why a move that takes nothing is not allowed. */
  Objection againstQuiet(int origin, int destination) {
    return origin == destination
        ? stated.objection(Mechanism.RETURN, "a turn may end where it began only if it captured")
        : stated.objection(Mechanism.RETREAT, "only a turn that captures may end farther back");
  }
}
