package org.tabularium.rules.sowing;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.State;
import org.tabularium.rules.Turns;

/**
 * The legal turns of a state. Most rules ask how a turn comes out, so each is played as it is
 * listed, but for {@link QuietLaps}.
 *
 * <p>A move is a number. Below the count of a side's starts it is one of them, or one of its
 * preparations while it has those to play, or a hole while it is owed one.
 */
final class SowingTurns implements Turns {
  static final int PASS = -1;

  /** The capture that a relay is waiting at. */
  static final int OPTION = -2;

  /** Faults are bits, of which the lower give way first. Each ban has one, above this. */
  static final int STARVES = 1;

  static final int NEVER = Integer.MAX_VALUE;

  private final SowingRules rules;
  private final Sower[] sowers = new Sower[2];
  private final boolean mayCoincide;

  /** Each is made when it is first needed, since a search has a list for each ply. */
  private final SowingState[] results;

  private final int[] moves;
  private final int[] taken;

  /** By turn, whether it has no result yet. */
  private final boolean[] unplayed;

  private int size;

  /** The least fault of any move, which the legal ones have. */
  private int least;

  private @Nullable SowingTurns replies;

  SowingTurns(SowingRules rules) {
    this.rules = rules;
    Arrays.setAll(sowers, side -> new Sower(rules, side, null));
    this.mayCoincide =
        Stream.of(rules.players)
            .anyMatch(
                player ->
                    player.relays()
                        || player.choosesDirection()
                        || player.preparations.length > 1
                        || player.ways.contains(Player.Way.INTO_START));
    int most =
        Stream.of(rules.players)
                .mapToInt(player -> player.starts.length + player.preparations.length)
                .max()
                .orElseThrow()
            + rules.holes.count;
    this.results = new SowingState[most];
    this.moves = new int[most];
    this.taken = new int[most];
    this.unplayed = new boolean[most];
  }

  @Override
  public @Nullable Outcome list(State listed) {
    var state = (SowingState) listed;
    if (listMoves(state)) {
      return null;
    }
    SowingState passed = slot(state);
    sowers[state.toMove].pass(passed);
    if (rules.ending.blocked[state.toMove] != Ending.Blocked.PASSES
        || (rules.ending.passes == 0
            && rules.ending.blocked[passed.toMove] == Ending.Blocked.PASSES
            && !replies().listMoves(passed))) {
      return rules.ending.byBlocking(state);
    }
    add(PASS, 0);
    return null;
  }

  private SowingTurns replies() {
    if (replies == null) {
      replies = new SowingTurns(rules);
    }
    return replies;
  }

  private boolean listMoves(SowingState state) {
    Player player = rules.players[state.toMove];
    Sower sower = sowers[state.toMove];
    size = 0;
    least = NEVER;
    if (state.owed > 0) {
      for (int hole : rules.holes.owned[1 - player.side]) {
        if (state.free(hole) > 0) {
          sower.takeOwed(slot(state), hole);
          add(hole, sower.taken);
        }
      }
    } else if (isOpening(state)) {
      for (int move = 0; move < player.preparations.length; move++) {
        if (player.preparations[move].isOpen(state)) {
          sower.open(slot(state), player.preparations[move]);
          add(move, sower.taken);
        }
      }
    } else {
      boolean feeds = mustFeed(state, player);
      for (int move = 0; move < player.starts.length; move++) {
        int seeds = state.free(player.starts[move]);
        if (seeds > 0) {
          offer(
              state,
              player,
              move,
              feeds,
              !feeds && !mayCoincide && rules.quietLaps[player.side].isQuiet(state, move, seeds));
        }
      }
      Capture option = state.pending == NOWHERE ? null : player.optionAt(state, state.pending);
      if (option != null) {
        sower.takeOption(slot(state), option);
        add(OPTION, sower.taken);
      }
    }
    return size > 0;
  }

  private void offer(SowingState state, Player player, int move, boolean feeds, boolean quiet) {
    int fault = quiet ? faultBeforeSowing(state, player, move) : fault(state, player, move, feeds);
    if (fault < least) {
      if (size > 0) {
        results[size] = swapToFront();
      }
      least = fault;
      size = 0;
    }
    if (fault != least || fault == NEVER) {
      return;
    }
    if (quiet) {
      moves[size] = move;
      taken[size] = 0;
      unplayed[size++] = true;
    } else {
      add(move, sowers[player.side].taken);
    }
  }

  /** Puts the result just played in the first slot, and returns what was there. */
  private SowingState swapToFront() {
    SowingState first = results[0];
    results[0] = results[size];
    return first;
  }

