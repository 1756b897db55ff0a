package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.HashSet;
import java.util.Set;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/** An enemy is caught when a piece moves next to it, and another stands on its far side. */
final class Custody {
  /** What holds for one kind of enemy. */
  private static final class Victim {
    final long[] hostile;
    final boolean evenOccupied;
    final long[] surrounded;
    final boolean edgeCounts;

    Victim(Stated kind) {
      this.hostile = Bits.of(kind.board, points(kind, Mechanism.HOSTILE));
      this.evenOccupied = flag(kind, Mechanism.HOSTILE);
      this.surrounded = Bits.of(kind.board, points(kind, Mechanism.SURROUND));
      this.edgeCounts = flag(kind, Mechanism.SURROUND);
    }
  }

  private final int side;
  private final Prey prey;
  private final boolean takesRows;
  private final boolean traps;
  private final int[][][] rays;
  private final PointTable neighbours;
  private final Victim[] victims;

  /** Where two neighbours catch a piece though they are not opposite. */
  private final long[] corners;

  /** Where a piece lacks a neighbour on some side. */
  private final long[] edge;

  Custody(Stated stated, PointTable.Pairs heading, Prey prey) {
    Board board = stated.board;
    this.side = stated.side;
    this.prey = prey;
    this.takesRows = stated.flag(Mechanism.CAPTURE_ROWS);
    this.traps = stated.has(Mechanism.TRAP);
    this.rays = Rays.of(board, heading);
    this.neighbours = new PointTable(board);
    this.victims = stated.enemy().eachKind().stream().map(Victim::new).toArray(Victim[]::new);
    this.edge = Bits.of(board, Set.of());
    Set<Integer> unflanked = new HashSet<>(stated.everywhere());
    for (int from = 0; from < rays.length; from++) {
      for (int[] ray : rays[from]) {
        neighbours.add(from, ray[0]);
        if (ray.length == 1) {
          Bits.add(edge, ray[0]);
        } else {
          unflanked.remove(ray[0]);
        }
      }
    }
    unflanked.removeIf(point -> rays[point].length < 2);
    this.corners = Bits.of(board, stated.flag(Mechanism.CAPTURE_CORNERS) ? unflanked : Set.of());
  }

  /** The points of "hostile" or "surround", in the short or the long form. */
  static Set<Integer> points(Stated kind, Mechanism key) {
    return kind.read(
        key,
        value -> kind.points(value.isMapping() ? value.only("at", flagOf(key)).get("at") : value),
        Set.of());
  }

  private static boolean flag(Stated kind, Mechanism key) {
    return kind.read(
        key,
        value -> value.isMapping() && value.find(flagOf(key)).map(Node::flag).orElse(false),
        false);
  }

  private static String flagOf(Mechanism key) {
    return key == Mechanism.HOSTILE ? "even-occupied" : "edge-counts";
  }

  /** Adds those that a piece catches by arriving on {@code to}, which it may not have done yet. */
  void addVictims(Position position, int from, int to, Ints caught) {
    long near = 0;
    for (int word = 0; word < position.words(); word++) {
      near |= neighbours.at(to, word) & position.mask(1 - side, word);
    }
    if (near == 0) {
      return;
    }
    for (int[] ray : rays[to]) {
      for (int i = caughtOn(ray, position, from, to) - 1; i >= 0; i--) {
        if (prey.includes(position, ray[i])) {
          caught.addOnce(ray[i]);
        }
      }
    }
  }

  /** Whether the enemy on a point is still held by pieces that are free themselves. */
  boolean holds(Position position, int victim) {
    for (int[] outward : rays[victim]) {
      for (int[] ray : rays[outward[0]]) {
        if (ray[0] == victim
            && isFriend(position, outward[0])
            && caughtOn(ray, position, NOWHERE, outward[0]) > 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** How many enemies at the start of a ray are caught. */
  private int caughtOn(int[] ray, Position position, int from, int to) {
    int first = ray[0];
    if (!position.holds(1 - side, first)) {
      return 0;
    }
    Victim victim = victims[position.kind(first)];
    if (Bits.has(victim.surrounded, first)) {
      boolean hasAllSides = victim.edgeCounts || !Bits.has(edge, first);
      return hasAllSides && isSurrounded(position, first, from, to) ? 1 : 0;
    }
    if (Bits.has(corners, first)) {
      return isSurrounded(position, first, from, to) ? 1 : 0;
    }
    int end = 1;
    while (takesRows
        && end < ray.length
        && position.holds(1 - side, ray[end])
        && !Bits.has(victims[position.kind(ray[end])].surrounded, ray[end])) {
      end++;
    }
    return end < ray.length && threatens(position, ray[end], from, victim) ? end : 0;
  }

  private boolean isSurrounded(Position position, int point, int from, int to) {
    for (int[] ray : rays[point]) {
      if (ray[0] != to && !threatens(position, ray[0], from, victims[position.kind(point)])) {
        return false;
      }
    }
    return true;
  }

  private boolean threatens(Position position, int point, int vacated, Victim victim) {
    if (point != vacated && isFriend(position, point)) {
      return true;
    }
    return Bits.has(victim.hostile, point)
        && (victim.evenOccupied || point == vacated || position.isEmpty(point));
  }

  private boolean isFriend(Position position, int point) {
    return position.holds(side, point) && !(traps && position.isMarked(point));
  }
}
