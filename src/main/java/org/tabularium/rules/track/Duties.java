package org.tabularium.rules.track;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;

/** Which of a side's pieces may move at all, and which must go before the others. */
final class Duties {
  final boolean[] finish;
  final boolean[] onlyFrom;
  final boolean[] firstFrom;
  final boolean[] queues;

  /** Where a piece that has been entered or put back must be the next to move. */
  final boolean[] movesOn;

  /** Whether nothing here ever applies, which spares the listing a look. */
  final boolean none;

  final boolean anyFirst;
  final boolean divides;

  private final int side;
  private final int[] holding;

  /** By place, the point that must be empty before a piece leaves it. */
  private final int[] waitsFor;

  Duties(Stated stated, boolean divides) {
    this.side = stated.side();
    this.queues = stated.places(Mechanism.QUEUE);
    Track track = stated.track();
    this.waitsFor =
        IntStream.range(0, track.size())
            .map(place -> track.points[queues[place] ? track.next(place, false).get(0) : Track.OFF])
            .toArray();
    this.divides = divides;
    this.finish = stated.places(Mechanism.FINISH);
    this.onlyFrom = stated.places(Mechanism.ONLY_FROM, "start", "bar");
    this.firstFrom = stated.places(Mechanism.FIRST_FROM, "start", "bar");
    this.movesOn = stated.places(Mechanism.MOVE_ON);
    this.holding = IntStream.range(0, onlyFrom.length).filter(place -> onlyFrom[place]).toArray();
    this.anyFirst = stated.has(Mechanism.FIRST_FROM);
    this.none =
        !divides
            && Stream.of(Mechanism.FINISH, Mechanism.ONLY_FROM, Mechanism.MOVE_ON, Mechanism.QUEUE)
                .noneMatch(stated::has);
  }

  /** Whether some piece keeps the others from moving. */
  boolean isHeld(TrackState state) {
    return state.boundPlace(side) != 0 || holdsUp(state);
  }

  private boolean holdsUp(TrackState state) {
    for (int place : holding) {
      if (state.count(side, place) > 0) {
        return true;
      }
    }
    return false;
  }

  @Nullable Obstacle toLeaving(TrackState state, int from, int distance) {
    if (finish[from]) {
      return Obstacle.ARRIVED;
    }
    if (holdsUp(state)) {
      if (!onlyFrom[from]) {
        return Obstacle.ANOTHER_IS_HELD;
      }
    } else if (state.boundPlace(side) != 0 && state.boundPlace(side) != from) {
      return Obstacle.ANOTHER_IS_BOUND;
    }
    if (state.sidesAt(waitsFor[from]) != 0) {
      return Obstacle.NOT_YET;
    }
    if (divides && from < Track.FIRST && (state.shared != 0 || distance != state.pool)) {
      return Obstacle.SHARE_CANNOT_ENTER;
    }
    int served = 0;
    for (long rest = state.shared; rest != 0; rest >>>= Byte.SIZE) {
      served += (rest & 0xFF) == from ? 1 : 0;
    }
    return served > 0 && served >= state.count(side, from) ? Obstacle.HAS_HAD_ITS_SHARE : null;
  }
}
