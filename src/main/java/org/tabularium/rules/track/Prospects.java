package org.tabularium.rules.track;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** How a lone piece fares from each place of a route. */
final class Prospects {
  private static final int SWEEPS = 200;

  private final Runner runner;
  private final Map<Integer, Double> distances;
  private final int size;

  Prospects(Runner runner, Lots lots) {
    this.runner = runner;
    this.distances = lots.distances();
    this.size = runner.track().size();
  }

  /** Where a piece can end up with one distance. */
  private int[] ends(int from, int distance) {
    Landing landing = runner.landing();
    int[] forward =
        ends(runner.reach().steps(distance, false)[from])
            .filter(to -> to != Track.OFF || !landing.needsHome || landing.home[from])
            .toArray();
    IntStream ends =
        forward.length > 0 || !runner.reach().goesBack
            ? IntStream.of(forward)
            : ends(runner.reach().steps(distance, true)[from]);
    int givenUp = runner.reach().givesUpTo[from];
    return IntStream.concat(
            ends.map(to -> landing.sends[to] == Track.NO_PLACE ? to : landing.sends[to]),
            IntStream.of(givenUp).filter(to -> to != Track.NO_PLACE))
        .map(to -> to == Track.FIRST_EMPTY ? Track.FIRST : to)
        .toArray();
  }

  private static IntStream ends(long[] steps) {
    return Arrays.stream(steps).mapToInt(Step::to);
  }

  /** By place and distance, where a piece can end up. */
  private int[][][] moves() {
    return IntStream.range(0, size)
        .mapToObj(
            from ->
                distances.keySet().stream()
                    .map(distance -> runner.isGoal(from) ? new int[0] : ends(from, distance))
                    .toArray(int[][]::new))
        .toArray(int[][][]::new);
  }

  /** A place that a piece can come to from these, and from which it can never finish. */
  OptionalInt deadEnd(Collection<Integer> origins) {
    int[][][] moves = moves();
    Set<Integer> reached = new TreeSet<>(origins);
    for (Deque<Integer> pending = new ArrayDeque<>(reached); !pending.isEmpty(); ) {
      Arrays.stream(moves[pending.pop()])
          .flatMapToInt(IntStream::of)
          .filter(reached::add)
          .forEach(pending::push);
    }
    boolean[] finishes = new boolean[size];
    for (boolean grown = true; grown; ) {
      grown = false;
      for (int place = size - 1; place >= 0; place--) {
        if (!finishes[place]
            && (runner.isGoal(place)
                || Arrays.stream(moves[place])
                    .flatMapToInt(IntStream::of)
                    .anyMatch(to -> finishes[to]))) {
          finishes[place] = true;
          grown = true;
        }
      }
    }
    // Of those from which no piece finishes, the last shows best what is wrong.
    return reached.stream().mapToInt(place -> place).filter(place -> !finishes[place]).max();
  }

  /**
   * By place, how many moves' worth of throws a lone piece needs on average, played as well as can
   * be.
   */
  double[] throwsToFinish() {
    int[][][] moves = moves();
    double[] weights = distances.values().stream().mapToDouble(weight -> weight).toArray();
    double all = Arrays.stream(weights).sum();
    double[] needed = new double[size];
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int place = size - 1; place >= 0; place--) {
        double mean = 0;
        for (int i = 0; i < weights.length; i++) {
          double best = moves[place][i].length == 0 ? needed[place] : Double.MAX_VALUE;
          for (int to : moves[place][i]) {
            best = Math.min(best, needed[to]);
          }
          mean += weights[i] / all * best;
        }
        needed[place] = runner.isGoal(place) ? 0 : 1 + mean;
      }
    }
    return needed;
  }

  /** By place, how many average moves away the goal is, if no throw were ever wasted. */
  double[] movesToFinish() {
    double mean =
        distances.entrySet().stream()
                .mapToDouble(
                    each -> (each.getKey() == Pool.GRACE ? 1 : each.getKey()) * each.getValue())
                .sum()
            / distances.values().stream().mapToDouble(weight -> weight).sum();
    double[] needed = new double[size];
    Arrays.setAll(needed, place -> runner.isGoal(place) ? 0 : size);
    for (boolean fallen = true; fallen; ) {
      fallen = false;
      for (int place = size - 1; place >= 0; place--) {
        for (int to : runner.track().next(place, true)) {
          double by = needed[to] + 1 / (mean * runner.reach().length(place, 1));
          fallen |= by < needed[place];
          needed[place] = Math.min(needed[place], by);
        }
      }
    }
    return needed;
  }
}
