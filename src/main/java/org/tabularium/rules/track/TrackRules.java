package org.tabularium.rules.track;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Judge;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;
import org.tabularium.rules.Trait;

/** One reading of a race game: its lots, its sides, and how a turn passes and the game ends. */
final class TrackRules implements Rules {
  /** How the winner is found. */
  enum Win {
    FIRST_HOME,
    MOST_OFF
  }

  final Lots lots;
  final Runner[] runners;
  final @Nullable Opening opening;
  final Win win;

  private final Board board;
  private final List<Side> sides;
  private final int teams;

  /** Whether a side that has no piece left to move stops throwing. */
  final boolean sitsOut;

  private final TrackState start;
  private final TrackJudge judge;
  private final TrackDisplay display;

  /** By side, its pieces in all. */
  private final int[] pieces;

  /** Whether a side can be done with pieces still on the board. */
  private final boolean anyFinish;

  TrackRules(
      Board board,
      List<Side> sides,
      int teams,
      Lots lots,
      Runner[] runners,
      @Nullable Opening opening,
      Win win,
      boolean sitsOut,
      TrackState start) {
    this.board = board;
    this.sides = sides;
    this.teams = teams;
    this.lots = lots;
    this.runners = runners;
    this.opening = opening;
    this.win = win;
    this.sitsOut = sitsOut;
    this.start = start;
    this.pieces =
        Stream.of(runners)
            .mapToInt(
                runner ->
                    IntStream.range(0, runner.track().size())
                        .map(place -> start.count(runner.side(), place))
                        .sum())
            .toArray();
    this.anyFinish =
        Stream.of(runners)
            .anyMatch(
                runner ->
                    IntStream.range(0, runner.track().size())
                        .anyMatch(place -> runner.duties().finish[place]));
    this.judge = new TrackJudge(this);
    this.display = new TrackDisplay(this);
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public List<Side> sides() {
    return sides;
  }

  @Override
  public int teams() {
    return teams;
  }

  @Override
  public boolean hasChance() {
    return true;
  }

  @Override
  public TrackState start() {
    return start.copy();
  }

  @Override
  public TrackMatch begin(State first) {
    return new TrackMatch(this, (TrackState) first);
  }

  @Override
  public TrackTurns newTurns() {
    return new TrackTurns(this, start);
  }

  @Override
  public Judge judge() {
    return judge;
  }

  @Override
  public TrackDisplay display() {
    return display;
  }

  @Override
  public List<Trait> traits() {
    Landing landing = runners[0].landing();
    Map<Trait, Boolean> traits = new LinkedHashMap<>();
    traits.put(Trait.defining("throws move pieces along a route"), true);
    traits.put(
        new Trait("a piece that is hit starts again", 2),
        List.of(Landing.Hit.START, Landing.Hit.BAR, Landing.Hit.FIRST_EMPTY).contains(landing.hit));
    traits.put(new Trait("pieces change places", 2), landing.hit == Landing.Hit.SWAP);
    traits.put(new Trait("a piece that is hit is lost", 2), landing.hit == Landing.Hit.REMOVED);
    traits.put(
        new Trait("several dice are played singly", 2),
        lots.use == Lots.Use.SINGLY || lots.use == Lots.Use.SINGLY_OR_ADDED);
    traits.put(Trait.detail("throws are saved up"), lots.saves);
    traits.put(Trait.detail("pieces pile up"), landing.stacks);
    traits.put(Trait.detail("pieces are entered"), start.count(0, Track.START) > 0);
    traits.put(Trait.detail("pieces can be forced back"), runners[0].reach().goesBack);
    Set<Markings.Sign> signs =
        display.markings().marks().stream().map(Markings.Mark::sign).collect(toSet());
    traits.put(Trait.detail("marked places protect"), signs.contains(Markings.Sign.SAFE));
    traits.put(Trait.detail("marked places give a throw"), signs.contains(Markings.Sign.AGAIN));
    traits.put(
        Trait.detail("marked places send a piece elsewhere"), signs.contains(Markings.Sign.SEND));
    traits.values().removeIf(holds -> !holds);
    return List.copyOf(traits.keySet());
  }

  int pieces(int side) {
    return pieces[side];
  }

  /** Plays a throw. */
  void fall(TrackState state, int thrown) {
    long pool = lots.pool(thrown);
    if (state.opening != 0 && opening != null) {
      if (opening.note(state, pool, runners.length)) {
        state.pool = pool;
        state.again = lots.givesAnother(thrown);
        make(state, opening.step());
        endMove(state);
      }
      return;
    }
    if (lots.saves) {
      state.pool =
          Pool.with(Pool.withAll(state.pool, pool), lots.givesGrace(thrown) ? Pool.GRACE : 0);
      state.chance = lots.givesAnother(thrown) && lots.hasRoom(state.pool);
    } else {
      state.pool = pool;
      state.again = lots.givesAnother(thrown);
      state.grace = lots.givesGrace(thrown);
      state.chance = false;
    }
  }

  /** Makes one step of a turn. A pass forfeits what is left of it, an extra throw too. */
  void make(TrackState state, long step) {
    if (step == Step.PASS) {
      state.pool = Pool.EMPTY;
      state.again = false;
    } else {
      runners[state.toMove].make(state, step);
    }
  }

  /** After a turn's last step, finds who acts next. */
  void endMove(TrackState state) {
    noteWhoIsDone(state);
    boolean done = (state.done >> state.toMove & 1) != 0;
    if (lots.saves && state.pool != Pool.EMPTY && !done) {
      return;
    }
    state.pool = state.grace && !done ? Pool.GRACE : Pool.EMPTY;
    state.shared = 0;
    state.grace = false;
    if (state.pool == Pool.GRACE) {
      return;
    }
    boolean passesOn = !state.again || done;
    state.again = false;
    state.chance = true;
    while (passesOn) {
      state.toMove = state.toMove + 1 == runners.length ? 0 : state.toMove + 1;
      int bit = 1 << state.toMove;
      passesOn =
          ((state.missing | (sitsOut ? state.done : 0)) & bit) != 0
              && Integer.bitCount(state.done) < runners.length;
      state.missing &= ~bit;
    }
  }

  void noteWhoIsDone(TrackState state) {
    for (int side = 0; side < runners.length; side++) {
      boolean done =
          anyFinish
              ? runners[side].isDone(state)
              : state.count(side, Track.OFF) + state.count(side, Track.REMOVED) == pieces[side];
      if (done) {
        state.firstDone = state.done == 0 ? side : state.firstDone;
        state.done |= 1 << side;
      }
    }
  }

  @Override
  public @Nullable Outcome decided(State any) {
    var state = (TrackState) any;
    return state.done == 0 ? null : win == Win.MOST_OFF ? byCount(state) : byRace(state);
  }

  private @Nullable Outcome byRace(TrackState state) {
    for (int team = 0; team < teams; team++) {
      boolean home = true;
      for (int side = team; side < runners.length; side += teams) {
        home &= (state.done >> side & 1) != 0;
      }
      if (home) {
        return Outcome.of(team, Mechanism.WIN, team, false);
      }
    }
    return null;
  }

  /** Of two teams with as many off, the one that was done first wins. */
  private @Nullable Outcome byCount(TrackState state) {
    if (Integer.bitCount(state.done) < runners.length) {
      return null;
    }
    int best = team(state.firstDone);
    int leaders = 0;
    for (int team = 0; team < teams; team++) {
      best = borneOff(state, team) > borneOff(state, best) ? team : best;
    }
    for (int team = 0; team < teams; team++) {
      leaders += borneOff(state, team) == borneOff(state, best) ? 1 : 0;
    }
    int winner = leaders == 1 || best == team(state.firstDone) ? best : Outcome.DRAW;
    return Outcome.of(winner, Mechanism.WIN, best, true);
  }

  int borneOff(TrackState state, int team) {
    int count = 0;
    for (int side = team; side < runners.length; side += teams) {
      count += state.count(side, Track.OFF);
    }
    return count;
  }
}
