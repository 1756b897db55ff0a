package org.tabularium.rules.sowing;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.statement.Statements;

/** When a sowing game ends, and who has won it. */
final class Ending {
  enum Blocked {
    ENDS,
    PASSES,
    LOSES
  }

  /** Who gets the seeds that are still in play. */
  enum Rest {
    NOBODY,
    OWNER,
    LAST_MOVER,
    LAST_CAPTURER
  }

  /** What becomes of a relay that never ends. */
  enum Endless {
    FORBIDDEN,
    STOPS,
    ENDS
  }

  /** What {@code end} counts the seeds of. */
  enum Few {
    EITHER_SIDE,
    EACH_SIDE,
    BOARD,
    EACH_HOLE
  }

  record Limit(Few of, int most) {}

  final Blocked[] blocked = new Blocked[2];
  final Rest rest;
  final Endless endless;
  final boolean counts;
  final int repetitions;
  final int quietTurns;

  /** How many passes in a row end the game, or 0 where it ends as soon as nobody can move. */
  final int passes;

  final Limit[] limits;
  private final Holes holes;
  private final int[] all;

  Ending(Holes holes, Statements statements) {
    this.holes = holes;
    this.all = holes.matching(hole -> true);
    Arrays.setAll(
        blocked,
        side ->
            statements.read(
                Mechanism.BLOCKED, side, node -> node.choice(Blocked.class), Blocked.ENDS));
    this.rest = statements.read(Mechanism.REST, node -> node.choice(Rest.class), Rest.NOBODY);
    this.endless =
        statements.read(Mechanism.ENDLESS, node -> node.choice(Endless.class), Endless.FORBIDDEN);
    this.counts =
        statements
            .read(Mechanism.WIN, node -> node.oneOf("win in a sowing game", List.of("most")), "")
            .equals("most");
    this.repetitions = statements.read(Mechanism.REPETITION, node -> node.integer(2, 9), 0);
    this.passes = statements.read(Mechanism.PASSES, node -> node.integer(1, 2), 0);
    this.quietTurns = statements.read(Mechanism.QUIET, node -> node.integer(1, 1000), 0);
    List<Limit> stated = new ArrayList<>();
    statements
        .every(Mechanism.END, 0)
        .forEach(
            node ->
                statements.attempt(
                    () ->
                        node.entries()
                            .forEach(
                                (key, most) ->
                                    stated.add(
                                        new Limit(
                                            most.choice(key, Few.class), most.integer(0, 999))))));
    this.limits = stated.toArray(Limit[]::new);
  }

  /** How the seeds alone end the game, or null. */
  @Nullable Outcome decided(SowingState state) {
    if (state.stuck) {
      return counted(state, Mechanism.ENDLESS);
    }
    if (passes > 0 && state.passes >= passes) {
      return counted(state, Mechanism.PASSES);
    }
    return limits.length > 0
            && state.owed == 0
            && state.pending == NOWHERE
            && reached(state) != null
        ? counted(state, Mechanism.END)
        : null;
  }

  @Nullable Limit reached(SowingState state) {
    for (Limit limit : limits) {
      int seeds =
          switch (limit.of) {
            case EITHER_SIDE -> Math.min(state.free(holes.owned[0]), state.free(holes.owned[1]));
            case EACH_SIDE -> Math.max(state.free(holes.owned[0]), state.free(holes.owned[1]));
            case BOARD -> state.free(all);
            case EACH_HOLE -> state.mostInAHole();
          };
      if (seeds <= limit.most) {
        return limit;
      }
    }
    return null;
  }

  /** The side to move has no move, and may not pass or has nobody to pass to. */
  Outcome byBlocking(SowingState state) {
    return blocked[state.toMove] == Blocked.LOSES
        ? Outcome.of(1 - state.toMove, Mechanism.BLOCKED, state.toMove, false)
        : counted(state, Mechanism.BLOCKED);
  }

  /** Decided by the seeds where the game counts them, and otherwise drawn. */
  Outcome counted(SowingState state, Mechanism cause) {
    boolean stopped = isDeadlock(cause);
    int lead = counts ? score(state, 0, stopped) - score(state, 1, stopped) : 0;
    return Outcome.of(lead == 0 ? Outcome.DRAW : lead > 0 ? 0 : 1, cause, state.toMove, counts);
  }

  static boolean isDeadlock(Mechanism cause) {
    return cause == Mechanism.REPETITION || cause == Mechanism.QUIET || cause == Mechanism.ENDLESS;
  }

  /** In a game that is {@code stopped} short, nobody was last, so each side keeps its own. */
  Rest rest(boolean stopped) {
    return stopped && rest != Rest.NOBODY ? Rest.OWNER : rest;
  }

  int score(SowingState state, int side, boolean stopped) {
    return safe(state, side)
        + switch (rest(stopped)) {
          case NOBODY -> 0;
          case OWNER -> state.free(holes.owned[side]);
          case LAST_MOVER -> state.lastMover == side ? state.free(all) : 0;
          case LAST_CAPTURER -> state.lastCapturer == side ? state.free(all) : 0;
        };
  }

  /** What a side has in its store and in the holes that it has claimed. */
  int safe(SowingState state, int side) {
    int seeds = state.stored(side);
    for (int hole : all) {
      seeds += state.claimant(hole) == side ? state.seeds[hole] : 0;
    }
    return seeds;
  }
}
