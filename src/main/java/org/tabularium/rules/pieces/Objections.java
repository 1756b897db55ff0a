package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tabularium.rules.Action;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Words;

/** Finds the mechanism that an illegal move runs into, and has it say why. */
final class Objections {
  private final PieceMatch match;
  private final Army army;
  private final Army enemy;
  private final Board board;

  Objections(PieceMatch match) {
    this.match = match;
    this.army = match.rules().army(match.state().toMove());
    this.enemy = match.rules().army(1 - army.side);
    this.board = match.rules().board();
  }

  /** Why a turn whose legs are all possible may not end as it does. */
  Objection toEnding(Entered entered, boolean canBeFinished) {
    Route route = entered.route();
    Ints openings = entered.openings();
    if (entered.last().equals(Leg.PASS)) {
      return army.stated.objection(Mechanism.BLOCKED, "a side that can move may not pass");
    }
    if (route.mustTake(openings)) {
      return route.kind().stated.objection(Mechanism.CAPTURE, "the new line must take a piece");
    }
    if (route.mustGoOn(openings) && canBeFinished) {
      return route.kind().chain.againstStopping(route);
    }
    if (army.royalty != null && army.royalty.isInCheck(entered.finished())) {
      return army.royalty.againstCheck();
    }
    Objection tooFew =
        army.duties.againstTaking(
            route.origin() == NOWHERE
                ? army.stated
                : army.kindAt(match.state(), route.origin()).stated,
            route.captures(),
            match.turns().leastCaptures(route.origin()));
    if (tooFew != null) {
      return tooFew;
    }
    if (route.landedShort()) {
      return route.kind().chain.againstLandingShort();
    }
    if (route.origin() != route.at() && match.forbids(entered.finished())) {
      return army.stated.objection(Mechanism.REPEAT, "the pieces have stood so before");
    }
    return match.turns().unblockingIsDue() && !army.duties.mustUnblock.contains(route.origin())
        ? army.duties.againstLeavingBlocked()
        : army.duties.againstQuiet(route.origin(), route.at());
  }

  /** Why a leg cannot follow what has been entered. */
  Objection toLeg(Entered entered, Notation.Typed leg) {
    if (leg.sign() == ':') {
      return toTaking(entered, leg.to());
    }
    if (!entered.legs().isEmpty()) {
      return toGoingOn(entered, leg);
    }
    Position position = entered.position();
    if (army.trap != null && army.addForfeits(position, new Ints())) {
      return army.trap.because("a trapped enemy must be taken off first");
    }
    if (leg.from() == NOWHERE) {
      return toPlacing(position, leg.to());
    }
    if (army.placing.isDue(position)) {
      return army.placing.againstMoving();
    }
    if (!position.holds(army.side, leg.from())) {
      return new Objection(
          "the side to move has no piece on " + board.name(leg.from()), null, army.side, null);
    }

    if (army.trap != null && position.isMarked(leg.from())) {
      return army.trap.because("the piece on " + board.name(leg.from()) + " is trapped");
    }
    return endsChain(leg) && !isPossible(position, leg)
        ? army.kindAt(position, leg.from())
            .stated
            .objection(Mechanism.CHAIN, "a chain goes by each of its points in turn")
        : toMove(position, leg);
  }

  private boolean endsChain(Notation.Typed leg) {
    TurnList legal = match.turns().listed();
    return IntStream.range(0, legal.size())
        .anyMatch(
            turn ->
                legal.isChain(turn)
                    && legal.origin(turn) == leg.from()
                    && legal.destination(turn) == leg.to());
  }

  Objection toAmbiguity(List<Entered> choices) {
    List<String> rows =
        choices.stream().map(each -> ":" + board.name(each.last().victims().get(0))).toList();
    return army.stated.objection(
        Mechanism.CAPTURE, "it can take more than one row, so add " + Words.series(rows, "or"));
  }

  private Objection toPlacing(Position position, int to) {
    if (!army.placing.isDue(position) || !position.isEmpty(to)) {
      return army.placing.against(position, to);
    }
    return army.lines.forbid(position, NOWHERE, to)
        ? army.lines.against(position, NOWHERE, to)
        : Objects.requireNonNullElseGet(
            army.kinds[army.placing.nextKind(position)].ground.againstEntering(to),
            () -> army.placing.against(position, to));
  }

  private Objection toMove(Position position, Notation.Typed leg) {
    return position.isEmpty(leg.to())
            && isPossible(position, leg)
            && army.lines.forbid(position, leg.from(), leg.to())
        ? army.lines.against(position, leg.from(), leg.to())
        : army.kindAt(position, leg.from()).against(position, leg.from(), leg.to());
  }

  /** Whether the piece could go there, if that were all that mattered. */
  private boolean isPossible(Position position, Notation.Typed leg) {
    Kind kind = army.kindAt(position, leg.from());
    var legs = new Ints();
    kind.addArrivals(position, leg.from(), legs);
    kind.hop.open(position, leg.from(), legs);
    return legs.toList().stream().anyMatch(each -> Legs.to(each) == leg.to());
  }

  private Objection toGoingOn(Entered entered, Notation.Typed leg) {
    Route route = entered.route();
    if (route.origin() == NOWHERE) {
      return army.stated.objection(
          Mechanism.HAND, "a piece that is placed does not move in the same turn");
    }
    Kind kind = route.kind();
    Position position = route.position();
    boolean isOver = entered.last().kind() == Action.Kind.TAKE;
    if (isOver || (!route.lastHopped() && !kind.chain.goesBeyondHops(kind.captures))) {
      return kind.because(match.state(), "the piece has already moved");
    }
    boolean looksLikeHop = kind.hop.against(position, leg.from(), leg.to()) != null;
    boolean isOtherMove = !looksLikeHop && (route.lastHopped() || isPossible(position, leg));
    return Objects.requireNonNullElseGet(
        kind.chain.against(route, leg.to(), isOtherMove), () -> toMove(position, leg));
  }

  private Objection toTaking(Entered entered, int victim) {
    Route route = entered.route();
    if (!army.capturesByAnyBut() && enemy.duties.compulsory != Duties.Compulsory.HUFF) {
      return new Objection(army.player().name() + " cannot capture", null, army.side, null);
    }
    if (!route.position().holds(enemy.side, victim)
        && (route.earnedTake() || !army.capturesBy(Captures.By.LINE))) {
      return army.stated.objection(
          Mechanism.CAPTURE, "no enemy piece stands on " + board.name(victim));
    }
    String piece = "the piece on " + board.name(victim);
    if (route.earnedTake()) {
      return enemy.lines.againstTaking(victim);
    }
    if (army.trap != null) {
      return army.trap.because(piece + " was not trapped before this turn");
    }
    if (entered.legs().isEmpty() && enemy.duties.compulsory == Duties.Compulsory.HUFF) {
      return enemy.stated.objection(
          Mechanism.COMPULSORY, piece + " has not just failed to capture");
    }
    if (!army.capturesBy(Captures.By.LINE)) {
      return army.stated.objection(Mechanism.CAPTURE, "that does not take " + piece);
    }
    boolean ignored =
        !entered.legs().isEmpty()
            && entered.last().kind() == Action.Kind.PLACE
            && army.lines.whilePlacing == Lines.WhilePlacing.IGNORED
            && army.lines.include(route.position(), route.at());
    return ignored
        ? army.stated.objection(Mechanism.LINE, "a line made by placing earns nothing")
        : army.stated.objection(Mechanism.CAPTURE, "no new line has earned a capture");
  }
}
