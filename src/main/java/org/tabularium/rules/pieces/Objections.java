package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.Board;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;

/** Works out which rule an illegal move breaks. */
final class Objections {
  private final PieceMatch match;
  private final PieceRules rules;
  private final Board board;
  private final int side;
  private final SideSettings settings;
  private final String move;

  Objections(PieceMatch match, String move) {
    this.match = match;
    this.rules = match.rules();
    this.board = rules.board();
    this.side = match.state().toMove();
    this.settings = rules.settings(side);
    this.move = move;
  }

  IllegalMove toPlayingOn(Outcome outcome) {
    return new IllegalMove(move, "the game is over", outcome.ending(), outcome.side());
  }

  /** Why a turn whose legs are all possible may not end as it does. */
  IllegalMove toEnding(Route route) {
    if (route.last().equals(Leg.PASS)) {
      return because(Mechanism.BLOCKED, "a side that can move may not pass");
    }
    if (route.earnedCapture() && !route.openings().isEmpty()) {
      return because(Mechanism.CAPTURE, "the new line must take a piece");
    }
    if (match.turns().captureIsDue() && !route.captures()) {
      return because(Mechanism.COMPULSORY, "a capture is possible, and must be made");
    }
    if (match.turns().unblockingIsDue() && !settings.mustUnblock.contains(route.origin())) {
      return because(
          Mechanism.UNBLOCK, "nothing can advance, so a piece in the blockage must move");
    }
    if (settings.chain == SideSettings.Chain.MUST_CONTINUE && !route.openings().isEmpty()) {
      return because(Mechanism.CHAIN, "the piece must hop again while it can");
    }
    return route.last().to() == route.origin()
        ? because(Mechanism.RETURN, "a turn may end where it began only if it captured")
        : because(Mechanism.RETREAT, "only a turn that captures may end farther back");
  }

  /** Why a leg cannot follow a route. */
  IllegalMove toLeg(Route route, Notation.Typed leg) {
    Position position = route.position();
    if (leg.sign() == ':') {
      return toTaking(route, leg.to());
    }
    if (!route.legs().isEmpty()) {
      if (route.last().kind() != Action.Kind.HOP) {
        return route.origin() == NOWHERE
            ? because(Mechanism.HAND, "a piece that is placed does not move in the same turn")
            : because(moving(match.state()), "the piece has already moved");
      }
      if (settings.chain == SideSettings.Chain.NO) {
        return because(Mechanism.CHAIN, "a piece hops only once in a turn");
      }
      return runsBetween(3, leg).isEmpty()
          ? because(Mechanism.CHAIN, "only another hop may follow a hop")
          : toHop(position, leg);
    }
    if (position.inHand(side) > 0) {
      if (leg.from() == NOWHERE
          && position.isEmpty(leg.to())
          && rules.alignments(side).forbidsPlacing(position, leg.to())) {
        return because(Mechanism.LINE, "no line may be made by placing");
      }
      return leg.from() != NOWHERE
          ? because(placing(), "the pieces in hand are placed first")
          : position.isEmpty(leg.to())
              ? because(Mechanism.PLACE, "no piece may be placed on " + board.name(leg.to()))
              : because(placing(), board.name(leg.to()) + " is occupied");
    }
    if (leg.from() == NOWHERE) {
      return because(Mechanism.HAND, "there is no piece in hand to place");
    }
    if (!position.holds(side, leg.from())) {
      return because(null, "the side to move has no piece on " + board.name(leg.from()));
    }
    if (rules.steps(side).flies(position) || !runsBetween(2, leg).isEmpty()) {
      return toStep(position, leg);
    }
    if (settings.hopsOver != SideSettings.Over.NOBODY && !runsBetween(3, leg).isEmpty()) {
      return toHop(position, leg);
    }
    return because(
        Mechanism.STEP,
        board.name(leg.to())
            + " is not next to "
            + board.name(leg.from())
            + (board.squares() ? "" : " along a line"));
  }

  private IllegalMove toTaking(Route route, int victim) {
    if (!route.earnedCapture()) {
      boolean ignored =
          !route.legs().isEmpty()
              && route.last().kind() == Action.Kind.PLACE
              && rules.alignments(side).includes(route.position(), route.last().to());
      return ignored && settings.whilePlacing == SideSettings.WhilePlacing.IGNORED
          ? because(Mechanism.LINE, "a line made by placing earns nothing")
          : because(Mechanism.CAPTURE, "no new line has earned a capture");
    }
    return route.position().holds(1 - side, victim)
        ? new IllegalMove(
            move,
            "the piece on " + board.name(victim) + " stands in a line",
            Mechanism.PROTECT,
            1 - side)
        : because(Mechanism.CAPTURE, "no enemy piece stands on " + board.name(victim));
  }

  private IllegalMove toStep(Position position, Notation.Typed leg) {
    Steps steps = rules.steps(side);
    if (!steps.mayEnter(position, leg.from(), leg.to())) {
      return because(
          position.holds(side, leg.to()) && !steps.flies(position)
              ? Mechanism.STACK
              : moving(position),
          board.name(leg.to()) + " is occupied");
    }
    if (steps.reaches(leg.from(), leg.to(), steps.flies(position))) {
      return because(
          moving(position),
          steps.flies(position) ? "a flight captures nothing" : "a step captures nothing");
    }
    return because(
        heads(settings.directions, leg) ? moving(position) : Mechanism.DIRECTIONS,
        "a piece may not step in that direction");
  }

  private IllegalMove toHop(Position position, Notation.Typed leg) {
    int over = runsBetween(3, leg).get(0).get(1);
    if (!heads(settings.directions, leg) || !heads(settings.hopDirections, leg)) {
      return because(
          heads(settings.directions, leg) ? Mechanism.HOP_DIRECTIONS : Mechanism.DIRECTIONS,
          "a piece may not hop in that direction");
    }
    if (!position.isEmpty(leg.to())) {
      return because(Mechanism.HOP, board.name(leg.to()) + " is occupied");
    }
    if (!rules.hops(side).isOpen(position, new Hops.Hop(over, leg.to(), false))) {
      return because(
          Mechanism.HOP, "there is no piece on " + board.name(over) + " that may be jumped");
    }
    if (position.holds(1 - side, over) && rules.settings(1 - side).safe.contains(over)) {
      return new IllegalMove(
          move, "a piece on " + board.name(over) + " cannot be captured", Mechanism.SAFE, 1 - side);
    }
    return because(
        heads(settings.captureDirections, leg) || !position.holds(1 - side, over)
            ? Mechanism.CAPTURE
            : Mechanism.CAPTURE_DIRECTIONS,
        "that hop captures nothing");
  }

  /** The rule that pieces are placed, which a limit on where they may go is not. */
  private Mechanism placing() {
    return rules.settings(side).placesOn.isEmpty() ? Mechanism.PLACE : Mechanism.HAND;
  }

  /** The rule under which a piece goes to an empty point just now. */
  private Mechanism moving(Position position) {
    return rules.steps(side).flies(position) ? Mechanism.FLY : Mechanism.STEP;
  }

  private List<List<Integer>> runsBetween(int length, Notation.Typed leg) {
    return board.runs(length).stream()
        .filter(run -> run.get(0) == leg.from() && run.get(length - 1) == leg.to())
        .toList();
  }

  private boolean heads(Set<Direction> directions, Notation.Typed leg) {
    return Direction.allow(
        directions, board.point(leg.from()), board.point(leg.to()), settings.side.forward());
  }

  private IllegalMove because(@Nullable Mechanism mechanism, String why) {
    return new IllegalMove(move, why, mechanism, side);
  }
}
