package org.tabularium.rules.sowing;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.statement.Statement;
import org.tabularium.rules.statement.Statements;

/** The way that one side sows in one direction, and what lies where along it. */
final class Route {
  /** By hole or store, the one that gets the next seed. */
  final int[] next;

  final int[] previous;
  final Direction direction;
  private final int[][] places;

  /** {@code loop} is in the order of sowing. */
  private Route(Holes holes, List<Integer> loop, Direction direction) {
    this.direction = direction;
    this.next = new int[holes.count + 2];
    this.previous = new int[next.length];
    Arrays.fill(next, NOWHERE);
    for (int i = 0; i < loop.size(); i++) {
      int following = loop.get((i + 1) % loop.size());
      next[loop.get(i)] = following;
      previous[following] = loop.get(i);
    }
    this.places =
        Stream.of(Place.values())
            .map(
                place ->
                    IntStream.range(0, holes.count).map(hole -> find(holes, place, hole)).toArray())
            .toArray(int[][]::new);
  }

  /**
   * By direction. {@code storeEnd} is -1 or 1 where seeds are sown into a store at the side's left
   * or right, and otherwise 0.
   */
  static Route[] read(Holes holes, int side, int storeEnd, Statements statements) {
    List<Statement> stated = statements.of(Mechanism.ROUTE, side);
    List<Integer> loop =
        new ArrayList<>(stated.isEmpty() ? usual(holes, side) : holes.path(stated.get(0)));
    if (!stated.isEmpty() && (loop.size() < 3 || Set.copyOf(loop).size() < loop.size())) {
      throw stated
          .get(0)
          .value()
          .mistake("a route goes once round three holes or more, and names none twice");
    }
    if (storeEnd != 0) {
      int corner = loop.indexOf(holes.seenBy(side, storeEnd < 0 ? 0 : holes.count - holes.rows));
      statements.blameIf(
          corner < 0, Mechanism.SOW, side, "goes into a store that the route does not pass");
      loop.add(Math.max(0, corner) + Math.max(0, storeEnd), holes.store(side));
    }
    var anticlockwise = new Route(holes, loop, Direction.ANTICLOCKWISE);
    Collections.reverse(loop);
    return new Route[] {anticlockwise, new Route(holes, loop, Direction.CLOCKWISE)};
  }

  /** Round the two nearest rows. With three rows, round each side's half in turn. */
  private static List<Integer> usual(Holes holes, int side) {
    Comparator<Integer> outAndBack =
        Comparator.comparingInt(hole -> holes.row(hole) == 0 ? hole : 2 * holes.count - hole);
    List<Integer> near =
        IntStream.range(0, holes.count)
            .filter(
                hole ->
                    holes.row(hole) == 0
                        || (holes.row(hole) == 1 && (holes.rows != 3 || 2 * hole >= holes.count)))
            .boxed()
            .sorted(outAndBack)
            .toList();
    return Stream.concat(
            near.stream().map(hole -> holes.seenBy(side, hole)),
            holes.rows == 3
                ? near.stream().map(hole -> holes.seenBy(1 - side, hole))
                : Stream.empty())
        .toList();
  }

  private int find(Holes holes, Place place, int hole) {
    if (hole == NOWHERE) {
      return NOWHERE;
    }
    return switch (place) {
      case HOLE, SEED -> hole;
      case NEXT ->
          next[hole] != NOWHERE && next[hole] >= holes.count ? next[next[hole]] : next[hole];
      case BEYOND -> find(holes, Place.NEXT, find(holes, Place.NEXT, hole));
      case OPPOSITE -> holes.facing(hole).stream().findFirst().orElse(NOWHERE);
      case BEHIND -> holes.facing(hole).stream().skip(1).findFirst().orElse(NOWHERE);
      case OPPOSITE_NEXT -> find(holes, Place.OPPOSITE, find(holes, Place.NEXT, hole));
    };
  }

  /** The hole at that place from this one, or NOWHERE. */
  @SuppressWarnings("EnumOrdinal") // The table is made from values(), and never stored.
  int at(Place place, int hole) {
    return places[place.ordinal()][hole];
  }

  boolean passes(int hole) {
    return next[hole] != NOWHERE;
  }
}
