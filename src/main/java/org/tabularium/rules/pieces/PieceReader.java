package org.tabularium.rules.pieces;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.Statement;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** Makes a game of pieces from what its clauses state. Each mechanism reads its own keys. */
public final class PieceReader {
  private PieceReader() {}

  public static Rules read(Board board, List<Side> sides, Statements statements) {
    var game = new Stated(board, sides, statements);
    statements.throwIfAny();
    checkKindsNamed(game);
    Map<Integer, Integer> numbers = new HashMap<>();
    for (Node value : game.every(Mechanism.NUMBERS)) {
      statements.attempt(
          () -> value.entries().forEach((where, some) -> number(game, where, some, numbers)));
    }
    Kind[] first = game.eachKind().stream().map(Kind::new).toArray(Kind[]::new);
    Kind[] second = game.enemy().eachKind().stream().map(Kind::new).toArray(Kind[]::new);
    Army[] armies = {
      new Army(game, first, second, numbers), new Army(game.enemy(), second, first, numbers)
    };
    List<String> ids = sides.stream().map(Side::id).toList();
    Function<Node, Integer> side = value -> ids.indexOf(value.oneOf("side", ids));
    var settings =
        new PieceRules.Settings(
            Map.copyOf(numbers),
            game.read(Mechanism.FIRST, side, 0),
            game.read(Mechanism.FIRST_TO_MOVE, side, -1),
            Limits.read(game));
    statements.throwIfAny();
    var coverage = new Coverage(game, armies);
    coverage.check(settings.limits());
    statements.throwIfAny();
    var rules = new PieceRules(armies, settings, true);
    coverage.checkStart(rules);
    statements.throwIfAny();
    return rules;
  }

  /** A clause may name a kind that only one of its sides has. */
  private static void checkKindsNamed(Stated game) {
    for (Statement each : game.statements.all()) {
      List<String> known =
          Stream.of(game, game.enemy())
              .filter(side -> each.shared() || side.side == each.side())
              .flatMap(side -> side.kinds().stream().map(KindName::id))
              .filter(id -> !id.isEmpty())
              .distinct()
              .toList();
      each.kinds().stream()
          .filter(kind -> !known.contains(kind))
          .map(kind -> each.value().mistake(Words.unknown("kind", kind, known)))
          .forEach(game.statements::add);
    }
  }

  /** {@code top-row: 10..1} numbers the points from left to right; one number goes on them all. */
  private static void number(
      Stated game, String where, Node numbers, Map<Integer, Integer> numbered) {
    List<Integer> points = game.pointSets().read(where, numbers, 1);
    String[] ends = numbers.text().split("\\.\\.", 2);
    int first = numbers.integer(ends[0], 0, 999);
    int last = numbers.integer(ends[ends.length - 1], 0, 999);
    if (first != last && Math.abs(last - first) + 1 != points.size()) {
      throw numbers.mistake(
          numbers.text() + " does not fit the " + points.size() + " points of " + where);
    }
    for (int i = 0; i < points.size(); i++) {
      numbered.put(points.get(i), first + i * Integer.signum(last - first));
    }
  }
}
