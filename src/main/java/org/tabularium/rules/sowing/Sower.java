package org.tabularium.rules.sowing;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Transfer;

/**
 * Plays one side's turns, lap by lap. It allocates nothing unless it has a log. Not thread-safe.
 */
final class Sower {
  /** A relay may take billions of laps to come round. One of this many is held to be endless. */
  static final int MOST_LAPS = 2000;

  /** Nearly every relay is shorter, and is spared the search for a circle. */
  private static final int LAPS_BEFORE_WATCHING = 32;

  /** Seeds that the last turn took for its side, or claimed. */
  int taken;

  /** Whether the last turn was cut off as endless. */
  boolean endless;

  /** Whether the last turn began against the side's direction, and took nothing by it. */
  boolean reversedInVain;

  /** A bit for each of the side's bans whose {@code lands} the last turn's first lap met. */
  int landings;

  private final SowingRules rules;
  private final Player player;
  private final int side;
  private final int holes;
  private final boolean watchesLanding;
  private final boolean intoStart;
  private final boolean skipsStart;
  private final boolean skipsLifted;
  private final boolean againInStore;
  private final boolean againOnCapture;
  private final @Nullable TurnLog log;

  private int hand;
  private @Nullable Sower scout;
  private @Nullable SowingState scouted;
  private boolean again;
  private boolean lastLap;

  Sower(SowingRules rules, int side, @Nullable TurnLog log) {
    this.rules = rules;
    this.player = rules.players[side];
    this.side = side;
    this.holes = rules.holes.count;
    this.watchesLanding = Stream.of(player.bans).anyMatch(ban -> ban.lands() != null);
    this.intoStart = player.ways.contains(Player.Way.INTO_START);
    this.skipsStart = player.ways.contains(Player.Way.SKIP_START);
    this.skipsLifted = player.ways.contains(Player.Way.SKIP_LIFTED);
    this.againInStore = rules.again.contains(SowingRules.Again.STORE);
    this.againOnCapture = rules.again.contains(SowingRules.Again.CAPTURE);
    this.log = log;
  }

  void sow(SowingState state, Route route, int hole) {
    begin();
    state.pending = NOWHERE;
    if (rules.keepsFrom > 0 && state.turn(side) >= rules.keepsFrom) {
      state.keep(side, route.direction);
      state.keep(rules.keepsBoth ? 1 - side : side, route.direction);
    }
    laps(state, route, hole, lift(state, route, hole));
    if (rules.tracksUse) {
      state.markUsed(hole);
    }
    finish(state);
  }

  void open(SowingState state, Preparation turn) {
    begin();
    Route route = player.usualRoute();
    for (int i = 0; i < turn.shifts().size(); i++) {
      Preparation.Shift shift = turn.shifts().get(i);
      move(
          state,
          Transfer.Kind.SHIFT,
          shift.from(),
          shift.to(),
          Math.min(shift.most(), state.seeds[shift.from()]));
    }
    int at = turn.lift() == NOWHERE ? NOWHERE : lift(state, route, turn.lift());
    if (hand > 0) {
      laps(
          state,
          route,
          turn.lift(),
          turn.sowInto() == NOWHERE ? at : route.previous[turn.sowInto()]);
    }
    state.owed += turn.extra();
    // A turn that earns another is not to be played again.
    state.countTurn(side, again ? rules.settledTurn : 0);
    finish(state);
  }

  /** Makes the capture that the relay is waiting at. */
  void takeOption(SowingState state, Capture rule) {
    begin();
    apply(state, player.usualRoute(), rule, state.pending);
    state.owed = rule.extra();
    state.pending = NOWHERE;
    finish(state);
  }

  /** Empties an enemy hole that the side is owed. */
  void takeOwed(SowingState state, int hole) {
    begin();
    capture(state, hole, holes + side, state.seeds[hole]);
    state.owed--;
    finish(state);
  }

  void pass(SowingState state) {
    begin();
    state.passes += rules.ending.passes > 0 ? 1 : 0;
    handOver(state);
  }

  private void begin() {
    taken = 0;
    landings = 0;
    hand = 0;
    endless = false;
    reversedInVain = false;
    again = false;
    lastLap = false;
  }

