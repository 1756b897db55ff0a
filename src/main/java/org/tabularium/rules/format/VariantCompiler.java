package org.tabularium.rules.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.drawing.BoardReader;
import org.tabularium.rules.pieces.PieceReader;
import org.tabularium.rules.sowing.SowingRules;
import org.tabularium.rules.statement.Statement;
import org.tabularium.rules.statement.Statements;
import org.tabularium.rules.track.TrackReader;
import org.tabularium.text.Words;

/** Makes a game from the clauses that are in force under one choice of options. */
final class VariantCompiler {
  private VariantCompiler() {}

  static Variant compile(Ruleset ruleset, Map<String, String> choices) {
    List<Clause> clauses =
        ruleset.clauses().stream()
            .filter(clause -> clause.inForce(choices))
            .map(clause -> clause.filledIn(choices))
            .toList();
    var statements =
        new Statements(
            ruleset.file(),
            ruleset.clauses().stream().mapToInt(Clause::line).findFirst().orElse(1),
            choices,
            clauses.stream().flatMap(clause -> clause.statements().stream()).toList());
    Board board = board(statements);
    return new Variant(ruleset, choices, clauses, rules(board, ruleset.sides(), statements));
  }

  /** A game on pits is one of sowing, and any other with lots or a route is a race. */
  private static Rules rules(Board board, List<Side> sides, Statements statements) {
    boolean sowing = board.style() == Board.Style.PITS;
    boolean race = !sowing && (statements.has(Mechanism.LOTS) || statements.has(Mechanism.ROUTE));
    for (Statement each : statements.all()) {
      Mechanism key = each.mechanism();
      if (!(sowing ? key.ofSowing() : race ? key.ofTracks() : key.ofPieces())) {
        statements.add(
            each.value()
                .mistake(
                    Words.quoted(Words.key(key)) + whyNot(key, sowing, race) + statements.under()));
      }
    }
    if (sowing || race) {
      statements.all().stream()
          .filter(each -> !each.kinds().isEmpty())
          .map(each -> each.value().mistake("only a game of pieces has a \"kind\" of piece"))
          .forEach(statements::add);
    }
    if (!race && sides.size() != 2) {
      statements.inGeneral(
          "a game has exactly two sides, unless it is a race game with \"lots\" and a \"route\"");
    }
    statements.throwIfAny();
    return sowing
        ? SowingRules.read(board, sides, statements)
        : race
            ? TrackReader.read(board, sides, statements)
            : PieceReader.read(board, sides, statements);
  }

  private static String whyNot(Mechanism key, boolean sowing, boolean race) {
    if (sowing) {
      return " has no meaning in a sowing game"
          + (key == Mechanism.CAPTURE ? "; did you mean \"take\"?" : "");
    }
    if (!key.ofPieces() && !key.ofTracks()) {
      return " belongs to a sowing game, whose board is of \"pits\"";
    }
    return (race
            ? " has no meaning in a race game, which has"
            : " belongs to a race game, which needs")
        + " \"lots\" and a \"route\"";
  }

  private static Board board(Statements statements) {
    List<Board> board = new ArrayList<>();
    if (statements.has(Mechanism.BOARD)) {
      statements.attempt(() -> board.add(BoardReader.read(statements.every(Mechanism.BOARD, 0))));
    } else {
      statements.uncovered("the board", "board");
    }
    statements.throwIfAny();
    return board.get(0);
  }
}
