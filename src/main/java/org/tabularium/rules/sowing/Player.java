package org.tabularium.rules.sowing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.statement.Statement;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** All the rules by which one side plays its turn. */
final class Player {
  /** What {@code sow} can say. */
  enum Way {
    INTO_START("the first seed goes back into its own hole"),
    SKIP_START("the starting hole is skipped"),
    SKIP_LIFTED("the hole last lifted is skipped"),
    INTO_STORE("seeds are sown into the side's store");

    final String words;

    Way(String words) {
      this.words = words;
    }
  }

  /** When a side must leave the other a move. */
  enum Feed {
    NO,
    WHEN_EMPTY,
    ALWAYS,
    STRICTLY
  }

  private static final int MOST_BANS = 20;

  final int side;
  final Set<Way> ways = EnumSet.noneOf(Way.class);

  /** By direction. */
  final Route[] routes;

  /** Each way to begin a turn: the hole, and the route from it. */
  final int[] starts;

  final Route[] startRoutes;

  /** By hole. */
  final boolean[] lifts;

  final Ban[] bans;
  final Feed feed;
  final @Nullable Relay relay;
  final @Nullable Reversal reversal;

  /** In the order that they are tried. */
  final Capture[] captures;

  final @Nullable Capture inPassing;

  /** How many of its first turns capture nothing. */
  final int truce;

  final Preparation[] preparations;
  final int preparingTurns;

  Player(Holes holes, int side, int storeEnd, Statements statements) {
    this.side = side;
    statements
        .every(Mechanism.SOW, side)
        .forEach(node -> node.words().forEach(word -> ways.add(node.choice(word, Way.class))));
    this.routes = Route.read(holes, side, ways.contains(Way.INTO_STORE) ? storeEnd : 0, statements);
    this.lifts =
        each(
                statements,
                Mechanism.LIFT,
                stated -> holes.area(stated, stated.value().words(), stated.value()))
            .stream()
            .findFirst()
            .orElseGet(() -> owned(holes));
    List<Integer> from = new ArrayList<>();
    List<Route> along = new ArrayList<>();
    Statement direction = statements.of(Mechanism.DIRECTION, side).get(0);
    List<boolean[]> goes = Direction.BOTH.stream().map(way -> goes(holes, direction, way)).toList();
    this.reversal =
        each(statements, Mechanism.REVERSE, stated -> reversal(holes, stated, direction.value()))
            .stream()
            .findFirst()
            .orElse(null);
    for (int hole : holes.matching(each -> lifts[each])) {
      if (!routes[0].passes(hole) || goes.stream().noneMatch(area -> area[hole])) {
        throw direction
            .value()
            .mistake(
                holes.name(hole)
                    + " can be lifted, but "
                    + (routes[0].passes(hole) ? "has no direction" : "is not on its side's route"));
      }
      for (Route route : routes) {
        if (goes.get(Direction.BOTH.indexOf(route.direction))[hole]
            || (reversal != null
                && Stream.of(Reversal.Lap.values()).anyMatch(lap -> reversal.offers(lap, hole)))) {
          from.add(hole);
          along.add(route);
        }
      }
    }
    if (from.isEmpty()) {
      throw direction.value().mistake("a side has no hole to lift");
    }
    this.starts = from.stream().mapToInt(hole -> hole).toArray();
    this.startRoutes = along.toArray(Route[]::new);
    this.bans =
        each(statements, Mechanism.FORBID, stated -> Ban.read(holes, stated)).toArray(Ban[]::new);
    statements.blameIf(
        bans.length > MOST_BANS,
        Mechanism.FORBID,
        side,
        "is stated more than " + MOST_BANS + " times");
    this.feed = statements.read(Mechanism.FEED, side, node -> node.choice(Feed.class), Feed.NO);
    this.relay =
        each(statements, Mechanism.RELAY, stated -> Relay.read(holes, stated)).stream()
            .findFirst()
            .orElse(null);
    this.captures =
        Stream.of(Mechanism.CLAIM, Mechanism.TAKE)
            .flatMap(key -> each(statements, key, stated -> Capture.read(holes, stated)).stream())
            .toArray(Capture[]::new);
    statements.blameIf(
        reversal != null
            && reversal.laps.contains(Reversal.Lap.CAPTURED)
            && Stream.of(captures)
                .anyMatch(rule -> rule.lastLap() || rule.then() == Capture.Then.SOW_INTO_LIFTED),
        Mechanism.REVERSE,
        side,
        "cannot turn back captured seeds that have \"last-lap\" or \"sow-into-lifted\"");
    this.inPassing =
        each(statements, Mechanism.TAKE_PASSING, stated -> Capture.read(holes, stated)).stream()
            .findFirst()
            .orElse(null);
    this.truce = statements.read(Mechanism.TRUCE, side, node -> node.integer(0, 60), 0);
    this.preparations =
        each(statements, Mechanism.PREPARE, stated -> Preparation.read(holes, usualRoute(), stated))
            .stream()
            .flatMap(List::stream)
            .toArray(Preparation[]::new);
    this.preparingTurns = Stream.of(preparations).mapToInt(Preparation::turns).max().orElse(0);
  }