  private void finish(SowingState state) {
    state.passes = 0;
    if (rules.ending.rest == Ending.Rest.LAST_MOVER) {
      state.lastMover = side;
    }
    if (state.owed > 0 && state.free(rules.holes.owned[1 - side]) == 0) {
      state.owed = 0;
    }
    state.stuck = endless && rules.ending.endless == Ending.Endless.ENDS;
    if (state.owed == 0 && !again && state.pending == NOWHERE) {
      handOver(state);
    }
  }

  private void handOver(SowingState state) {
    state.countTurn(side, rules.settledTurn);
    state.toMove = 1 - side;
    if (rules.tracksFullest) {
      state.fullest = state.mostInAHole();
    }
  }

  /** Sows the hand into the places after {@code from}, and goes on for as long as the rules say. */
  private void laps(SowingState state, Route first, int start, int from) {
    boolean mayCapture = state.turn(side) > player.truce;
    Route route = first;
    int lifted = start == NOWHERE ? from : start;
    int at = from;
    long watched = 0;
    for (int lap = 1; ; lap++) {
      int sown = hand;
      at =
          drop(
              state,
              route,
              at,
              skipsStart ? start : skipsLifted ? lifted : NOWHERE,
              mayCapture ? player.inPassing : null);
      if (watchesLanding && lap == 1 && at < holes) {
        noteLanding(state, route, at);
      }
      if (lastLap) {
        break;
      }
      Capture.Then then = mayCapture && at < holes ? capture(state, route, at, sown) : null;
      if (player.isReversed(route)) {
        reversedInVain = then == null;
        route = player.usualRoute();
      }
      again = at >= holes ? againInStore : then == Capture.Then.AGAIN;
      if (hand > 0) {
        at = then == Capture.Then.SOW_ON ? at : lifted;
        if (then == Capture.Then.SOW_INTO_LIFTED) {
          at = route.previous[at];
        } else if (!lastLap && mayReverse(state, Reversal.Lap.CAPTURED, at)) {
          state.seeds[at] += hand;
          state.pending = at;
          if (log != null) {
            log.drop(at, hand);
          }
          break;
        }
        continue;
      }
      lifted = at >= holes || reversedInVain ? NOWHERE : following(state, route, at, then);
      if (lifted == NOWHERE) {
        break;
      }
      if (then == null
          && ((mayCapture && player.optionAt(state, lifted) != null)
              || mayReverse(state, Reversal.Lap.RELAY, lifted))) {
        state.pending = lifted;
        break;
      }
      if (lap >= LAPS_BEFORE_WATCHING) {
        // Brent's way to find a circle: compare each lap with the last whose number is a power of
        // 2.
        long now = state.key() + lifted;
        endless = now == watched || lap >= MOST_LAPS;
        if (endless) {
          break;
        }
        watched = Integer.bitCount(lap) == 1 ? now : watched;
      }
      at = lift(state, route, lifted);
    }
    if (rules.tracksUse && at < holes && state.claimant(at) == 1 - side) {
      state.markUsed(at);
    }
    again = !endless && (again || (againOnCapture && taken > 0));
  }

  /**
   * The hole whose seeds make the next lap, or NOWHERE. {@code then} is null where nothing was
   * captured.
   */
  private int following(SowingState state, Route route, int last, Capture.@Nullable Then then) {
    if (then == null) {
      return player.relay == null ? NOWHERE : player.relay.after(state, route, last);
    }
    int next =
        then == Capture.Then.LIFT
            ? last
            : then == Capture.Then.LIFT_NEXT ? route.at(Place.NEXT, last) : NOWHERE;
    return state.free(next) > 0 ? next : NOWHERE;
  }

  /** Whether the hand and this hole's seeds could now be sown the other way, to capture. */
  private boolean mayReverse(SowingState state, Reversal.Lap lap, int hole) {
    Reversal reversal = player.reversal;
    if (reversal == null || !reversal.offers(lap, hole) || state.turn(side) <= player.truce) {
      return false;
    }
    if (scout == null || scouted == null) {
      scout = new Sower(rules, side, null);
      scouted = rules.empty();
    }
    scouted.copyFrom(state);
    scout.hand = hand;
    int last =
        scout.drop(
            scouted, reversal.against, scout.lift(scouted, reversal.against, hole), NOWHERE, null);
    return last < holes && scout.capture(scouted, reversal.against, last, 1) != null;
  }

