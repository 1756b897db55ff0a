package org.tabularium.rules.track;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** Checks that the clauses in force make a whole race, whose parts fit, and which can end. */
record TrackCoverage(Statements statements, TrackRules rules) {
  private static final List<Mechanism> NAMING_PLACES =
      List.of(
          Mechanism.SAFE,
          Mechanism.SHARE,
          Mechanism.AGAIN_ON,
          Mechanism.STOP,
          Mechanism.FINISH,
          Mechanism.HOME,
          Mechanism.MOVE_ON,
          Mechanism.HIT_BY,
          Mechanism.FIRST_FROM,
          Mechanism.ONLY_FROM,
          Mechanism.OPTIONAL,
          Mechanism.HOLD,
          Mechanism.SEND,
          Mechanism.PACE,
          Mechanism.GIVE_UP,
          Mechanism.HIT_TO,
          Mechanism.QUEUE);

  /** What must be there before anything can be read. */
  static void checkStated(Statements statements, List<Side> sides) {
    if (!statements.has(Mechanism.LOTS)) {
      statements.uncovered("what is thrown", "lots");
    }
    if (!statements.has(Mechanism.FIRST)) {
      statements.uncovered("who throws first", "first");
    }
    for (int side = 0; side < sides.size(); side++) {
      String name = Words.quoted(sides.get(side).id());
      if (statements.find(Mechanism.ROUTE, side).isEmpty()) {
        statements.uncovered("the route of " + name, "route");
      }
      if (statements.find(Mechanism.SETUP, side).isEmpty()
          && statements.find(Mechanism.HAND, side).isEmpty()) {
        statements.uncovered("the set-up of " + name, "setup hand");
      }
      if (statements.find(Mechanism.WIN, side).isEmpty()) {
        statements.uncovered("how the game is won", "win");
      }
    }
  }

  void check() {
    NAMING_PLACES.forEach(this::checkOnARoute);
    for (Runner runner : rules.runners) {
      var stated = new Stated(statements, runner.track(), runner.side());
      checkMeetings(runner, stated);
      checkSetUp(runner, stated);
      checkEnd(runner, stated);
    }
    Opening opening = rules.opening;
    if (opening != null && opening.value() > 0) {
      Runner first = rules.runners[opening.first()];
      TrackState start = rules.start();
      statements.blameIf(
          start.count(first.side(), Step.from(opening.step())) == 0
              || first.obstacle(start, new Reach.Attempt(opening.step(), null)) != null,
          Mechanism.OPENING,
          0,
          "names a move that the first side cannot make at the start");
    }
  }

  /** A marked place that no piece can come to is most likely a slip of the pen. */
  private void checkOnARoute(Mechanism mechanism) {
    for (Runner runner : rules.runners) {
      for (Node node : statements.every(mechanism, runner.side())) {
        List<String> words =
            node.isMapping()
                ? node.entries().keySet().stream()
                    .flatMap(key -> Stream.of(key.split("\\s+", -1)))
                    .toList()
                : node.words();
        words.stream()
            .filter(word -> !Track.TRAYS.contains(word) && !word.contains("="))
            .filter(
                word ->
                    Stream.of(rules.runners)
                        .allMatch(any -> any.track().named(word, node).isEmpty()))
            .forEach(word -> statements.add(node.mistake(word + " is on no side's route")));
      }
    }
  }

  private void checkMeetings(Runner runner, Stated stated) {
    Landing landing = runner.landing();
    boolean meets =
        Stream.of(rules.runners)
            .filter(other -> rules.team(other.side()) != rules.team(runner.side()))
            .anyMatch(
                other ->
                    IntStream.range(Track.FIRST, runner.track().size())
                        .anyMatch(
                            place ->
                                !landing.shared[place]
                                    && !other.track().at(runner.track().points[place]).isEmpty()));
    if (meets && !stated.has(Mechanism.HIT)) {
      statements.uncovered("what happens when a piece lands on an enemy", "hit");
    }
    if (!stated.has(Mechanism.STACK)) {
      statements.uncovered("whether a piece may land on its own side", "stack");
    }
    stated.blameIf(landing.carries && !landing.stacks, Mechanism.CARRY, "needs \"stack: yes\"");
    stated.blameIf(
        stated.has(Mechanism.HIT_BY) && landing.hit == Landing.Hit.NONE,
        Mechanism.HIT_BY,
        "needs \"hit\"");
    stated.blameIf(
        stated.has(Mechanism.BLOCK) && stated.statements().has(Mechanism.FORK),
        Mechanism.BLOCK,
        "cannot be combined with \"fork\"; use \"short-cut\"");
    if (rules.finishing.win == Finishing.Win.FIRST_HOME) {
      String cause =
          "removes pieces for good, which would bring their side nearer to winning; use \"win:"
              + " most-off\"";
      stated.blameIf(landing.hit == Landing.Hit.REMOVED, Mechanism.HIT, cause);
      stated.blameIf(
          IntStream.of(landing.sends).anyMatch(to -> to == Track.REMOVED), Mechanism.SEND, cause);
      stated.blameIf(
          IntStream.of(runner.defence().sentTo).anyMatch(to -> to == Track.REMOVED),
          Mechanism.HIT_TO,
          cause);
    }
    stated.blameIf(
        IntStream.range(0, runner.track().size())
            .anyMatch(
                place ->
                    runner.defence().sentTo[place] < Track.FIRST_EMPTY
                        && runner.track().points[runner.defence().sentTo[place]]
                            == runner.track().points[place]),
        Mechanism.HIT_TO,
        "sends a piece to the point that it is hit on");
  }

