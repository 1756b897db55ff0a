package org.tabularium.rules.track;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Words;

/** Works out which rule a step breaks, or why a side has no move. */
record TrackObjections(TrackRules rules, String move) {
  /** {@code spent} is whether the turn can take no further step at all. */
  IllegalMove toStep(TrackState state, StepText typed, boolean spent) {
    Runner runner = rules.runners[state.toMove];
    Track track = runner.track();
    if (spent) {
      return because(
          state,
          Mechanism.USE,
          rules.lots.saves
              ? "each saved throw is a move of its own"
              : "nothing more can be played with this throw");
    }
    List<Integer> origins =
        pieces(state, state.toMove)
            .filter(place -> track.name(place).equals(typed.from()))
            .toList();
    if (origins.isEmpty()) {
      return typed.from().equals("start")
          ? because(state, Mechanism.HAND, "no piece is waiting to enter")
          : because(state, null, "the side to move has no piece on " + typed.from());
    }
    if (typed.pile() != 1
        && (!runner.landing().carries
            || origins.stream()
                .noneMatch(from -> state.count(runner.side(), from) == typed.pile()))) {
      return because(
          state,
          Mechanism.CARRY,
          runner.landing().carries
              ? "a pile moves whole, or one piece leaves it"
              : "pieces move one at a time");
    }
    for (boolean back : List.of(false, true)) {
      List<Reach.Attempt> fitting =
          origins.stream()
              .flatMap(from -> attempts(state, from, back))
              .filter(attempt -> track.name(Step.to(attempt.step())).equals(typed.to()))
              .filter(attempt -> typed.fits(attempt.step()))
              .toList();
      if (!fitting.isEmpty() && (!back || runner.reach().goesBack)) {
        return fitting.stream()
            .filter(attempt -> runner.obstacle(state, attempt) == null)
            .findFirst()
            .map(open -> toChoosing(state, open.step()))
            .orElseGet(() -> toAttempt(state, fitting.get(0)));
      }
    }
    OptionalInt away =
        origins.stream()
            .mapToInt(from -> stepsTo(track, from, typed.to()))
            .filter(steps -> steps > 0)
            .min();
    return away.isEmpty()
        ? because(
            state,
            Mechanism.ROUTE,
            typed.to() + " is not ahead of " + typed.from() + " on this side's route")
        : toDistance(state, typed, away.getAsInt());
  }

  /** Only a move by the whole of several values is at odds with how they are used. */
  private IllegalMove toDistance(TrackState state, StepText typed, int steps) {
    int values = Pool.size(state.pool);
    boolean joined = values > 1 && Pool.sum(state.pool, (1 << values) - 1) == steps;
    return because(
        state,
        joined ? Mechanism.USE : Mechanism.LOTS,
        typed.to()
            + " is "
            + Words.count(steps, "step")
            + " from "
            + typed.from()
            + ", and the throw is "
            + Pool.words(state.pool)
            + (joined ? "; play one value at a time" : ""));
  }

  private IllegalMove toAttempt(TrackState state, Reach.Attempt attempt) {
    Runner runner = rules.runners[state.toMove];
    Obstacle met = requireNonNull(runner.obstacle(state, attempt));
    return new IllegalMove(
        move,
        met.words,
        met.mechanism,
        met.isEnemys() ? enemyMet(state, attempt.step()) : state.toMove,
        met == Obstacle.HELD ? runner.reach().holds.get(Step.from(attempt.step())) : null);
  }

  /** The side that stands where a step would end, or else the next one. */
  private int enemyMet(TrackState state, long step) {
    String goal = rules.runners[state.toMove].track().name(Step.to(step));
    return IntStream.range(0, rules.runners.length)
        .filter(side -> side != state.toMove)
        .filter(
            side ->
                pieces(state, side)
                    .anyMatch(
                        place ->
                            place >= Track.FIRST
                                && rules.runners[side].track().name(place).equals(goal)))
        .findFirst()
        .orElse((state.toMove + 1) % rules.runners.length);
  }

  /** Why a step that nothing stands in the way of may still not be chosen. */
  private IllegalMove toChoosing(TrackState state, long step) {
    Runner runner = rules.runners[state.toMove];
    var steps = new StepList();
    runner.addSteps(state, Step.distance(step), 0, Step.is(step, Step.BACKWARD), steps);
    if (IntStream.range(0, steps.size).noneMatch(i -> steps.get(i) == step)) {
      return because(state, Obstacle.ANOTHER_IS_URGENT);
    }
    if (Step.is(step, Step.BACKWARD)) {
      return because(
          state,
          Mechanism.BACKWARD,
          "a throw is played backward only where it cannot be played forward");
    }
    return because(state, Mechanism.USE_ALL, "the rest of the throw could not be played after it");
  }

  /** "a piece may not land on its own side (start, c1); bearing off needs an exact throw (h1)". */
  String toEveryMove(TrackState state) {
    if (state.pool == Pool.EMPTY) {
      return "such a throw moves nothing";
    }
    Runner runner = rules.runners[state.toMove];
    Map<String, Set<String>> causes = new LinkedHashMap<>();
    pieces(state, state.toMove)
        .forEach(
            from ->
                attempts(state, from, false)
                    .forEach(
                        attempt -> {
                          Obstacle met = runner.obstacle(state, attempt);
                          causes
                              .computeIfAbsent(
                                  met == null
                                      ? "the rest of the throw could not be played"
                                      : met.words,
                                  unused -> new LinkedHashSet<>())
                              .add(runner.track().name(from));
                        }));
    return causes.entrySet().stream()
            .map(cause -> cause.getKey() + " (from " + String.join(", ", cause.getValue()) + ")")
            .collect(joining("; "))
        + (runner.reach().goesBack ? "; and no piece can go back" : "");
  }

  private static Stream<Integer> pieces(TrackState state, int side) {
    return Stream.iterate(state.next(side, 0), at -> at >= 0, at -> state.next(side, at + 1))
        .filter(at -> at != Track.OFF && at != Track.REMOVED);
  }

  private Stream<Reach.Attempt> attempts(TrackState state, int from, boolean back) {
    List<Reach.Attempt> attempts = new ArrayList<>();
    rules.lots.forEachPayment(
        state.pool,
        (slots, distance) ->
            attempts.addAll(rules.runners[state.toMove].reach().attempts(from, distance, back)));
    return attempts.stream();
  }

  /** 0 where the route never comes there. */
  private static int stepsTo(Track track, int from, String goal) {
    Set<Integer> reached = Set.copyOf(track.next(from, true));
    for (int steps = 1; steps <= track.size(); steps++) {
      if (reached.stream().anyMatch(place -> track.name(place).equals(goal))) {
        return steps;
      }
      reached =
          reached.stream().flatMap(place -> track.next(place, false).stream()).collect(toSet());
    }
    return 0;
  }

  private IllegalMove because(TrackState state, Obstacle obstacle) {
    return because(state, obstacle.mechanism, obstacle.words);
  }

  private IllegalMove because(TrackState state, @Nullable Mechanism mechanism, String why) {
    return new IllegalMove(move, why, mechanism, state.toMove);
  }
}
