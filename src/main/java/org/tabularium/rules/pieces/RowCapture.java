package org.tabularium.rules.pieces;

import org.tabularium.rules.Mechanism;

/**
 * A piece takes the unbroken row of enemies that it moves up to, or that it moves away from, along
 * the line of its move. Where it could do both, the player chooses.
 */
final class RowCapture {
  private final boolean approach;
  private final boolean withdrawal;
  private final Prey prey;
  private final PointTable.Pairs heading;
  private final int[][][] rays;

  RowCapture(Stated stated, boolean approach, boolean withdrawal, Prey prey) {
    this.approach = approach;
    this.withdrawal = withdrawal;
    this.prey = prey;
    this.heading = PointTable.of(stated.board, stated.heading(Mechanism.CAPTURE_DIRECTIONS))::has;
    this.rays = Rays.of(stated.board, (from, to) -> true);
  }

  /** Adds a leg for each row, which names its nearest piece. Says whether there was any. */
  boolean addLegs(Position position, int from, int to, Ints legs) {
    int before = legs.size();
    if (approach && heading.include(from, to)) {
      addBeyond(position, from, to, Legs.of(from, to, 0), legs);
    }
    if (withdrawal && heading.include(from, to)) {
      addBeyond(position, to, from, Legs.of(from, to, 0), legs);
    }
    return legs.size() > before;
  }

  private void addBeyond(Position position, int start, int end, int move, Ints legs) {
    for (int[] ray : rays[start]) {
      int next = Rays.indexOf(ray, end) + 1;
      if (next > 0 && next < ray.length && prey.includes(position, ray[next])) {
        legs.addOnce(move | Legs.of(0, 0, ray[next]));
      }
    }
  }

  void addVictims(Position position, int leg, Ints victims) {
    addRow(position, Legs.from(leg), Legs.to(leg), Legs.taken(leg), victims);
    addRow(position, Legs.to(leg), Legs.from(leg), Legs.taken(leg), victims);
  }

  private void addRow(Position position, int start, int end, int first, Ints victims) {
    for (int[] ray : rays[start]) {
      int next = Rays.indexOf(ray, end) + 1;
      if (next > 0 && next < ray.length && ray[next] == first) {
        for (int i = next; i < ray.length && prey.includes(position, ray[i]); i++) {
          victims.addOnce(ray[i]);
        }
      }
    }
  }
}
