package org.tabularium.rules.track;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.text.Node;

/** What one side's piece meets on its way and where it lands, and what then becomes of both. */
final class Landing {
  /** Where an enemy goes that is landed on. */
  enum Hit {
    NONE,
    START,
    BAR,
    REMOVED,
    SWAP,
    FIRST_EMPTY
  }

  private enum Event {
    HIT,
    ENTERING
  }

  final Hit hit;
  final boolean stacks;
  final boolean carries;
  final boolean[] shared;
  final boolean[] againOn;
  final boolean[] home;
  final boolean needsHome;

  /** Whether bearing off depends on no other piece. */
  final boolean bearsOffFreely;

  /** By place, where a piece that lands there is sent, or {@code NO_PLACE}. */
  final int[] sends;

  private final int side;
  private final Track track;
  private final Reach reach;
  private final Defence[] defences;
  private final Track[] tracks;

  /** A bit for this side, and for its partner. */
  private final int friends;

  private final boolean[] hitsFrom;

  private final boolean meetsBlocks;

  /** No piece enters where so many stand, of any side; 0 where there is no such limit. */
  private final int enterLimit;

  private final boolean againAfterHit;
  private final boolean againAfterEntering;
  private final int[][] ahead;

  Landing(Stated stated, Reach reach, Track[] tracks, Defence[] defences, int friends) {
    this.side = stated.side();
    this.track = stated.track();
    this.reach = reach;
    this.tracks = tracks;
    this.defences = defences;
    this.friends = friends;
    this.hit = stated.read(Mechanism.HIT, node -> node.choice(Hit.class), Hit.NONE);
    this.hitsFrom = stated.places(Mechanism.HIT_BY, "start", "bar");
    if (!stated.has(Mechanism.HIT_BY)) {
      Arrays.fill(hitsFrom, true);
    }
    this.stacks = stated.read(Mechanism.STACK, Node::flag, false);
    this.carries = stated.read(Mechanism.CARRY, Node::flag, false);
    this.shared = stated.places(Mechanism.SHARE);
    this.againOn = stated.places(Mechanism.AGAIN_ON);
    this.home = stated.places(Mechanism.HOME);
    this.needsHome = stated.has(Mechanism.HOME);
    this.bearsOffFreely = !needsHome && reach.bearOff != Reach.BearOff.HINDMOST;
    this.sends = stated.destinations(Mechanism.SEND);
    List<Event> earning =
        stated.read(
            Mechanism.AGAIN_AFTER,
            node -> node.words().stream().map(word -> node.choice(word, Event.class)).toList(),
            List.<Event>of());
    this.againAfterHit = earning.contains(Event.HIT);
    this.againAfterEntering = earning.contains(Event.ENTERING);
    this.enterLimit =
        stated.read(Mechanism.ENTER_LIMIT, node -> node.integer(1, Side.MOST_PIECES), 0);
    this.meetsBlocks = Stream.of(defences).anyMatch(Defence::canBlock);
    this.ahead =
        IntStream.range(0, 2 * track.size())
            .mapToObj(
                i -> track.next(i / 2, i % 2 == 1).stream().mapToInt(place -> place).toArray())
            .toArray(int[][]::new);
  }

  /**
   * Whether one piece moves at a time, no bar is used, and nothing but an enemy at its end or its
   * own side can stop a step.
   */
  boolean isPlain() {
    return !carries && !meetsBlocks && enterLimit == 0 && hit != Hit.BAR;
  }

  /** What the other pieces set against a step that the route allows. */
  @Nullable Obstacle obstacle(TrackState state, long step) {
    int to = Step.to(step);
    int there = state.sidesAt(track.points[to]);
    Obstacle met =
        to == Track.OFF
            ? toBearingOff(state, step)
            : there == 0 ? null : toLanding(state, step, there);
    return met == null && meetsBlocks && !isOpen(state, step) ? Obstacle.BLOCKED : met;
  }

  private @Nullable Obstacle toLanding(TrackState state, long step, int there) {
    int point = track.points[Step.to(step)];
    if (Step.from(step) < Track.FIRST && enterLimit > 0 && standing(state, point) >= enterLimit) {
      return Obstacle.CROWDED;
    }
    if (shared[Step.to(step)]) {
      return null;
    }
    int enemies = there & ~friends;
    if (enemies == 0) {
      // A piece that comes round to its own point has left it free.
      return stacks || point == track.points[Step.from(step)] ? null : Obstacle.OWN_PIECE;
    }
    if (hit == Hit.NONE) {
      return Obstacle.OCCUPIED;
    }
    if (!hitsFrom[Step.from(step)]) {
      return Obstacle.CANNOT_HIT;
    }
    if (Step.is(step, Step.BACKWARD) && !reach.hitsBackward) {
      return Obstacle.NO_HIT_BACKWARD;
    }
    Obstacle met = null;
    for (int left = enemies; left != 0 && met == null; left &= left - 1) {
      met = defences[Integer.numberOfTrailingZeros(left)].protection(state, point);
    }
    return met;
  }

