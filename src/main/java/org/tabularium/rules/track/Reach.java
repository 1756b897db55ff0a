package org.tabularium.rules.track;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/** Where each throw takes a side's piece on an empty board, worked out once. */
final class Reach {
  private static final int MOST_PACE = 4;

  /** Which throws take a piece off the board. */
  enum BearOff {
    EXACT,
    ANY,
    HINDMOST
  }

  private enum EnterAt {
    COUNT,
    FIRST
  }

  private static final long[] NONE = {};

  final @Nullable BearOff bearOff;
  final boolean[] stops;

  /** By place, a bit for each distance that a piece may leave it with. */
  final long[] leavesWith;

  /** By place, what states that it holds a piece. */
  final Map<Integer, Node> holds = new HashMap<>();

  final boolean goesBack;
  final boolean hitsBackward;

  /** By place, where a piece may be put back to, or {@code NO_PLACE}. */
  final int[] givesUpTo;

  final int[] givingUp;

  private final Track track;
  private final int[] pace;
  private final boolean entersAtFirst;
  private final boolean[] optional;
  private final boolean[] neverBack;
  private final boolean[] leavesBackward;

  /** By distance and place, the steps that a piece could make. */
  private final long[][][] forward = new long[Pool.MASK + 1][][];

  private final long[][][] backward = new long[Pool.MASK + 1][][];

  Reach(Stated stated, Set<Integer> distances) {
    this.track = stated.track();
    this.bearOff =
        stated
            .read(
                Mechanism.BEAR_OFF,
                node -> Optional.of(node.choice(BearOff.class)),
                Optional.<BearOff>empty())
            .orElse(null);
    this.stops = stated.places(Mechanism.STOP);
    this.optional = stated.places(Mechanism.OPTIONAL, "start", "bar", "off");
    this.entersAtFirst =
        stated.read(Mechanism.ENTER_AT, node -> node.choice(EnterAt.class), EnterAt.COUNT)
            == EnterAt.FIRST;
    this.leavesWith = new long[track.size()];
    Arrays.fill(leavesWith, -1);
    leavesWith[Track.START] = stated.read(Mechanism.ENTER_WITH, node -> bits(node, distances), -1L);
    leavesWith[Track.BAR] = leavesWith[Track.START];
    stated.forEachEntry(
        Mechanism.HOLD,
        (place, node) -> {
          leavesWith[place] = bits(node, distances);
          holds.put(place, node);
        });
    this.pace = new int[track.size()];
    Arrays.fill(pace, 1);
    stated.forEachEntry(Mechanism.PACE, (place, node) -> pace[place] = node.integer(1, MOST_PACE));
    this.givesUpTo = stated.destinations(Mechanism.GIVE_UP);
    this.givingUp =
        IntStream.range(0, track.size())
            .filter(place -> givesUpTo[place] != Track.NO_PLACE)
            .toArray();

    boolean[] nowhere = new boolean[track.size()];
    this.goesBack = stated.has(Mechanism.BACKWARD);
    this.hitsBackward =
        stated.read(
            Mechanism.BACKWARD,
            node -> node.only("hits", "not-from", "leaves-from").get("hits").flag(),
            false);
    this.neverBack =
        stated.read(
            Mechanism.BACKWARD,
            node -> node.find("not-from").map(stated::places).orElse(nowhere),
            nowhere);
    this.leavesBackward =
        stated.read(
            Mechanism.BACKWARD,
            node -> node.find("leaves-from").map(stated::places).orElse(nowhere),
            nowhere);

    for (int distance : distances) {
      forward[distance] = table(distance, false);
      backward[distance] = goesBack ? table(distance, true) : new long[0][];
    }
  }

  private static long bits(Node node, Set<Integer> possible) {
    return Lots.among(node, possible).stream()
        .mapToLong(distance -> 1L << distance)
        .reduce(0, (a, b) -> a | b);
  }

  private long[][] table(int distance, boolean back) {
    return IntStream.range(0, track.size())
        .mapToObj(
            from ->
                attempts(from, distance, back).stream()
                    .filter(attempt -> attempt.obstacle() == null)
                    .mapToLong(Attempt::step)
                    .distinct()
                    .toArray())
        .map(steps -> steps.length == 0 ? NONE : steps)
        .toArray(long[][]::new);
  }

  /** By place, the steps of this distance. */
  long[][] steps(int distance, boolean back) {
    return back ? backward[distance] : forward[distance];
  }

  /** Whether a throw always takes a piece just so many places. */
  boolean isPlainCount() {
    return !entersAtFirst
        && forward[Pool.GRACE] == null
        && IntStream.of(pace).allMatch(times -> times == 1);
  }

  /** How many places a throw takes a piece from here. */
  int length(int from, int distance) {
    return from < Track.FIRST && entersAtFirst
        ? 1
        : (distance == Pool.GRACE ? 1 : distance) * pace[from];
  }

  /** Where a count along the route ends, and what in the route forbids going there. */
  record Attempt(long step, @Nullable Obstacle obstacle) {}

  List<Attempt> attempts(int from, int distance, boolean back) {
    if (from == Track.OFF || from == Track.REMOVED) {
      return List.of();
    }
    if (back) {
      return from < Track.FIRST ? List.of() : attemptBack(from, distance);
    }
    Obstacle held =
        (leavesWith[from] >> distance & 1) != 0
            ? null
            : from < Track.FIRST ? Obstacle.CANNOT_ENTER : Obstacle.HELD;
    Set<Attempt> reached = Set.of(new Attempt(Step.of(from, from, distance), held));
    for (int gone = 0; gone < length(from, distance); gone++) {
      Set<Attempt> farther = new LinkedHashSet<>();
      for (Attempt attempt : reached) {
        farther.addAll(oneFarther(attempt, gone == 0));
      }
      reached = farther;
    }
    return List.copyOf(reached);
  }

  private List<Attempt> oneFarther(Attempt attempt, boolean setsOut) {
    int from = Step.from(attempt.step());
    int at = Step.to(attempt.step());
    Obstacle earlier = attempt.obstacle();
    if (at == Track.OFF) {
      return List.of(
          new Attempt(
              attempt.step() | Step.OVERSHOOTS,
              earlier == null && bearOff == BearOff.EXACT ? Obstacle.NOT_EXACT : earlier));
    }
    Obstacle met = earlier == null && !setsOut && stops[at] ? Obstacle.MUST_STOP : earlier;
    return track.next(at, setsOut).stream()
        .map(
            to ->
                new Attempt(
                    Step.of(from, to, Step.distance(attempt.step()))
                        | (optional[from] || (to == Track.OFF && optional[to]) ? Step.OPTIONAL : 0),
                    met == null && to == Track.OFF && bearOff == null
                        ? Obstacle.PAST_THE_END
                        : met))
        .toList();
  }

  private List<Attempt> attemptBack(int from, int distance) {
    int to = from;
    for (int gone = 0; gone < length(from, distance) && to != Track.NO_PLACE; gone++) {
      to = track.previous(to);
    }
    if (to == Track.NO_PLACE && !leavesBackward[from]) {
      return List.of();
    }
    return List.of(
        new Attempt(
            Step.of(from, to == Track.NO_PLACE ? Track.START : to, distance) | Step.BACKWARD,
            goesBack && !neverBack[from] ? null : Obstacle.NOT_BACKWARD));
  }
}
