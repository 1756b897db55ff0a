package org.tabularium.rules.pieces;

import static java.util.stream.Collectors.joining;

import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Side;
import org.tabularium.rules.pieces.SideSettings.Capture;
import org.tabularium.rules.pieces.SideSettings.Chain;
import org.tabularium.rules.pieces.SideSettings.Over;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Checks that the clauses in force cover a whole game, say nothing twice, and fit together. */
final class Coverage {
  private final Statements statements;

  Coverage(Statements statements) {
    this.statements = statements;
  }

  void check(Settings game) {
    statements.checkStatedOnce();
    if (statements.find(Mechanism.FIRST, 0).isEmpty()) {
      statements.uncovered("who moves first", "first");
    }
    if (game.repetitions == 0 && game.quietTurns == 0) {
      statements.uncovered("a game that goes on for ever", "quiet repetition");
    }
    if (game.sides.stream().noneMatch(Coverage::canDecide)) {
      statements.uncovered("how the game is won", "lose-with win reach fill finish");
    }
    if (game.sides.stream().anyMatch(side -> side.losesWithAtMost >= 0)
        && game.sides.stream()
            .noneMatch(side -> side.capture != Capture.NONE || side.removedWhenHemmed)) {
      statements.uncovered("how pieces are lost", "capture hemmed");
    }
    statements.blameIf(
        game.deadlockIsScored && game.sides.stream().anyMatch(side -> side.scoresOn.isEmpty()),
        Mechanism.DEADLOCK,
        0,
        "needs \"score\" for both sides");
    for (int side = 0; side < 2; side++) {
      checkCovered(side, game.sides.get(side), game.sides.get(1 - side));
      checkFit(side, game.sides.get(side), game.sides.get(1 - side));
    }
  }

  private static boolean moves(SideSettings side) {
    return !side.steps.isEmpty() || side.hopsOver != Over.NOBODY || side.fliesWithAtMost > 0;
  }

  private static boolean canDecide(SideSettings side) {
    return side.losesWithAtMost >= 0
        || side.winsByLine
        || !side.winsByReaching.isEmpty()
        || !side.winsByFilling.isEmpty()
        || !side.finish.isEmpty()
        || !side.scoresOn.isEmpty()
        || side.blocked == SideSettings.Blocked.LOSES;
  }

  private void checkCovered(int index, SideSettings side, SideSettings enemy) {
    String name = Words.quoted(side.side.id());
    int pieces = side.setup.size() + side.hand;
    if (pieces == 0) {
      statements.uncovered("the set-up of " + name, "setup hand");
    } else if (pieces > Side.MOST_PIECES) {
      statements.inGeneral(
          name + " has " + pieces + " pieces, and a side may have at most " + Side.MOST_PIECES);
    }
    boolean placingOnly = side.hand > 0 && enemy.hand > 0 && !moves(enemy);
    if (!moves(side) && !placingOnly) {
      statements.uncovered("how " + name + " moves", "step hop fly");
    }
    if (statements.find(Mechanism.BLOCKED, index).isEmpty()) {
      statements.uncovered("what happens when " + name + " cannot move", "blocked");
    }
    boolean losesPieces = enemy.capture != Capture.NONE || side.removedWhenHemmed;
    if (losesPieces
        && side.losesWithAtMost < 0
        && side.finish.isEmpty()
        && side.blocked != SideSettings.Blocked.LOSES) {
      statements.uncovered("what happens when " + name + " runs out of pieces", "lose-with");
    }
    if (side.hopsOver != Over.NOBODY && statements.find(Mechanism.CAPTURE, index).isEmpty()) {
      statements.uncovered("whether a hop by " + name + " captures", "capture");
    }
  }

  private void checkFit(int index, SideSettings side, SideSettings enemy) {
    boolean hops = side.hopsOver != Over.NOBODY;
    boolean alwaysCaptures =
        side.hopsOver == Over.ENEMY
            && side.capture == Capture.HOP
            && !side.mayDecline
            && enemy.safe.isEmpty()
            && side.captureDirections.contains(Direction.ANY);
    statements.blameIf(
        side.capture == Capture.HOP && (!hops || side.hopsOver == Over.OWN),
        Mechanism.CAPTURE,
        index,
        "by hop needs \"hop: enemy\" or \"hop: any\"");
    statements.blameIf(
        side.capture == Capture.LINE && side.lineLength == 0,
        Mechanism.CAPTURE,
        index,
        "by line needs \"line\" to say what a line is");
    statements.blameIf(
        side.capture == Capture.LINE && hops,
        Mechanism.CAPTURE,
        index,
        "by line cannot be combined with \"hop\"");
    statements.blameIf(
        side.winsByLine && side.lineLength == 0,
        Mechanism.WIN,
        index,
        "needs \"line\" to say what a line is");
    statements.blameIf(
        side.protect != SideSettings.Protect.NONE && side.lineLength == 0,
        Mechanism.PROTECT,
        index,
        "needs \"line\" to say what a line is");
    statements.blameIf(side.chain != Chain.NO && !hops, Mechanism.CHAIN, index, "needs \"hop\"");
    statements.blameIf(
        side.chain == Chain.MUST_CONTINUE && hops && !alwaysCaptures,
        Mechanism.CHAIN,
        index,
        "can be must-continue only where every hop captures");
    statements.blameIf(
        side.mustCapture && side.capture == Capture.NONE,
        Mechanism.COMPULSORY,
        index,
        "needs \"capture\"");
    statements.blameIf(
        side.mayDecline && side.capture == Capture.NONE,
        Mechanism.DECLINE,
        index,
        "needs \"capture\"");
    statements.blameIf(
        !side.captureDirections.contains(Direction.ANY) && side.capture != Capture.HOP,
        Mechanism.CAPTURE_DIRECTIONS,
        index,
        "needs \"capture: hop\"");
    statements.blameIf(
        !side.safe.isEmpty() && enemy.capture != Capture.HOP,
        Mechanism.SAFE,
        index,
        "needs an enemy with \"capture: hop\"");
    statements.blameIf(
        !side.scoresOn.isEmpty() && enemy.scoresOn.isEmpty(),
        Mechanism.SCORE,
        index,
        "is needed for both sides");
  }

  void checkStart(PieceRules rules) {
    for (int side = 0; side < 2; side++) {
      SideSettings own = rules.settings(side);
      statements.blameIf(
          !own.steps.isEmpty() && !rules.canEverStep(side),
          statements.find(Mechanism.DIRECTIONS, side).isPresent()
              ? Mechanism.DIRECTIONS
              : Mechanism.STEP,
          side,
          "allows no step, as no line of the board runs that way");
      statements.blameIf(
          own.winsByFilling.size() > own.setup.size() + own.hand,
          Mechanism.FILL,
          side,
          "names more points than " + Words.quoted(own.side.id()) + " has pieces");
    }
    try {
      Outcome outcome = new PieceMatch(rules, rules.start()).outcome();
      if (outcome != null) {
        String line =
            rules.lineHeld(rules.start(), outcome.side()).stream()
                .map(rules.board()::name)
                .collect(joining(" "));
        String why =
            outcome.ending() == Mechanism.WIN
                ? "the set-up already has the line " + line
                : Commentary.outcome(rules, rules.start(), outcome);
        statements.blame(
            outcome.ending(),
            outcome.side(),
            "ends the game before the first move" + statements.under() + ": " + why);
      }
    } catch (Refusal tooManyTurns) {
      statements.inGeneral(tooManyTurns.reason());
    }
  }
}