  private void noteLanding(SowingState state, Route route, int hole) {
    for (int i = 0; i < player.bans.length; i++) {
      Condition lands = player.bans[i].lands();
      landings |= lands != null && lands.isMet(state, route, hole) ? 1 << i : 0;
    }
  }

  /** Takes a hole's seeds in hand, and returns the place after which the first is sown. */
  private int lift(SowingState state, Route route, int hole) {
    move(state, Transfer.Kind.LIFT, hole, Preparation.HAND, state.seeds[hole]);

    return intoStart ? route.previous[hole] : hole;
  }

  /** One lap. Returns where its last seed falls. */
  private int drop(
      SowingState state, Route route, int from, int skipped, @Nullable Capture inPassing) {
    int[] next = route.next;
    int[] seeds = state.seeds;
    int at = from;
    for (int left = hand - 1; left >= 0; left--) {
      at = next[at];
      if (at == skipped && !(intoStart && left == hand - 1)) {
        at = next[at];
      }
      seeds[at]++;
      if (log != null) {
        log.drop(at);
      }
      if (inPassing != null && left > 0 && at < holes && inPassing.applies(state, route, at)) {
        apply(state, route, inPassing, at);
      }
    }
    hand = 0;
    return at;
  }

  /**
   * Applies the first rule that fits the last seed, and says how it goes on. Null where none fits.
   */
  private Capture.@Nullable Then capture(SowingState state, Route route, int last, int sown) {
    for (Capture rule : player.captures) {
      if (!rule.optional() && rule.applies(state, route, last)) {
        apply(state, route, rule, last);
        if (rule.run() != Capture.Run.NO) {
          run(state, route, rule, last, sown);
        }
        state.owed = rule.extra();
        lastLap = rule.lastLap();
        return rule.then();
      }
    }
    return null;
  }

  private void run(SowingState state, Route route, Capture rule, int last, int sown) {
    if (rule.run() != Capture.Run.FORWARD) {
      boolean wholeLap = rule.run() == Capture.Run.LAP;
      runAlong(state, route, route.previous, rule, last, wholeLap ? sown - 1 : holes, wholeLap);
    }
    if (rule.run() == Capture.Run.FORWARD || rule.run() == Capture.Run.BOTH) {
      runAlong(state, route, route.next, rule, last, holes, false);
    }
  }

  private void runAlong(
      SowingState state,
      Route route,
      int[] way,
      Capture rule,
      int last,
      int steps,
      boolean overGaps) {
    int at = way[last];
    for (int step = 0; step < steps && at != last; step++, at = way[at]) {
      if (at < holes && rule.continuesAt(state, route, at)) {
        apply(state, route, rule, at);
      } else if (!overGaps) {
        return;
      }
    }
  }

  private void apply(SowingState state, Route route, Capture rule, int hole) {
    for (int i = 0; i < rule.from().size(); i++) {
      int from = route.at(rule.from().get(i), hole);
      int count = rule.available(state, route, i, hole);
      if (rule.claims()) {
        claim(state, from, hole, rule.shares());
      } else if (count > 0) {
        int owner = rules.holes.owner[from];
        int taker = rule.by() == Capture.By.OWNER && owner != Holes.NOBODY ? owner : side;
        capture(state, from, rule.then().sows() ? Preparation.HAND : holes + taker, count);
      }
    }
  }

  private void claim(SowingState state, int hole, int last, boolean shares) {
    if (hole == NOWHERE || state.isClaimed(hole)) {
      return;
    }
    taken += state.seeds[hole];
    if (shares) {
      move(
          state,
          Transfer.Kind.SHIFT,
          hole,
          last,
          Math.max(0, state.seeds[hole] - state.seeds[last]) / 2);
    }
    state.claim(hole, side);
    if (log != null) {
      log.claim(hole);
    }
  }

  private void capture(SowingState state, int from, int to, int count) {
    move(state, Transfer.Kind.TAKE, from, to, count);
    int taker = to == Preparation.HAND ? side : to - holes;
    taken += taker == side ? count : 0;
    if (rules.ending.rest == Ending.Rest.LAST_CAPTURER) {
      state.lastCapturer = taker;
    }
  }

  private void move(SowingState state, Transfer.Kind kind, int from, int to, int count) {
    state.seeds[from] -= count;
    if (to == Preparation.HAND) {
      hand += count;
    } else {
      state.seeds[to] += count;
    }
    if (log != null && count > 0) {
      log.move(kind, from, to, count);
    }
  }
}