  boolean isOpening(SowingState state) {
    return rules.players[state.toMove].isPreparing(state);
  }

  boolean mustFeed(SowingState state, Player player) {
    return player.feed.compareTo(Player.Feed.ALWAYS) >= 0
        || (player.feed == Player.Feed.WHEN_EMPTY && !hasLift(state, 1 - player.side));
  }

  /** Whether a side has a hole that it could lift, whatever would come of that. */
  private boolean hasLift(SowingState state, int side) {
    Player player = rules.players[side];
    for (int move = 0; move < player.starts.length; move++) {
      if (state.free(player.starts[move]) > 0 && faultBeforeSowing(state, player, move) != NEVER) {
        return true;
      }
    }
    return false;
  }

  /**
   * How badly a start breaks the rules. Unless that is NEVER, it is left played in the next slot.
   */
  private int fault(SowingState state, Player player, int move, boolean feeds) {
    int fault =
        state.pending == NOWHERE
            ? faultBeforeSowing(state, player, move)
            : player.starts[move] == state.pending ? 0 : NEVER;
    if (fault == NEVER || fault > least) {
      return NEVER;
    }
    int hole = player.starts[move];
    Route route = player.startRoutes[move];
    Sower sower = sowers[player.side];
    SowingState after = slot(state);
    sower.sow(after, route, hole);
    if (sower.reversedInVain
        || (sower.endless && rules.ending.endless == Ending.Endless.FORBIDDEN)) {
      return NEVER;
    }
    for (int i = 0; i < player.bans.length; i++) {
      Ban ban = player.bans[i];
      if (ban.awaitsResult()
          && ban.objectsTo(after, sower, i, rules.holes.owned[1 - player.side])
          && ban.concerns(state, route, hole)) {
        fault |= weight(ban, i);
      }
    }
    return feeds && !hasLift(after, 1 - player.side)
        ? fault | (player.feed == Player.Feed.STRICTLY ? NEVER : STARVES)
        : fault;
  }

  private int faultBeforeSowing(SowingState state, Player player, int move) {
    Route route = player.startRoutes[move];
    int fault = rules.keepsFrom == 0 || state.mayGo(player.side, route.direction) ? 0 : NEVER;
    if (player.reversal != null
        && player.isReversed(route)
        && !player.reversal.offers(Reversal.Lap.FIRST, player.starts[move])) {
      return NEVER;
    }
    for (int i = 0; i < player.bans.length; i++) {
      Ban ban = player.bans[i];
      if (!ban.awaitsResult() && ban.concerns(state, route, player.starts[move])) {
        fault |= weight(ban, i);
      }
    }
    return fault;
  }

  static int weight(Ban ban, int index) {
    return ban.yields() ? STARVES << (index + 1) : NEVER;
  }

  /**
   * Whether a start is legal in the state that was listed. It may have been left out for a like
   * one.
   */
  boolean allows(SowingState state, int move) {
    Player player = rules.players[state.toMove];
    return state.free(player.starts[move]) > 0
        && least != NEVER
        && fault(state, player, move, mustFeed(state, player)) == least;
  }

  /** The faults that every move has, and that are therefore excused. */
  int excused() {
    return least == NEVER ? 0 : least;
  }

  private SowingState slot(SowingState state) {
    if (results[size] == null) {
      results[size] = rules.empty();
    }
    results[size].copyFrom(state);
    return results[size];
  }

  private void add(int move, int captured) {
    if (!mayCoincide || indexOf(results[size]) < 0) {
      moves[size] = move;
      unplayed[size] = false;
      taken[size++] = captured;
    }
  }

  /** The listed turn that is this move, or that stands for it by having its result. */
  int indexOf(int move, SowingState result) {
    return IntStream.range(0, size)
        .filter(turn -> moves[turn] == move)
        .findFirst()
        .orElseGet(() -> indexOf(result));
  }

  /** The listed turn that has this result, or -1. */
  private int indexOf(SowingState result) {
    for (int turn = 0; turn < size; turn++) {
      if (results[turn].isSameAs(result)) {
        return turn;
      }
    }
    return -1;
  }

  void clear() {
    size = 0;
  }

  int move(int turn) {
    return moves[turn];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void play(int turn, State state) {
    if (unplayed[turn]) {
      Player player = rules.players[state.toMove()];
      sowers[player.side].sow(
          (SowingState) state, player.startRoutes[moves[turn]], player.starts[moves[turn]]);
    } else {
      state.copyFrom(results[turn]);
    }
  }

  @Override
  public int captures(int turn) {
    return taken[turn];
  }
}
