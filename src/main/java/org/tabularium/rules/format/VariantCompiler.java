package org.tabularium.rules.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Settings;
import org.tabularium.rules.drawing.BoardReader;
import org.tabularium.text.Node;

/** Makes a game from the clauses that are in force under one choice of options. */
final class VariantCompiler {
  private VariantCompiler() {}

  static Variant compile(Ruleset ruleset, Map<String, String> choices) {
    List<Clause> clauses =
        ruleset.clauses().stream()
            .filter(clause -> clause.inForce(choices))
            .map(clause -> clause.filledIn(choices))
            .toList();
    // In the order of the mechanisms, so that a zone is known before any clause names it.
    List<Clause.Statement> statements =
        clauses.stream()
            .flatMap(clause -> clause.statements().stream())
            .sorted(Comparator.comparing(Clause.Statement::mechanism))
            .toList();
    var mistakes = new Mistakes();
    var coverage = new Coverage(ruleset, choices, statements, mistakes);
    List<Node> drawings =
        statements.stream()
            .filter(each -> each.mechanism() == Mechanism.BOARD)
            .map(Clause.Statement::value)
            .toList();
    List<Board> board = new ArrayList<>();
    if (drawings.isEmpty()) {
      coverage.uncovered("the board", "board");
    } else {
      mistakes.attempt(() -> board.add(BoardReader.read(drawings)));
    }
    mistakes.throwIfAny();

    var settings = new Settings(board.get(0), ruleset.sides());
    var reader = new MechanismReader(settings);
    statements.forEach(statement -> mistakes.attempt(() -> reader.read(statement)));
    mistakes.throwIfAny();
    coverage.check(settings);
    mistakes.throwIfAny();
    var rules = new Rules(settings);
    coverage.checkStart(rules);
    mistakes.throwIfAny();
    return new Variant(ruleset, choices, clauses, rules);
  }
}
