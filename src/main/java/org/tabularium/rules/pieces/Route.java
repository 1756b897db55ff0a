package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Action;

/**
 * A turn as far as it has been entered. It follows how pieces move, and knows nothing of duties.
 */
final class Route {
  private final PieceRules rules;
  private final Position position;
  private final List<Leg> legs;
  private final boolean earnedCapture;

  Route(PieceRules rules, Position start) {
    this(rules, start.copy(), List.of(), false);
  }

  private Route(PieceRules rules, Position position, List<Leg> legs, boolean earnedCapture) {
    this.rules = rules;
    this.position = position;
    this.legs = legs;
    this.earnedCapture = earnedCapture;
  }

  /** The board in the middle of the turn, with the same side still to move. */
  Position position() {
    return position;
  }

  List<Leg> legs() {
    return legs;
  }

  int origin() {
    return legs.get(0).from();
  }

  Leg last() {
    return legs.get(legs.size() - 1);
  }

  boolean captures() {
    return legs.stream().anyMatch(Leg::captures);
  }

  /** Whether the last leg made a line that takes a piece. */
  boolean earnedCapture() {
    return earnedCapture;
  }

  Route then(Leg leg) {
    int side = position.toMove();
    boolean earns =
        (leg.kind() == Action.Kind.PLACE || leg.kind() == Action.Kind.STEP)
            && rules.settings(side).capture == SideSettings.Capture.LINE
            && rules.alignments(side).madeBy(position, leg.from(), leg.to());
    Position next = position.copy();
    if (leg.to() != NOWHERE) {
      next.lift(side, leg.from());
      next.put(side, leg.to());
    }
    if (leg.captures()) {
      next.lift(1 - side, leg.taken());
    }
    return new Route(rules, next, Stream.concat(legs.stream(), Stream.of(leg)).toList(), earns);
  }

  /** The legs that the pieces could make next. */
  List<Leg> openings() {
    int side = position.toMove();
    List<Leg> openings = new ArrayList<>();
    if (legs.isEmpty()) {
      addFirstLegs(openings);
    } else if (earnedCapture) {
      int[] victims = new int[rules.board().size()];
      int count =
          rules.alignments(1 - side).exposed(position, rules.settings(1 - side).protect, victims);
      Arrays.stream(victims, 0, count).mapToObj(Leg::take).forEach(openings::add);
    } else if (last().kind() == Action.Kind.HOP
        && rules.settings(side).chain != SideSettings.Chain.NO) {
      addHops(last().to(), openings);
    }
    return openings;
  }

  private void addFirstLegs(List<Leg> openings) {
    int side = position.toMove();
    if (position.inHand(side) > 0) {
      IntStream.of(rules.steps(side).entrances())
          .filter(
              to -> position.isEmpty(to) && !rules.alignments(side).forbidsPlacing(position, to))
          .forEach(to -> openings.add(Leg.arrival(NOWHERE, to)));
      return;
    }
    Steps steps = rules.steps(side);
    for (int from = position.next(side, 0); from >= 0; from = position.next(side, from + 1)) {
      for (int to : steps.reach(from, steps.flies(position))) {
        if (steps.mayEnter(position, from, to)) {
          openings.add(Leg.arrival(from, to));
        }
      }
      addHops(from, openings);
    }
  }

  private void addHops(int from, List<Leg> openings) {
    Hops hops = rules.hops(position.toMove());
    for (Hops.Hop hop : hops.from(from)) {
      if (hops.isOpen(position, hop) && hops.mayTake(position, hop)) {
        openings.add(new Leg(Action.Kind.HOP, from, hop.to(), hop.over()));
      }
      if (hops.isOpen(position, hop) && hops.mayLeave(position, hop)) {
        openings.add(new Leg(Action.Kind.HOP, from, hop.to(), NOWHERE));
      }
    }
  }
}
