package org.tabularium.rules.pieces;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Checks that the clauses in force cover a whole game, say nothing twice, and suit both sides. */
final class Coverage {
  private final Stated game;
  private final Statements statements;
  private final List<Army> armies;

  Coverage(Stated game, Army[] armies) {
    this.game = game;
    this.statements = game.statements;
    this.armies = List.of(armies);
  }

  void check(Limits limits) {
    statements.checkStatedOnce();
    if (!game.has(Mechanism.FIRST)) {
      statements.uncovered("who moves first", "first");
    }
    boolean fillsUp =
        armies.stream()
            .noneMatch(
                army ->
                    army.anyKind(Kind::moves)
                        || (army.blocked == Army.Blocked.PASSES && limits.passes() == 0));
    if (limits.repetitions() == 0 && limits.quietTurns() == 0 && !fillsUp) {
      statements.uncovered("a game that goes on for ever", "quiet repetition");
    }
    if (armies.stream().noneMatch(Coverage::canDecide)) {
      statements.uncovered("how the game is won", "lose-with win reach fill finish royal");
    }
    if (armies.stream().anyMatch(army -> army.losesWithAtMost >= 0 || army.royalty != null)
        && armies.stream().noneMatch(army -> army.capturesByAnyBut() || army.removedWhenHemmed)) {
      statements.uncovered("how pieces are lost", "capture hemmed");
    }
    boolean unscored = armies.stream().anyMatch(army -> army.course.scoresOn.isEmpty());
    game.blameIf(limits.scored() && unscored, Mechanism.DEADLOCK, "needs \"score\" for both sides");
    game.blameIf(
        armies.stream().allMatch(army -> army.placing.size() == 0),
        Mechanism.FIRST_TO_MOVE,
        "needs \"hand\"");
    for (Army army : armies) {
      Army enemy = armies.get(1 - army.side);
      army.stated.blameIf(
          army.blocked == Army.Blocked.SCORED && unscored,
          Mechanism.BLOCKED,
          "needs \"score\" for both sides");
      checkSetUp(army, enemy);
      checkCovered(army, enemy);
      checkMechanisms(army, enemy);
    }
  }

  private static boolean canDecide(Army army) {
    return army.losesWithAtMost >= 0
        || army.lines.wins
        || army.course.decides()
        || !army.course.scoresOn.isEmpty()
        || army.royalty != null
        || army.encirclement != null
        || army.blocked == Army.Blocked.LOSES;
  }

  private void checkSetUp(Army army, Army enemy) {
    Stated stated = army.stated;
    if (army.size() == 0) {
      statements.uncovered("the set-up of " + stated.name(), "setup hand");
    } else if (army.size() > Side.MOST_PIECES) {
      statements.inGeneral(
          stated.name()
              + " has "
              + army.size()
              + " pieces, and a side may have at most "
              + Side.MOST_PIECES);
      return;
    }
    Set<Integer> theirs = enemy.setup.stream().map(Army.Piece::point).collect(Collectors.toSet());
    Set<Integer> own = new HashSet<>();
    boolean allowsPiles = PieceRules.allowPiles(army, enemy);
    String noPiles = "a game with kinds of piece, or these captures, has no piles";
    for (Army.Piece piece : army.setup) {
      String point = stated.board.name(piece.point());
      if (army.side == 1 && theirs.contains(piece.point())) {
        statements.add(
            stated.find(Mechanism.SETUP).orElseThrow().mistake("both sides start on " + point));
      }
      stated.blameIf(
          !own.add(piece.point()) && !allowsPiles,
          Mechanism.SETUP,
          "names " + point + " twice, and " + noPiles);
    }
    for (Kind kind : army.kinds) {
      kind.stated.blameIf(kind.stacks && !allowsPiles, Mechanism.STACK, "cannot be, as " + noPiles);
      stated.blameIf(
          army.size(kind.stated.kind()) > army.size(0),
          Mechanism.KINDS,
          "must list the commonest kind first, which is " + Words.quoted(kind.name.id()));
    }
  }

  private void checkCovered(Army army, Army enemy) {
    String name = army.stated.name();
    boolean placingOnly =
        army.placing.size() > 0 && enemy.placing.size() > 0 && !enemy.anyKind(Kind::moves);
    for (Kind kind : army.kinds) {
      if (!kind.moves() && !placingOnly) {
        statements.uncovered("how " + kind.stated.name() + " moves", "step slide leap hop fly");
      }
    }
    if (!army.stated.has(Mechanism.BLOCKED)) {
      statements.uncovered("what happens when " + name + " cannot move", "blocked");
    }
    if ((enemy.capturesByAnyBut() || army.removedWhenHemmed)
        && army.losesWithAtMost < 0
        && army.royalty == null
        && army.course.finish.isEmpty()
        && army.blocked != Army.Blocked.LOSES
        && army.blocked != Army.Blocked.SCORED) {
      statements.uncovered("what happens when " + name + " runs out of pieces", "lose-with");
    }
  }

  private static void checkMechanisms(Army army, Army enemy) {
    for (Kind kind : army.kinds) {
      kind.check();
      kind.stated.blameIf(
          kind.captures.takesMost && !army.duties.mustCapture(),
          Mechanism.TAKE_MOST,
          "needs \"compulsory: yes\"");
      kind.stated.blameIf(
          !enemy.capturesByAnyBut(Captures.By.LINE),
          Mechanism.SAFE,
          "needs an enemy with \"capture: hop\", or another capture that is not by line");
      for (Mechanism key : List.of(Mechanism.HOSTILE, Mechanism.SURROUND)) {
        kind.stated.blameIf(
            !enemy.capturesBy(Captures.By.CUSTODIAL),
            key,
            "needs an enemy with \"capture: custodial\"");
      }
    }
    army.placing.check();
    army.lines.check();
    army.course.check(army.size());
    army.duties.check(army.capturesByAnyBut());
    army.stated.blameIf(army.royalty == null, Mechanism.BARE, "needs \"royal\"");
    Optional.ofNullable(army.trap).ifPresent(Trap::check);
    Optional.ofNullable(army.royalty).ifPresent(royalty -> royalty.check(army));
  }

  void checkStart(PieceRules rules) {
    try {
      Outcome outcome = new PieceMatch(rules, rules.start()).outcome();
      if (outcome != null) {
        String why =
            outcome.ending() == Mechanism.WIN
                ? "the set-up already has the line "
                    + game.board.names(rules.army(outcome.side()).lines.held(rules.start()), " ")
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
