package org.tabularium.rules.pieces;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Action;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Side;
import org.tabularium.text.Words;

/** Says in words what happened on the board. */
final class Commentary {
  private Commentary() {}

  static String status(Army army, Position position, boolean mustPass) {
    String name = army.player().name();
    if (mustPass) {
      return name + " cannot move, and must pass.";
    }
    var forfeits = new Ints();
    if (army.addForfeits(position, forfeits)) {
      return name + " to take off a trapped piece.";
    }
    String task = army.placing.isDue(position) ? " to place" : " to move";
    if (forfeits.size() > 0) {
      task += army.trap != null ? ", or to take off a trapped piece" : ", and may first huff";
    }
    boolean check = army.royalty != null && army.royalty.isInCheck(position);
    return name + task + (check ? ", in check." : ".");
  }

  /** "Tigers: a5 to c3, capturing 1 man on b4." {@code after} shows what the turn's end removed. */
  static String turn(PieceRules rules, Position before, Entered turn, Position after) {
    Board board = rules.board();
    Army army = rules.army(before.toMove());
    Army enemy = rules.army(1 - army.side);
    Leg first = turn.legs().get(0);
    var text = new StringBuilder(army.player().name()).append(": ");
    text.append(
        switch (first.kind()) {
          case PASS -> "no move, so passes";
          case TAKE ->
              (army.trap != null ? "takes off " : "huffs ")
                  + pieces(enemy, before, first.victims());
          case PLACE ->
              army.kindAt(turn.position(), first.to()).name.one()
                  + " placed on "
                  + board.name(first.to());
          default ->
              (army.kinds.length > 1 ? army.kindAt(before, first.from()).name.one() + " " : "")
                  + board.name(first.from())
                  + turn.legs().stream()
                      .filter(leg -> leg.kind() != Action.Kind.TAKE)
                      .map(leg -> " to " + board.name(leg.to()))
                      .collect(joining());
        });
    List<Integer> taken = turn.legs().stream().flatMap(leg -> leg.victims().stream()).toList();
    if (!taken.isEmpty() && first.kind() != Action.Kind.TAKE) {
      text.append(", capturing ").append(pieces(enemy, before, taken));
    }
    Position finished = turn.finished();
    List<Integer> trapped =
        IntStream.range(0, board.size())
            .filter(
                point -> army.trap != null && finished.isMarked(point) && !before.isMarked(point))
            .boxed()
            .toList();
    if (!trapped.isEmpty()) {
      text.append(", trapping ").append(pieces(enemy, before, trapped));
    }
    if (first.from() != NOWHERE) {
      text.append(promotion(army, army.kindAt(before, first.from()), finished, turn.route().at()));
    }
    int hemmed = finished.onBoard(enemy.side) - after.onBoard(enemy.side);
    if (hemmed > 0) {
      text.append("; ").append(enemy.player().count(hemmed)).append(" hemmed in and removed");
    }
    if (enemy.royalty != null && enemy.royalty.isInCheck(after)) {
      text.append("; check");
    }
    return text.append('.').toString();
  }

  /** "2 men on b4 and d4", or where kinds differ, "the king on e5". */
  private static String pieces(Army army, Position position, List<Integer> points) {
    Board board = army.stated.board;
    if (points.stream().allMatch(point -> position.kind(point) == 0)) {
      return army.kinds[0].name.count(points.size())
          + " on "
          + Words.series(points.stream().distinct().map(board::name).toList(), "and");
    }
    return Words.series(
        points.stream()
            .map(
                point ->
                    "the " + army.kindAt(position, point).name.one() + " on " + board.name(point))
            .toList(),
        "and");
  }

  private static String promotion(Army army, Kind was, Position finished, int at) {
    if (finished.isEmpty(at)) {
      return "; it cannot be promoted, and is lost";
    }
    String now = army.kindAt(finished, at).name.one();
    return now.equals(was.name.one()) ? "" : "; promoted to " + now;
  }

  /** "Win for People: Tigers cannot move." Worded so that it suits singular and plural names. */
  static String outcome(PieceRules rules, Position position, Outcome outcome) {
    String verdict = outcome.verdict(rules);
    if (outcome.scored()) {
      int first = rules.army(0).course.score(position);
      int second = rules.army(1).course.score(position);
      verdict += ", " + Math.max(first, second) + " to " + Math.min(first, second);
    }
    return verdict + ": " + cause(rules, outcome, position.remaining(outcome.side())) + ".";
  }

  /** An outcome in words that fit every game that ends so. */
  static String outcome(PieceRules rules, Outcome outcome) {
    int left =
        outcome.ending() == Mechanism.LOSE_WITH ? rules.army(outcome.side()).losesWithAtMost : 1;
    return outcome.verdict(rules)
        + (outcome.scored() ? " on points: " : ": ")
        + cause(rules, outcome, left);
  }

  private static String cause(PieceRules rules, Outcome outcome, int left) {
    Army army = rules.army(outcome.side());
    Side side = army.player();
    String noneLeft = "no " + side.pieces() + " are left";
    return switch (outcome.ending()) {
      case WIN -> "a line of " + army.lines.length;
      case REACH -> arriver(army) + " has reached its goal";
      case FILL -> "the " + side.pieces() + " have filled their goal";
      case LOSE_WITH -> left == 0 ? noneLeft : side.name() + " down to " + side.count(left);
      case BLOCKED -> side.name() + " cannot move";
      case FINISH -> left == 0 ? noneLeft : "all the remaining " + side.pieces() + " have arrived";
      case ROYAL ->
          requireNonNull(army.royalty).mode == Royalty.Mode.CHECK
              ? "checkmate"
              : "the " + army.royalty.name() + " is captured";
      case BARE ->
          outcome.winner() == Outcome.DRAW
              ? "each side has one piece left"
              : side.name() + " down to the bare " + requireNonNull(army.royalty).name();
      case ENCIRCLE -> rules.side(1 - army.side).name() + " shut in";
      case PASSES -> rules.limits().passes() + " passes in a row";
      case REPETITION ->
          "the same position has occurred " + rules.limits().repetitions() + " times";
      default -> rules.limits().quietTurns() + " turns without progress";
    };
  }

  private static String arriver(Army army) {
    List<Kind> able =
        Stream.of(army.kinds).filter(kind -> kind.stated.has(Mechanism.REACH)).toList();
    return able.size() == 1 && army.kinds.length > 1
        ? able.get(0).stated.subject()
        : "a " + army.player().piece();
  }

  /** "People: 12 men, 3 in hand", with the score in a game that has one. */
  static String tally(Army army, Position position) {
    int side = army.side;
    String pieces =
        army.kinds.length == 2 && position.count(side, 1) > 0
            ? army.kinds[0].name.count(position.count(side, 0))
                + " and "
                + army.kinds[1].name.count(position.count(side, 1))
            : army.kinds.length > 2
                ? army.player().count(position.onBoard(side))
                : army.kinds[0].name.count(position.onBoard(side));
    return army.player().name()
        + ": "
        + pieces
        + (position.inHand(side) > 0 ? " on the board, " + position.inHand(side) + " in hand" : "")
        + (army.course.scoresOn.isEmpty() || !army.course.rewardsAdvance()
            ? ""
            : ", scoring " + army.course.score(position));
  }
}
