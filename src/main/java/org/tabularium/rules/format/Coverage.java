package org.tabularium.rules.format;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabularium.rules.Commentary;
import org.tabularium.rules.Direction;
import org.tabularium.rules.Match;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Position;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Settings;
import org.tabularium.rules.SideSettings;
import org.tabularium.rules.SideSettings.Capture;
import org.tabularium.rules.SideSettings.Chain;
import org.tabularium.rules.SideSettings.Over;
import org.tabularium.text.Mistake;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Checks that the clauses in force cover a whole game, say nothing twice, and fit together. */
final class Coverage {
  private final Ruleset ruleset;
  private final List<Clause.Statement> statements;
  private final Mistakes mistakes;
  private final String under;

  Coverage(
      Ruleset ruleset,
      Map<String, String> choices,
      List<Clause.Statement> statements,
      Mistakes mistakes) {
    this.ruleset = ruleset;
    this.statements = statements;
    this.mistakes = mistakes;
    this.under =
        choices.isEmpty()
            ? ""
            : choices.entrySet().stream()
                .map(Object::toString)
                .collect(joining(", ", " (with ", ")"));
  }

  void uncovered(String what, String keys) {
    inGeneral(
        "no clause covers "
            + what
            + "; add one with "
            + Words.series(Stream.of(keys.split(" ", -1)).map(Words::quoted).toList(), "or"));
  }

