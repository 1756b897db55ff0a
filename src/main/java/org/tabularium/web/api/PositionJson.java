package org.tabularium.web.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Commentary;
import org.tabularium.rules.Leg;
import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Position;
import org.tabularium.rules.PositionText;
import org.tabularium.rules.Route;
import org.tabularium.rules.Rules;
import org.tabularium.rules.TurnEntry;
import org.tabularium.rules.entry.Replay;
import org.tabularium.text.Words;

/**
 * A game in progress, with all that a board in a browser needs to draw it. Sides are 1 and 2.
 *
 * @param legal one whole turn for each position that can result; during a turn, the legs that can
 *     follow
 * @param partial the turn as far as it has been entered
 * @param mayEnd whether {@code partial} is already a whole turn
 */
public record PositionJson(
    String position,
    int toMove,
    @Nullable Result result,
    List<Legal> legal,
    int version,
    Map<String, String> options,
    String status,
    List<Pile> pieces,
    List<String> tallies,
    @Nullable String partial,
    boolean mayEnd,
    List<Next> next,
    List<Replay.Played> history) {
  public record Result(@Nullable Integer winner, String reason, @Nullable List<Integer> scores) {}

  public record Legal(String move, String position) {}

  public record Pile(String point, int side, int height, String text) {}

  /**
   * One leg that may be made now.
   *
   * @param move the turn so far, with this leg
   * @param to the point to choose: where the piece goes, or the piece that a line takes
   * @param ends whether nothing can follow it
   */
  public record Next(
      String move,
      String kind,
      @Nullable String from,
      @Nullable String to,
      @Nullable String captures,
      boolean ends) {}

  static PositionJson of(Replay replay) {
    Match match = replay.match();
    Rules rules = match.rules();
    TurnEntry entry = replay.entry();
    Route route = replay.route();
    Position position = route.position();
    boolean begun = !route.legs().isEmpty();
    List<Route> continuations = match.outcome() == null ? entry.continuations(route) : List.of();
    List<Legal> legal =
        begun
            ? continuations.stream()
                .map(
                    next ->
                        new Legal(
                            entry.write(next), PositionText.write(rules.board(), next.position())))
                .toList()
            : IntStream.range(0, match.turns().size())
                .mapToObj(
                    turn ->
                        new Legal(
                            entry.write(turn),
                            PositionText.write(rules.board(), match.after(turn))))
                .toList();
    return new PositionJson(
        PositionText.write(rules.board(), position),
        position.toMove() + 1,
        result(replay),
        legal,
        replay.variant().ruleset().version(),
        replay.variant().choices(),
        replay.status(),
        piles(rules, position),
        List.of(Commentary.tally(rules, position, 0), Commentary.tally(rules, position, 1)),
        begun ? entry.write(route) : null,
        entry.mayEnd(route),
        continuations.stream().map(next -> next(rules.board(), entry, next)).toList(),
        replay.history());
  }

  private static @Nullable Result result(Replay replay) {
    Match match = replay.match();
    Outcome outcome = match.outcome();
    if (outcome == null) {
      return null;
    }
    List<Integer> scores =
        Stream.of(0, 1).map(side -> match.rules().course(side).score(match.position())).toList();
    return new Result(
        outcome.winner() == Outcome.DRAW ? null : outcome.winner() + 1,
        replay.status(),
        outcome.scored() ? scores : null);
  }

  private static List<Pile> piles(Rules rules, Position position) {
    List<Pile> piles = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
        piles.add(
            new Pile(
                rules.board().name(at),
                side + 1,
                position.height(at),
                rules.side(side).count(position.height(at))));
      }
    }
    return piles;
  }

  private static Next next(Board board, TurnEntry entry, Route route) {
    Leg leg = route.last();
    return new Next(
        entry.write(route),
        Words.key(leg.kind()),
        name(board, leg.from()),
        name(board, leg.target()),
        name(board, leg.taken()),
        entry.continuations(route).isEmpty());
  }

  private static @Nullable String name(Board board, int point) {
    return point == Board.NOWHERE ? null : board.name(point);
  }
}
