package org.tabularium.play;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.tabularium.rules.Judge;
import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.State;
import org.tabularium.rules.Turns;

/** Looks ahead from a match, and counts the effort that it spends. */
abstract class Search {
  static final int WIN = 1_000_000;
  static final int BEYOND_ALL = 2 * WIN;
  static final int DEEPEST = 48;

  /** Judging a position costs about as much as listing this many turns. */
  private static final int EFFORT_PER_POSITION = 10;

  private static final int POSITIONS_BETWEEN_LOOKS_AT_THE_CLOCK = 64;

  final Rules rules;
  final Judge judge;

  /** The line that is being looked at, by ply, and what can be played at each. */
  final State[] states = new State[DEEPEST + 1];

  final Turns[] turns = new Turns[DEEPEST + 1];

  long effortLeft;
  boolean stopped;

  /** Until then only the clock stops it, or a win in one could be missed on a wide board. */
  boolean hasSeenEachTurn;

  private long visited;
  private BooleanSupplier outOfTime = () -> false;

  Search(Rules rules) {
    this.rules = rules;
    this.judge = rules.judge();
    Arrays.setAll(states, ply -> rules.start());
    Arrays.setAll(turns, ply -> rules.newTurns());
  }

  static boolean isCertain(int value) {
    return Math.abs(value) > WIN - DEEPEST;
  }

  void begin(Match match, long effort, BooleanSupplier clock) {
    states[0].copyFrom(match.state());
    effortLeft = effort;
    outOfTime = clock;
    stopped = false;
  }

  /** What a legal turn is worth to its side. At or below {@code toBeat} it need not be exact. */
  abstract int valueOf(Match match, int turn, int depth, int toBeat);

  /** Drops whatever earlier searches have taught it. */
  void forget() {}

  /** Plays a turn listed at {@code ply}, on the next ply's state. */
  void advance(Turns legal, int turn, int ply) {
    states[ply + 1].copyFrom(states[ply]);
    legal.play(turn, states[ply + 1]);
  }

  /** A nearer win is worth more. */
  int worth(Outcome outcome, int side, int ply) {
    return outcome.winner() == Outcome.DRAW
        ? 0
        : outcome.winner() == rules.team(side) ? WIN - ply : ply - WIN;
  }

  void spend(int turnsListed) {
    effortLeft -= EFFORT_PER_POSITION + turnsListed;
    stopped |=
        (effortLeft < 0 && hasSeenEachTurn)
            || (++visited % POSITIONS_BETWEEN_LOOKS_AT_THE_CLOCK == 0 && outOfTime.getAsBoolean());
  }
}
