package org.tabularium.rules.pieces;

import static java.lang.Long.bitCount;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;

/** One kind of one side's pieces: how it moves, captures and is promoted. */
final class Kind {
  final KindName name;
  final Stated stated;
  final Captures captures;
  final Ground ground;
  final Hop hop;
  final Chain chain;
  final @Nullable Step step;
  final @Nullable Flight flight;
  final boolean stacks;

  /** Whether it can be lost on arriving, so that different moves have one result. */
  final boolean mayVanish;

  /** Whether a move other than a hop can be anything but one plain leg. */
  final boolean branches;

  /** From each point, where it may end without a capture there, and where with one. */
  final PointTable quiet;

  final PointTable taking;

  private final int side;

  /** The flight first, since it explains a refusal while it is in force. */
  private final Way[] ways;

  private final Promotion[] promotions;

  Kind(Stated stated) {
    this.stated = stated;
    this.side = stated.side;
    this.name = stated.kinds().get(stated.kind());
    this.captures = new Captures(stated);
    this.ground = new Ground(stated);
    this.hop = new Hop(stated, captures, ground);
    this.chain = new Chain(stated);
    this.step = stated.has(Mechanism.STEP) ? new Step(stated) : null;
    this.flight = stated.has(Mechanism.FLY) ? new Flight(stated) : null;
    this.ways =
        Stream.<Stream<? extends Way>>of(
                Stream.ofNullable(flight),
                stated.readEach(Mechanism.LEAP, value -> new Leap(stated, value)).stream(),
                stated.readEach(Mechanism.SLIDE, value -> new Slide(stated, value)).stream(),
                Stream.ofNullable(step))
            .flatMap(some -> some)
            .toArray(Way[]::new);
    this.promotions =
        stated.readEach(Mechanism.PROMOTE, value -> Promotion.read(stated, value)).stream()
            .filter(promotion -> promotion.to() != stated.kind())
            .toArray(Promotion[]::new);
    this.mayVanish = Stream.of(promotions).anyMatch(Promotion::otherwiseLost);
    this.stacks = stated.flag(Mechanism.STACK);
    this.branches = captures.offersChoice() || chain.goesBeyondHops(captures);
    this.quiet = ground.quiet();
    this.taking =
        captures.by(Captures.By.ONTO)
            ? ground.table(stated.heading(Mechanism.CAPTURE_DIRECTIONS))
            : new PointTable(stated.board);
  }

  void check() {
    captures.check();
    hop.check();
    chain.check(hop, captures);
    if (step != null) {
      step.check();
    }
  }

  boolean moves() {
    return ways.length > 0 || hop.exists();
  }

  List<Way> ways() {
    return List.of(ways);
  }

  List<Promotion> promotions() {
    return List.of(promotions);
  }

  /** One word of the points that the piece can go to other than by hopping. */
  long destinations(Position position, int from, int word) {
    long reach = 0;
    for (Way way : ways) {
      reach |= way.reach(position, from, word);
    }
    return enterable(position, from, word, reach);
  }

  private long enterable(Position position, int from, int word, long within) {
    long reach = within & ~ground.closedFrom(position, from, word);
    long enemy = position.mask(1 - side, word);
    long closed = stacks ? enemy : position.occupied(word);
    return (reach & quiet.at(from, word) & ~closed)
        | captures.prey.among(position, reach & taking.at(from, word) & enemy, word);
  }

  /** Whether the piece could take one on {@code to} by moving there, were nothing in the way. */
  boolean aimsAt(Position empty, int from, int to) {
    return taking.has(from, to) && Stream.of(ways).anyMatch(way -> reaches(way, empty, from, to));
  }

  private static boolean reaches(Way way, Position position, int from, int to) {
    return (way.reach(position, from, to >>> 6) >>> to & 1) != 0;
  }

  boolean mayGo(Position position, int from, int to) {
    return (destinations(position, from, to >>> 6) >>> to & 1) != 0;
  }

  /** How many moves of one leg the piece has. Flights are too many to tell positions apart. */
  int mobility(Position position, int from) {
    int count = hop.open(position, from, null);
    for (int word = 0; word < position.words(); word++) {
      long reach = 0;
      for (int way = flight == null ? 0 : 1; way < ways.length; way++) {
        reach |= ways[way].reach(position, from, word);
      }
      count += bitCount(enterable(position, from, word, reach));
    }
    return count;
  }

  boolean canMove(Position position, int from) {
    for (int word = 0; word < position.words(); word++) {
      if (destinations(position, from, word) != 0) {
        return true;
      }
    }
    return hop.open(position, from, null) > 0;
  }

  /** Adds the legs that are not hops. */
  void addArrivals(Position position, int from, Ints legs) {
    for (int word = 0; word < position.words(); word++) {
      for (long left = destinations(position, from, word); left != 0; left &= left - 1) {
        captures.addLegs(position, from, Bits.first(left, word), legs);
      }
    }
  }

  /** The first promotion that names the point decides. */
  void promote(Position position, int at, boolean turnEnds) {
    for (Promotion promotion : promotions) {
      if (promotion.apply(position, side, at, turnEnds)) {
        return;
      }
    }
  }

  /** Why the piece cannot go to a point, or cannot capture by going there. */
  Objection against(Position position, int from, int to) {
    Objection barred = ground.againstEntering(position, from, to);
    if (barred != null) {
      return barred;
    }
    for (Way way : ways) {
      if (reaches(way, position, from, to)) {
        return againstArriving(way, position, from, to);
      }
    }
    Objection hopping = hop.against(position, from, to);
    if (hopping != null && (step == null || !step.resembles(from, to))) {
      return hopping;
    }
    if (ways.length == 0) {
      return hop.because(
          stated.subject() + (hop.exists() ? " moves only by hopping" : " does not move"));
    }
    return Stream.of(ways)
        .filter(way -> way.resembles(from, to))
        .reduce((earlier, later) -> later)
        .orElse(ways[ways.length - 1])
        .against(position, from, to);
  }

  private Objection againstArriving(Way way, Position position, int from, int to) {
    if (position.isEmpty(to)) {
      return Objects.requireNonNullElse(
          ground.againstQuietMove(from, to),
          way.because(
              (captures.byAnyBut(Captures.By.HOP, Captures.By.LINE) ? "that " : "a ")
                  + way.noun()
                  + " captures nothing"));
    }
    if (position.holds(1 - side, to) && captures.by(Captures.By.ONTO)) {
      return taking.has(from, to)
          ? captures.prey.against(position, to)
          : stated.objection(
              Mechanism.CAPTURE_DIRECTIONS,
              stated.subject() + " may not capture in that direction");
    }
    String occupied = stated.board.name(to) + " is occupied";
    return position.holds(side, to) && way instanceof Step && stated.has(Mechanism.STACK)
        ? stated.objection(Mechanism.STACK, occupied)
        : way.because(occupied);
  }

  /** An objection that cites the rule under which the piece moves just now. */
  Objection because(Position position, String why) {
    return ways.length == 0
        ? hop.because(why)
        : ways[flight != null && flight.reach(position, 0, 0) != 0 ? 0 : ways.length - 1].because(
            why);
  }
}