  private void checkSetUp(Runner runner, Stated stated) {
    TrackState start = rules.start();
    int side = runner.side();
    for (int at = start.next(side, Track.FIRST); at >= 0; at = start.next(side, at + 1)) {
      boolean crowded =
          start.sidesAt(runner.track().points[at]) != 1 << side
              || (start.count(side, at) > 1 && !runner.landing().stacks);
      stated.blameIf(
          crowded && !runner.landing().shared[at],
          Mechanism.SETUP,
          "puts pieces together on "
              + runner.track().name(at)
              + ", where they may not stand together");
    }
    stated.blameIf(runner.isDone(start), Mechanism.SETUP, "ends the game before the first throw");
  }

  private void checkEnd(Runner runner, Stated stated) {
    Track track = runner.track();
    Landing landing = runner.landing();
    String name = Words.quoted(rules.sides().get(runner.side()).id());
    if (!runner.bearsOff() && !stated.has(Mechanism.FINISH)) {
      statements.uncovered("how the pieces of " + name + " finish", "bear-off finish");
      return;
    }
    stated.blameIf(
        rules.finishing.win == Finishing.Win.MOST_OFF && !runner.bearsOff(),
        Mechanism.WIN,
        "by most-off needs \"bear-off\"");
    stated.blameIf(
        !runner.bearsOff() && room(runner, runner.duties().finish) < rules.pieces(runner.side()),
        Mechanism.FINISH,
        "has no room for all the pieces of " + name + ", so the game cannot end");
    stated.blameIf(
        landing.needsHome && room(runner, landing.home) < rules.pieces(runner.side()),
        Mechanism.HOME,
        "has no room for all the pieces of " + name + ", so the game cannot end");
    new Prospects(runner, rules.lots)
        .deadEnd(origins(runner))
        .ifPresent(
            place ->
                stated.blameIf(
                    true,
                    Mechanism.ROUTE,
                    "cannot be finished: whatever is thrown, a piece of "
                        + name
                        + (place < Track.FIRST ? " that is waiting" : " on " + track.name(place))
                        + " never reaches the end, so the game cannot end; a move can be of "
                        + Words.series(
                            rules.lots.distances().keySet().stream().map(Pool::word).toList(),
                            "or")));
  }

  private static long room(Runner runner, boolean[] places) {
    Landing landing = runner.landing();
    return IntStream.range(0, places.length)
        .filter(place -> places[place])
        .mapToLong(place -> landing.stacks || landing.shared[place] ? Side.MOST_PIECES : 1)
        .sum();
  }

  /** Where a side's pieces begin, and where a hit can leave them. */
  private Set<Integer> origins(Runner runner) {
    Track track = runner.track();
    TrackState start = rules.start();
    Set<Integer> origins = new HashSet<>();
    IntStream.range(0, track.size())
        .filter(place -> start.count(runner.side(), place) > 0)
        .forEach(origins::add);
    IntStream.of(runner.defence().sentTo)
        .filter(place -> place < Track.FIRST_EMPTY)
        .forEach(origins::add);
    for (Runner enemy : rules.runners) {
      switch (enemy.landing().hit) {
        case START, BAR -> origins.add(Track.START);
        case SWAP, FIRST_EMPTY ->
            IntStream.range(Track.FIRST, track.size())
                .filter(place -> !enemy.track().at(track.points[place]).isEmpty())
                .forEach(origins::add);
        default -> {}
      }
    }
    return origins;
  }
}
