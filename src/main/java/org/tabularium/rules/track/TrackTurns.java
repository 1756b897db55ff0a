package org.tabularium.rules.track;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.State;
import org.tabularium.rules.Turns;

/**
 * The throws, or the ways to play one. All the values of a throw are played in one turn, of several
 * steps; throws that were saved up are played one to a turn.
 */
final class TrackTurns implements Turns {
  private final TrackRules rules;
  private final Lots lots;

  /** Every turn's steps, one turn after another. */
  private final StepList steps = new StepList();

  /** Made when a turn first needs more than one step. */
  private @Nullable PlaySearch search;

  /**
   * Where each turn ends in {@link #steps}, if they were {@link #searched} for. Otherwise each is
   * one step.
   */
  private final StepList ends = new StepList();

  private boolean searched;

  private TrackState listed;
  private int size;
  private boolean throwing;

  private boolean forced;
  private final Lots.Payments addSteps = this::addSteps;

  TrackTurns(TrackRules rules, TrackState any) {
    this.rules = rules;
    this.lots = rules.lots;
    this.listed = any;
  }

  @Override
  public @Nullable Outcome list(State state) {
    listed = (TrackState) state;
    throwing = listed.chance;
    if (throwing) {
      size = lots.size();
      return null;
    }
    listMoves();
    return null;
  }

  private void listMoves() {
    steps.size = 0;
    forced = false;
    long pool = listed.pool;
    if (!lots.saves && (pool > Pool.MASK || (lots.use == Lots.Use.DIVIDED && pool != Pool.GRACE))) {
      listPlays();
      return;
    }
    if (pool > Pool.MASK) {
      lots.forEachPayment(pool, addSteps);
    } else if (pool != Pool.EMPTY) {
      addSteps(1, (int) pool);
    }
    addWaysOut();
    searched = false;
    size = steps.size;
  }

  private void listPlays() {
    search = search == null ? new PlaySearch(rules, ends) : search;
    forced = search.addPlays(listed, steps);
    int inPlays = steps.size;
    addWaysOut();
    for (int i = inPlays; i < steps.size; i++) {
      ends.add(i + 1);
    }
    searched = true;
    size = ends.size;
  }

  private void addWaysOut() {
    runner().addGivingUp(listed, steps);
    if (!forced) {
      steps.add(Step.PASS);
    }
  }

  /** A value that no piece can be made to use going forward is used going back. */
  private void addSteps(int slots, int distance) {
    Runner runner = runner();
    int first = steps.size;
    runner.addSteps(listed, distance, slots, false, steps);
    boolean used = steps.anyForcedFrom(first);
    if (!used && runner.reach().goesBack) {
      runner.addSteps(listed, distance, slots, true, steps);
      used = steps.anyForcedFrom(first);
    }
    forced |= used;
  }

  private Runner runner() {
    return rules.runners[listed.toMove];
  }

  void clear() {
    size = 0;
  }

  @Override
  public int size() {
    return size;
  }

  private int first(int turn) {
    return !searched ? turn : turn == 0 ? 0 : (int) ends.get(turn - 1);
  }

  /** The steps of a turn that is no throw. */
  long[] steps(int turn) {
    return IntStream.range(first(turn), first(turn + 1)).mapToLong(steps::get).toArray();
  }

  /**
   * Whether the turns were searched for, as plays of several steps. Giving up and passing come
   * last.
   */
  boolean hasPlays() {
    return searched;
  }

  boolean isPass(int turn) {
    return !throwing && steps.get(first(turn)) == Step.PASS;
  }

  @Override
  public void play(int turn, State state) {
    var played = (TrackState) state;
    if (throwing) {
      rules.fall(played, turn);
      return;
    }
    if (searched) {
      for (int i = first(turn); i < ends.get(turn); i++) {
        rules.make(played, steps.get(i));
      }
    } else {
      rules.make(played, steps.get(turn));
    }
    rules.endMove(played);
  }

  @Override
  public int captures(int turn) {
    return !throwing && !isPass(turn) && runner().landing().hits(listed, steps.get(first(turn)))
        ? 1
        : 0;
  }

  @Override
  public double probability(int turn) {
    return throwing ? lots.shown().get(turn).probability() : 1.0 / size;
  }

  @Override
  public int draw(RandomGenerator random) {
    // Scaling is quicker than the division in nextInt(size), and as even for any use here.
    return throwing
        ? lots.draw(random)
        : (int) ((Integer.toUnsignedLong(random.nextInt()) * size) >>> Integer.SIZE);
  }
}
