package org.tabularium.rules.track;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.text.Node;

/** How one side's pieces stand against its enemies: which cannot be hit, and which not passed. */
final class Defence {
  /** So many pieces on one point, or on neighbouring places of the route. 0 stands for never. */
  private record Formation(int pile, int row) {
    static final Formation NONE = new Formation(0, 0);

    static Formation read(Node node) {
      var formation = new Formation(size(node, "pile"), size(node, "row"));
      if (formation.equals(NONE)) {
        throw node.mistake("say how many pieces it takes, under \"pile\" or \"row\"");
      }
      return formation;
    }

    private static int size(Node node, String key) {
      return node.find(key).map(size -> size.integer(2, Side.MOST_PIECES)).orElse(0);
    }
  }

  final boolean[] safe;

  /**
   * By place, where a piece that is hit there goes instead of the usual place, or {@code NO_PLACE}.
   */
  final int[] sentTo;

  private final int side;
  private final Track track;
  private final Duties duties;
  private final Formation guard;
  private final boolean guardsWhileHeld;
  private final Formation block;
  private final int[] ahead;
  private final int[] behind;

  /** By point, one of its places, or {@code NO_PLACE}. */
  private final int[] placeOn;

  Defence(Stated stated, Duties duties) {
    this.side = stated.side();
    this.track = stated.track();
    this.duties = duties;
    this.safe = stated.places(Mechanism.SAFE);
    this.sentTo = stated.destinations(Mechanism.HIT_TO);
    this.guard =
        stated.read(
            Mechanism.GUARD,
            node -> Formation.read(node.only("pile", "row", "while-held")),
            Formation.NONE);
    this.guardsWhileHeld =
        stated.read(
            Mechanism.GUARD, node -> node.find("while-held").map(Node::flag).orElse(true), true);
    this.block =
        stated.read(
            Mechanism.BLOCK, node -> Formation.read(node.only("pile", "row")), Formation.NONE);
    this.ahead =
        IntStream.range(0, track.size())
            .map(place -> track.next(place, false).stream().findFirst().orElse(Track.OFF))
            .toArray();
    this.behind =
        IntStream.range(0, track.size())
            .map(
                place ->
                    track.previous(place) == Track.NO_PLACE ? Track.START : track.previous(place))
            .toArray();
    this.placeOn =
        IntStream.rangeClosed(0, track.points[Track.START])
            .map(point -> track.at(point).stream().findFirst().orElse(Track.NO_PLACE))
            .toArray();
  }

  /** The place of one of this side's pieces that stands on a point. */
  int occupant(TrackState state, int point) {
    int place = placeOn[point];
    while (state.count(side, place) == 0) {
      place = track.twins[place];
    }
    return place;
  }

  /**
   * Where a piece that stood on {@code place} is, once put on a point; the start if that is not on
   * its route.
   */
  int putOn(int point, int place) {
    int first = placeOn[point];
    if (first == Track.NO_PLACE) {
      return Track.START;
    }
    int nearest = first;
    for (int twin = track.twins[first]; twin != first && twin < place; twin = track.twins[twin]) {
      nearest = twin;
    }
    return nearest;
  }

  @Nullable Obstacle protection(TrackState state, int point) {
    int place = occupant(state, point);
    if (safe[place]) {
      return Obstacle.SAFE;
    }
    if (holds(guard, state, place) && (guardsWhileHeld || !duties.isHeld(state))) {
      return Obstacle.GUARDED;
    }
    int refuge = sentTo[place];
    return refuge < Track.FIRST_EMPTY && state.sidesAt(track.points[refuge]) != 0
        ? Obstacle.NOWHERE_TO_SEND
        : null;
  }

  boolean canBlock() {
    return !block.equals(Formation.NONE);
  }

  boolean blocks(TrackState state, int point) {
    return holds(block, state, occupant(state, point));
  }

  private boolean holds(Formation formation, TrackState state, int place) {
    return (formation.pile() > 0 && state.height(side, place) >= formation.pile())
        || (formation.row() > 0
            && 1 + run(state, place, ahead, formation) + run(state, place, behind, formation)
                >= formation.row());
  }

  private int run(TrackState state, int place, int[] way, Formation enough) {
    int length = 0;
    for (int at = way[place];
        at != place && state.stands(side, at) && ++length < enough.row() - 1; ) {
      at = way[at];
    }
    return length;
  }
}
