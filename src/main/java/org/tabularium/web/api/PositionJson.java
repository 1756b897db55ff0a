package org.tabularium.web.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.Display;
import org.tabularium.rules.Figure;
import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.Pile;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;
import org.tabularium.rules.Throw;
import org.tabularium.rules.Tray;
import org.tabularium.rules.entry.Replay;
import org.tabularium.text.Words;

/**
 * A game in progress, with all that a board in a browser needs to draw it. Sides count from 1.
 *
 * @param chance whether a throw is due
 * @param legal one whole turn for each position that can result, or the throws; during a turn, the
 *     legs that can follow
 * @param partial the turn as far as it has been entered
 * @param legs those of {@code partial} that have moved a piece
 * @param mayEnd whether {@code partial} is already a whole turn
 * @param stem what is written before the move of a piece that is picked up now; null where none may
 *     be
 * @param thrown the last throw, with those that were saved up before it
 * @param transfers how the last turn moved its seeds, step by step
 */
public record PositionJson(
    String position,
    int toMove,
    boolean chance,
    @Nullable Result result,
    List<Legal> legal,
    int version,
    Map<String, String> options,
    String status,
    List<PileJson> pieces,
    List<PileJson> trays,
    List<String> tallies,
    @Nullable String partial,
    List<Replay.Travel> legs,
    boolean mayEnd,
    @Nullable String stem,
    List<Next> next,
    List<Throw> thrown,
    List<Replay.Played> history,
    List<TransferJson> transfers) {
  public record Result(@Nullable Integer winner, String reason, @Nullable List<Integer> scores) {}

  /** A move, and where it leads. Only a throw has a {@code probability}, and what would fall. */
  public record Legal(
      String move,
      String position,
      int toMove,
      boolean chance,
      @Nullable Result result,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double probability,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Throw thrown) {}

  @Schema(name = "Pile")
  public record PileJson(
      String point,
      int side,
      int height,
      String text,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String kind,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable FigureJson figure) {}

  /**
   * How a piece is shown and spoken, in a game whose pieces differ.
   *
   * @param forfeit whether it is about to be taken off
   */
  @Schema(name = "Figure")
  public record FigureJson(String symbol, String words, boolean forfeit) {}

  /**
   * One leg that may be made now.
   *
   * @param move the turn so far, with this leg
   * @param to the place to choose: where the piece goes, or the piece that a line takes
   * @param victims every point where it takes a piece; {@code captures} is the first of them
   * @param written this leg alone, where it moves a piece of its own
   * @param ends whether nothing can follow it
   */
  public record Next(
      String move,
      String kind,
      @Nullable String from,
      @Nullable String to,
      @Nullable String captures,
      List<String> victims,
      String written,
      String label,
      boolean ends) {}

  /**
   * One step of a turn, for showing it.
   *
   * @param from null for the hand
   * @param to where they all go, or none for the hand; in sowing, a place for each
   */
  @Schema(name = "Transfer")
  public record TransferJson(String kind, int count, @Nullable String from, List<String> to) {}

  static PositionJson of(Replay replay) {
    Match match = replay.match();
    Rules rules = match.rules();
    Display display = rules.display();
    PartTurn turn = replay.turn();
    State state = turn.state();
    boolean begun = !turn.actions().isEmpty();
    List<PartTurn> continuations = turn.continuations();
    return new PositionJson(
        display.write(state),
        state.toMove() + 1,
        replay.isThrowDue(),
        result(rules, match.outcome(), match.state()),
        begun
            ? continuations.stream().map(next -> leg(match, next)).toList()
            : IntStream.range(0, match.turns().size())
                .mapToObj(index -> whole(replay, index))
                .toList(),
        replay.variant().ruleset().version(),
        replay.variant().choices(),
        replay.status(),
        display.piles(state).stream().map(pile -> pile(rules, pile)).toList(),
        display.trays(state).stream().map(tray -> tray(rules, tray)).toList(),
        IntStream.range(0, rules.sides().size())
            .mapToObj(side -> display.tally(state, side))
            .toList(),
        begun ? turn.move() : null,
        Replay.Travel.of(turn),
        turn.mayEnd(),
        turn.stem(),
        continuations.stream().map(next -> next(rules, turn, next)).toList(),
        replay.thrown(),
        replay.history(),
        replay.transfers().stream()
            .map(
                step ->
                    new TransferJson(Words.key(step.kind()), step.count(), step.from(), step.to()))
            .toList());
  }

  private static Legal whole(Replay replay, int index) {
    Rules rules = replay.match().rules();
    Throw thrown =
        replay.match().state().isChance() ? rules.display().possibleThrows().get(index) : null;
    State after = replay.match().after(index);
    Outcome outcome = replay.match().outcomeAfter(index);
    return new Legal(
        replay.entry().write(index),
        rules.display().write(after),
        after.toMove() + 1,
        outcome == null && after.isChance(),
        result(rules, outcome, after),
        thrown == null ? null : thrown.probability(),
        thrown);
  }

  /** The turn is not over until it is played, so its side is still to move. */
  private static Legal leg(Match match, PartTurn next) {
    return new Legal(
        next.move(),
        match.rules().display().write(next.state()),
        match.state().toMove() + 1,
        false,
        null,
        null,
        null);
  }

  private static @Nullable Result result(Rules rules, @Nullable Outcome outcome, State end) {
    if (outcome == null) {
      return null;
    }
    List<Integer> scores =
        IntStream.range(0, rules.sides().size())
            .mapToObj(side -> rules.display().score(end, side))
            .toList();
    return new Result(
        outcome.winner() == Outcome.DRAW ? null : outcome.winner() + 1,
        rules.display().describe(outcome, end),
        outcome.scored() ? scores : null);
  }

  private static PileJson pile(Rules rules, Pile pile) {
    Side side = rules.sides().get(pile.side());
    Figure figure = rules.display().figure(pile);
    return new PileJson(
        rules.board().name(pile.point()),
        pile.side() + 1,
        pile.height(),
        figure == null || side.name().equals(figure.words() + "s")
            ? side.count(pile.height()) + (pile.kind() == null ? "" : " (" + pile.kind() + ")")
            : side.name()
                + (side.name().endsWith("s") ? "’ " : "’s ")
                + figure.words()
                + (pile.height() > 1 ? ", a pile of " + pile.height() : ""),
        pile.kind(),
        figure == null
            ? null
            : new FigureJson(Words.key(figure.symbol()), figure.words(), figure.forfeit()));
  }

  private static PileJson tray(Rules rules, Tray tray) {
    String text = rules.sides().get(tray.side()).count(tray.height());
    return new PileJson(tray.name(), tray.side() + 1, tray.height(), text, null, null);
  }

  private static Next next(Rules rules, PartTurn before, PartTurn turn) {
    Action last = turn.actions().get(turn.actions().size() - 1);
    return new Next(
        turn.move(),
        Words.key(last.kind()),
        last.from(),
        last.to(),
        last.captures(),
        victims(rules, before, turn, last),
        turn.move().substring(requireNonNullElse(before.stem(), "").length()),
        last.label(),
        turn.continuations().isEmpty());
  }

  /** An action names only its first victim. The others are the enemies that it leaves missing. */
  private static List<String> victims(Rules rules, PartTurn before, PartTurn after, Action action) {
    if (action.captures() == null || action.kind() == Action.Kind.SOW) {
      return Stream.ofNullable(action.captures()).toList();
    }
    List<Pile> left = rules.display().piles(after.state());
    Stream<String> missing =
        rules.display().piles(before.state()).stream()
            .filter(pile -> pile.side() != before.state().toMove())
            .filter(
                pile ->
                    left.stream()
                        .noneMatch(
                            each -> each.point() == pile.point() && each.side() == pile.side()))
            .map(pile -> rules.board().name(pile.point()));
    return Stream.concat(Stream.of(action.captures()), missing).distinct().toList();
  }
}
