package org.tabularium.rules.pieces;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import org.tabularium.rules.Action;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Side;
import org.tabularium.text.Words;

/** Says in words what happened on the board. */
final class Commentary {
  private Commentary() {}

  /** "Tigers: a5 to c3, capturing 1 man on b4." {@code after} shows what the turn's end removed. */
  static String turn(PieceRules rules, Route route, Position after) {
    Board board = rules.board();
    int side = route.position().toMove();
    Side enemy = rules.side(1 - side);
    Leg first = route.legs().get(0);
    var text = new StringBuilder(rules.side(side).name()).append(": ");
    text.append(
        switch (first.kind()) {
          case PASS -> "no move, so passes";
          case PLACE -> rules.side(side).piece() + " placed on " + board.name(first.to());
          default ->
              board.name(first.from())
                  + route.legs().stream()
                      .filter(leg -> leg.kind() != Action.Kind.TAKE)
                      .map(leg -> " to " + board.name(leg.to()))
                      .collect(joining());
        });
    List<String> taken =
        route.legs().stream().filter(Leg::captures).map(leg -> board.name(leg.taken())).toList();
    if (!taken.isEmpty()) {
      text.append(", capturing ")
          .append(enemy.count(taken.size()))
          .append(" on ")
          .append(Words.series(new LinkedHashSet<>(taken), "and"));
    }
    int hemmed = route.position().onBoard(1 - side) - after.onBoard(1 - side);
    if (hemmed > 0) {
      text.append("; ").append(enemy.count(hemmed)).append(" hemmed in and removed");
    }
    return text.append('.').toString();
  }

  /** "Win for People: Tigers cannot move." Worded so that it suits singular and plural names. */
  static String outcome(PieceRules rules, Position position, Outcome outcome) {
    String verdict = outcome.verdict(rules);
    if (outcome.scored()) {
      int first = rules.course(0).score(position);
      int second = rules.course(1).score(position);
      verdict += ", " + Math.max(first, second) + " to " + Math.min(first, second);
    }
    return verdict + ": " + cause(rules, outcome, position.remaining(outcome.side())) + ".";
  }

  /** An outcome in words that fit every game that ends so. */
  static String outcome(PieceRules rules, Outcome outcome) {
    int left =
        outcome.ending() == Mechanism.LOSE_WITH
            ? rules.settings(outcome.side()).losesWithAtMost
            : 1;
    return outcome.verdict(rules)
        + (outcome.scored() ? " on points: " : ": ")
        + cause(rules, outcome, left);
  }

  private static String cause(PieceRules rules, Outcome outcome, int left) {
    Side side = rules.side(outcome.side());
    String noneLeft = "no " + side.pieces() + " are left";
    return switch (outcome.ending()) {
      case WIN -> "a line of " + rules.settings(outcome.side()).lineLength;
      case REACH -> "a " + side.piece() + " has reached its goal";
      case FILL -> "the " + side.pieces() + " have filled their goal";
      case LOSE_WITH -> left == 0 ? noneLeft : side.name() + " down to " + side.count(left);
      case BLOCKED -> side.name() + " cannot move";
      case FINISH -> left == 0 ? noneLeft : "all the remaining " + side.pieces() + " have arrived";
      case PASSES -> rules.settings().passes + " passes in a row";
      case REPETITION ->
          "the same position has occurred " + rules.settings().repetitions + " times";
      default -> rules.settings().quietTurns + " turns without progress";
    };
  }

  /** "People: 12 men, 3 in hand", with the score in a game that has one. */
  static String tally(PieceRules rules, Position position, int side) {
    Side own = rules.side(side);
    return own.name()
        + ": "
        + own.count(position.onBoard(side))
        + (position.inHand(side) > 0 ? " on the board, " + position.inHand(side) + " in hand" : "")
        + (rules.settings(side).scoresOn.isEmpty()
            ? ""
            : ", scoring " + rules.course(side).score(position));
  }
}
