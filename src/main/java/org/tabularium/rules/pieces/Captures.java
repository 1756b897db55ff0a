package org.tabularium.rules.pieces;

import static java.util.Objects.requireNonNull;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;

/** How one kind of piece captures. */
final class Captures {
  /** What earns a capture. */
  enum By {
    NONE,
    HOP,
    LINE,
    ONTO,
    LANDING,
    CUSTODIAL,
    INTERVENTION,
    APPROACH,
    WITHDRAWAL
  }

  final Prey prey;
  final boolean mayDecline;
  final boolean byLine;

  /** Whether a capture by this kind must take as many as any by this kind could. */
  final boolean takesMost;

  /** Whether jumped pieces stay on the board, marked, until the chain ends. */
  final boolean waitsToTakeOff;

  /** Null without custodial capture. Where it only traps, {@link Trap} uses it. */
  final @Nullable Custody custody;

  private final Stated stated;
  private final Set<By> means;
  private final boolean custodyTakes;
  private final @Nullable Intervention intervention;
  private final @Nullable RowCapture rows;

  Captures(Stated stated) {
    this.stated = stated;
    this.means = stated.choices(Mechanism.CAPTURE, By.class);
    this.prey = new Prey(stated);
    this.mayDecline = stated.flag(Mechanism.DECLINE);
    this.takesMost = stated.flag(Mechanism.TAKE_MOST);
    this.byLine = by(By.LINE);
    this.waitsToTakeOff = stated.is(Mechanism.TAKE_OFF, "at-end", "at-once");
    // Squares touch at their corners too, which is never meant unless it is said.
    PointTable.Pairs flanks =
        stated.board.squares() && !stated.has(Mechanism.CAPTURE_DIRECTIONS)
            ? stated.heading(Set.of(Direction.ORTHOGONAL))
            : stated.heading(Mechanism.CAPTURE_DIRECTIONS);
    this.custody = by(By.CUSTODIAL) ? new Custody(stated, flanks, prey) : null;
    this.custodyTakes = custody != null && !stated.has(Mechanism.TRAP);
    this.intervention = by(By.INTERVENTION) ? new Intervention(stated, flanks, prey) : null;
    this.rows =
        by(By.APPROACH) || by(By.WITHDRAWAL)
            ? new RowCapture(stated, by(By.APPROACH), by(By.WITHDRAWAL), prey)
            : null;
  }

  boolean by(By one) {
    return means.contains(one);
  }

  boolean byAnyBut(By... others) {
    return means.stream().anyMatch(one -> one != By.NONE && !List.of(others).contains(one));
  }

  /** Whether a player may have a choice of what an arrival takes. */
  boolean offersChoice() {
    return byLine || rows != null;
  }

  void check() {
    stated.blameIf(
        by(By.NONE) && means.size() > 1, Mechanism.CAPTURE, "cannot be none and something else");
    stated.blameIf(
        byLine && !stated.has(Mechanism.LINE),
        Mechanism.CAPTURE,
        "by line needs \"line\" to say what a line is");
    stated.blameIf(mayDecline && !byAnyBut(), Mechanism.DECLINE, "needs \"capture\"");
    stated.blameIf(
        mayDecline && byAnyBut(By.HOP, By.LINE),
        Mechanism.DECLINE,
        "applies only to capture by hop or line");
    stated.blameIf(
        !stated.choices(Mechanism.CAPTURE_DIRECTIONS, Direction.class).contains(Direction.ANY)
            && !byAnyBut(By.LINE, By.LANDING),
        Mechanism.CAPTURE_DIRECTIONS,
        "needs \"capture: hop\", or another capture that has a direction");
    stated.blameIf(
        waitsToTakeOff && (!by(By.HOP) || byAnyBut(By.HOP)),
        Mechanism.TAKE_OFF,
        "needs \"capture: hop\", and no other capture");
    stated.blameIf(!byAnyBut(By.LINE), Mechanism.SPARE, "needs a capture other than by line");

    stated.blameIf(!by(By.ONTO), Mechanism.MOVE_DIRECTIONS, "needs \"capture: onto\"");
    for (Mechanism detail : List.of(Mechanism.CAPTURE_CORNERS, Mechanism.CAPTURE_ROWS)) {
      stated.blameIf(
          custody == null && stated.flag(detail), detail, "needs \"capture: custodial\"");
    }
  }

  /** Adds the legs of one arrival: one for each row that it can take, or else a plain one. */
  void addLegs(Position position, int from, int to, Ints legs) {
    if (rows == null || !rows.addLegs(position, from, to, legs)) {
      legs.add(Legs.arrival(from, to));
    }
  }

  /** Lists the enemies that a move will take, but for any that a line earns. */
  void listVictims(Position before, int leg, Ints victims) {
    int from = Legs.from(leg);
    int to = Legs.to(leg);
    victims.clear();
    if (before.holds(1 - stated.side, to)) {
      victims.add(to);
    }
    if (Legs.isHop(leg) && Legs.taken(leg) != NOWHERE) {
      victims.add(Legs.taken(leg));
    } else if (rows != null && Legs.taken(leg) != NOWHERE) {
      rows.addVictims(before, leg, victims);
    }
    if (custodyTakes) {
      requireNonNull(custody).addVictims(before, from, to, victims);
    }
    if (intervention != null) {
      intervention.addVictims(before, to, victims);
    }
  }
}