  private Reversal reversal(Holes holes, Statement stated, Node direction) {
    if (direction.isMapping() || direction.text().equals("either")) {
      throw stated.value().mistake("\"reverse\" needs one \"direction\" to go against");
    }
    Direction usual = direction.choice(Direction.class);
    return new Reversal(
        holes,
        stated,
        routes[Direction.BOTH.indexOf(usual)],
        routes[Direction.BOTH.indexOf(usual.reversed())]);
  }

  private boolean[] owned(Holes holes) {
    var owned = new boolean[holes.count];
    IntStream.of(holes.owned[side]).forEach(hole -> owned[hole] = true);
    return owned;
  }

  /** By hole, whether sowing from it may go this way. */
  private static boolean[] goes(Holes holes, Statement statement, Direction way) {
    Node node = statement.value();
    if (node.isMapping()) {
      return node.only("anticlockwise", "clockwise")
          .find(Words.key(way))
          .map(from -> holes.area(statement, from.words(), from))
          .orElse(new boolean[holes.count]);
    }
    var goes = new boolean[holes.count];
    Arrays.fill(
        goes,
        !node.oneOf("direction", List.of("anticlockwise", "clockwise", "either"))
            .equals(Words.key(way.reversed())));
    return goes;
  }

  /** What each statement of a key says, leaving out those with a mistake. */
  private <T> List<T> each(Statements statements, Mechanism key, Function<Statement, T> reader) {
    List<T> read = new ArrayList<>();
    statements
        .of(key, side)
        .forEach(stated -> statements.attempt(() -> read.add(reader.apply(stated))));
    return read;
  }

  Route usualRoute() {
    return reversal == null ? startRoutes[0] : reversal.usual;
  }

  /** Whether a lap along this route must capture. */
  boolean isReversed(Route route) {
    return reversal != null && route == reversal.against;
  }

  /** The rule by which the side may capture at this hole instead of sowing on, or null. */
  @Nullable Capture optionAt(SowingState state, int hole) {
    for (Capture rule : captures) {
      if (rule.optional() && rule.applies(state, usualRoute(), hole)) {
        return rule;
      }
    }
    return null;
  }

  boolean isPreparing(SowingState state) {
    return preparingTurns > 0 && state.turn(side) <= preparingTurns;
  }

  Stream<Capture> allCaptures() {
    return Stream.concat(Stream.of(captures), Stream.ofNullable(inPassing));
  }

  Stream<Condition> conditions() {
    return Stream.of(
            allCaptures().map(Capture::condition),
            Stream.of(bans).map(Ban::condition),
            Stream.of(bans).flatMap(ban -> Stream.ofNullable(ban.lands())),
            Stream.ofNullable(relay == null ? null : relay.condition()))
        .flatMap(some -> some);
  }

  /** Whether a turn can have more than one lap. */
  boolean relays() {
    return relay != null
        || Stream.of(captures)
            .anyMatch(capture -> capture.then().compareTo(Capture.Then.AGAIN) > 0);
  }

  boolean choosesDirection() {
    return IntStream.of(starts).distinct().count() < starts.length;
  }
}