  private int standing(TrackState state, int point) {
    int count = 0;
    for (int left = state.sidesAt(point); left != 0; left &= left - 1) {
      int owner = Integer.numberOfTrailingZeros(left);
      count += state.height(owner, defences[owner].occupant(state, point));
    }
    return count;
  }

  private @Nullable Obstacle toBearingOff(TrackState state, long step) {
    for (int at = needsHome ? state.next(side, 0) : -1; at >= 0; at = state.next(side, at + 1)) {
      if (!home[at] && at != Track.OFF && at != Track.REMOVED) {
        return Obstacle.NOT_ALL_HOME;
      }
    }
    boolean behind =
        reach.bearOff == Reach.BearOff.HINDMOST
            && Step.is(step, Step.OVERSHOOTS)
            && (state.next(side, 0) <= Track.BAR
                    ? state.next(side, 0)
                    : state.next(side, Track.FIRST))
                < Step.from(step);
    return behind ? Obstacle.NOT_HINDMOST : null;
  }

  private boolean isOpen(TrackState state, long step) {
    int from = Step.from(step);
    int length = reach.length(from, Step.distance(step));
    if (Step.is(step, Step.BACKWARD)) {
      int at = from;
      for (int gone = 1; gone < length && track.previous(at) != Track.NO_PLACE; gone++) {
        at = track.previous(at);
        if (isBlock(state, at)) {
          return false;
        }
      }
      return true;
    }
    return isOpen(state, ahead[2 * from + 1], length - 1, Step.to(step));
  }

  /** Whether one of these places leads to {@code goal} in so many steps more, past no block. */
  private boolean isOpen(TrackState state, int[] places, int left, int goal) {
    for (int at : places) {
      boolean ends = left == 0 || at == Track.OFF;
      if (ends
          ? at == goal
          : (!isBlock(state, at) && isOpen(state, ahead[2 * at], left - 1, goal))) {
        return true;
      }
    }
    return false;
  }

  private boolean isBlock(TrackState state, int place) {
    int point = track.points[place];
    for (int left = state.sidesAt(point) & ~friends; left != 0; left &= left - 1) {
      if (defences[Integer.numberOfTrailingZeros(left)].blocks(state, point)) {
        return true;
      }
    }
    return false;
  }

  boolean hits(TrackState state, long step) {
    return !Step.is(step, Step.GIVES_UP)
        && (state.sidesAt(track.points[Step.to(step)]) & ~friends) != 0
        && !shared[Step.to(step)];
  }

  /** Whether a piece can be put on a place without meeting anyone. */
  boolean isFree(TrackState state, int place) {
    return place == Track.FIRST_EMPTY
        || shared[place]
        || (state.sidesAt(track.points[place]) & (stacks ? ~friends : -1)) == 0;
  }

  /** Makes a step that has no obstacle, and returns the place where the piece ends. */
  int make(TrackState state, long step) {
    int from = Step.from(step);
    int count = Step.is(step, Step.CARRIES) ? state.count(side, from) : 1;
    state.lift(side, from, count);
    if (Step.is(step, Step.GIVES_UP)) {
      return put(state, Step.to(step), count);
    }
    int to = Step.to(step);
    boolean hits = hits(state, step);
    state.put(side, to, count);
    if (hits) {
      sendAway(state, track.points[to], track.points[from]);
      state.owed += againAfterHit ? 1 : 0;
    }
    state.owed += (againOn[to] ? 1 : 0) + (againAfterEntering && from < Track.FIRST ? 1 : 0);
    int sent = sends[to];
    if (sent == Track.NO_PLACE || !isFree(state, sent)) {
      return to;
    }
    state.lift(side, to, count);
    return put(state, sent, count);
  }

  private int put(TrackState state, int destination, int count) {
    int end = resolve(state, side, destination);
    state.put(side, end, count);
    return end;
  }

  private void sendAway(TrackState state, int point, int vacated) {
    for (int left = state.sidesAt(point) & ~friends;
        left != 0;
        left = state.sidesAt(point) & ~friends) {
      int enemy = Integer.numberOfTrailingZeros(left);
      Defence defence = defences[enemy];
      int place = defence.occupant(state, point);
      int refuge =
          defence.sentTo[place] != Track.NO_PLACE
              ? defence.sentTo[place]
              : switch (hit) {
                case BAR -> Track.BAR;
                case REMOVED -> Track.REMOVED;
                case FIRST_EMPTY -> Track.FIRST_EMPTY;
                case SWAP ->
                    state.sidesAt(vacated) == 0 ? defence.putOn(vacated, place) : Track.START;
                default -> Track.START;
              };
      state.move(enemy, place, resolve(state, enemy, refuge), state.count(enemy, place));
      if (state.boundPlace(enemy) == place) {
        state.bind(enemy, 0);
      }
    }
  }

  private int resolve(TrackState state, int owner, int destination) {
    if (destination != Track.FIRST_EMPTY) {
      return destination;
    }
    for (int place = Track.FIRST; place < tracks[owner].size(); place++) {
      if (state.sidesAt(tracks[owner].points[place]) == 0) {
        return place;
      }
    }
    return Track.START;
  }
}