  void check(Settings game) {
    for (Clause.Statement statement : statements) {
      Clause.Statement first = find(statement.mechanism(), statement.side()).orElseThrow();
      if (!first.equals(statement) && !MechanismReader.CUMULATIVE.contains(statement.mechanism())) {
        mistakes.add(
            statement
                .value()
                .mistake(
                    Words.quoted(Words.key(statement.mechanism()))
                        + " is already stated on line "
                        + first.value().line()
                        + under
                        + "; if the two are for different sides or options, add \"side\" or"
                        + " \"when\""));
      }
    }
    if (find(Mechanism.FIRST, 0).isEmpty()) {
      uncovered("who moves first", "first");
    }
    if (game.repetitions == 0 && game.quietTurns == 0) {
      uncovered("a game that goes on for ever", "quiet repetition");
    }
    if (game.sides.stream().noneMatch(Coverage::canDecide)) {
      uncovered("how the game is won", "lose-with win reach fill finish");
    }
    if (game.sides.stream().anyMatch(side -> side.losesWithAtMost >= 0)
        && game.sides.stream()
            .noneMatch(side -> side.capture != Capture.NONE || side.removedWhenHemmed)) {
      uncovered("how pieces are lost", "capture hemmed");
    }
    needs(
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
      uncovered("the set-up of " + name, "setup hand");
    } else if (pieces > Position.MOST_PIECES) {
      inGeneral(
          name + " has " + pieces + " pieces, and a side may have at most " + Position.MOST_PIECES);
    }
    boolean placingOnly = side.hand > 0 && enemy.hand > 0 && !moves(enemy);
    if (!moves(side) && !placingOnly) {
      uncovered("how " + name + " moves", "step hop fly");
    }
    if (find(Mechanism.BLOCKED, index).isEmpty()) {
      uncovered("what happens when " + name + " cannot move", "blocked");
    }
    boolean losesPieces = enemy.capture != Capture.NONE || side.removedWhenHemmed;
    if (losesPieces
        && side.losesWithAtMost < 0
        && side.finish.isEmpty()
        && side.blocked != SideSettings.Blocked.LOSES) {
      uncovered("what happens when " + name + " runs out of pieces", "lose-with");
    }
    if (side.hopsOver != Over.NOBODY && find(Mechanism.CAPTURE, index).isEmpty()) {
      uncovered("whether a hop by " + name + " captures", "capture");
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
    needs(
        side.capture == Capture.HOP && (!hops || side.hopsOver == Over.OWN),
        Mechanism.CAPTURE,
        index,
        "by hop needs \"hop: enemy\" or \"hop: any\"");
    needs(
        side.capture == Capture.LINE && side.lineLength == 0,
        Mechanism.CAPTURE,
        index,
        "by line needs \"line\" to say what a line is");
    needs(
        side.capture == Capture.LINE && hops,
        Mechanism.CAPTURE,
        index,
        "by line cannot be combined with \"hop\"");
    needs(
        side.winsByLine && side.lineLength == 0,
        Mechanism.WIN,
        index,
        "needs \"line\" to say what a line is");
    needs(
        side.protect != SideSettings.Protect.NONE && side.lineLength == 0,
        Mechanism.PROTECT,
        index,
        "needs \"line\" to say what a line is");
    needs(side.chain != Chain.NO && !hops, Mechanism.CHAIN, index, "needs \"hop\"");
    needs(
        side.chain == Chain.MUST_CONTINUE && hops && !alwaysCaptures,
        Mechanism.CHAIN,
        index,
        "can be must-continue only where every hop captures");
    needs(
        side.mustCapture && side.capture == Capture.NONE,
        Mechanism.COMPULSORY,
        index,
        "needs \"capture\"");
    needs(
        side.mayDecline && side.capture == Capture.NONE,
        Mechanism.DECLINE,
        index,
        "needs \"capture\"");
    needs(
        !side.captureDirections.contains(Direction.ANY) && side.capture != Capture.HOP,
        Mechanism.CAPTURE_DIRECTIONS,
        index,
        "needs \"capture: hop\"");
    needs(
        !side.safe.isEmpty() && enemy.capture != Capture.HOP,
        Mechanism.SAFE,
        index,
        "needs an enemy with \"capture: hop\"");
    needs(
        !side.scoresOn.isEmpty() && enemy.scoresOn.isEmpty(),
        Mechanism.SCORE,
        index,
        "is needed for both sides");
  }

  void checkStart(Rules rules) {
    for (int side = 0; side < 2; side++) {
      SideSettings own = rules.settings(side);
      needs(
          !own.steps.isEmpty() && !rules.canEverStep(side),
          find(Mechanism.DIRECTIONS, side).isPresent() ? Mechanism.DIRECTIONS : Mechanism.STEP,
          side,
          "allows no step, as no line of the board runs that way");
      needs(
          own.winsByFilling.size() > own.setup.size() + own.hand,
          Mechanism.FILL,
          side,
          "names more points than " + Words.quoted(own.side.id()) + " has pieces");
    }
    try {
      Outcome outcome = new Match(rules, rules.start()).outcome();
      if (outcome != null) {
        String line =
            rules.lineHeld(rules.start(), outcome.side()).stream()
                .map(rules.board()::name)
                .collect(joining(" "));
        String why =
            outcome.ending() == Mechanism.WIN
                ? "the set-up already has the line " + line
                : Commentary.outcome(rules, rules.start(), outcome);
        needs(
            true,
            outcome.ending(),
            outcome.side(),
            "ends the game before the first move" + under + ": " + why,
            "");
      }
    } catch (Refusal tooManyTurns) {
      inGeneral(tooManyTurns.reason());
    }
  }

  private void needs(boolean lacking, Mechanism mechanism, int side, String cause) {
    needs(lacking, mechanism, side, cause, under);
  }

  private void needs(boolean lacking, Mechanism mechanism, int side, String cause, String options) {
    if (lacking) {
      mistakes.add(
          find(mechanism, side)
              .orElseThrow()
              .value()
              .mistake(Words.quoted(Words.key(mechanism)) + " " + cause + options));
    }
  }

  private Optional<Clause.Statement> find(Mechanism mechanism, int side) {
    return statements.stream()
        .filter(each -> each.mechanism() == mechanism && each.side() == side)
        .findFirst();
  }

  private void inGeneral(String cause) {
    int line = ruleset.clauses().stream().mapToInt(Clause::line).findFirst().orElse(1);
    mistakes.add(new Mistake(ruleset.file(), line, cause + under));
  }
}
