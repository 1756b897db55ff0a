package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;

/** Over one piece, along a line, to a point beyond. */
final class Hop {
  /** Whose pieces may be jumped. */
  enum Over {
    NOBODY,
    ENEMY,
    OWN,
    ANY,
    TRAPPED
  }

  /** Which parts of a hop may cross empty points. */
  enum Length {
    NO,
    YES,
    BEFORE
  }

  /** A line that a hop can follow, and whether a hop along it takes an enemy that it jumps. */
  static final class Path {
    final int[] points;
    final boolean captures;

    Path(int[] points, boolean captures) {
      this.points = points;
      this.captures = captures;
    }
  }

  final boolean overEnemy;
  final boolean overOwn;
  private final boolean overTrapped;
  private final Stated stated;
  private final int side;
  private final Captures captures;
  private final boolean landsOnEnemy;
  private final Length length;
  private final Ground ground;
  private final Path[][] paths;

  /** From each point, those that a hop could pass over. */
  private final PointTable overs;

  Hop(Stated stated, Captures captures, Ground ground) {
    this.stated = stated;
    this.side = stated.side;
    this.captures = captures;
    this.landsOnEnemy = captures.by(Captures.By.LANDING);
    this.ground = ground;
    Set<Over> over = stated.choices(Mechanism.HOP, Over.class);
    this.overEnemy = over.contains(Over.ENEMY) || over.contains(Over.ANY);
    this.overOwn = over.contains(Over.OWN) || over.contains(Over.ANY);
    this.overTrapped = over.contains(Over.TRAPPED);
    this.length = stated.read(Mechanism.LONG_HOP, value -> value.choice(Length.class), Length.NO);
    PointTable.Pairs general = stated.heading(Mechanism.DIRECTIONS);
    PointTable.Pairs own = stated.heading(Mechanism.HOP_DIRECTIONS);
    PointTable.Pairs taking = stated.heading(Mechanism.CAPTURE_DIRECTIONS);
    Set<Integer> impassable = stated.points(Mechanism.IMPASSABLE);
    int[][][] rays = exists() ? Rays.of(stated.board, (from, to) -> true) : new int[0][][];
    this.paths = new Path[stated.board.size()][0];
    this.overs = new PointTable(stated.board);
    for (int point = 0; point < rays.length; point++) {
      int from = point;
      Set<List<Integer>> seen = new HashSet<>();
      paths[from] =
          Stream.of(rays[from])
              .map(ray -> Rays.before(ray, impassable))
              .filter(ray -> ray.length > 1)
              .map(ray -> length == Length.NO ? Arrays.copyOf(ray, 2) : ray)
              .filter(ray -> general.include(from, ray[1]) && own.include(from, ray[1]))
              .filter(ray -> seen.add(IntStream.of(ray).boxed().toList()))
              .map(
                  ray ->
                      new Path(ray, captures.by(Captures.By.HOP) && taking.include(from, ray[1])))
              .toArray(Path[]::new);
      for (Path path : paths[from]) {
        Arrays.stream(path.points, 0, length == Length.NO ? 1 : path.points.length - 1)
            .forEach(passed -> overs.add(from, passed));
      }
    }
  }

  boolean exists() {
    return overEnemy || overOwn || overTrapped;
  }

  /** Whether no hop can leave the pieces as they were. */
  boolean alwaysCaptures() {
    return landsOnEnemy
        || (!overOwn
            && captures.by(Captures.By.HOP)
            && !captures.mayDecline
            && captures.prey.isEveryEnemy()
            && Stream.of(paths).flatMap(Stream::of).allMatch(path -> path.captures));
  }

  void check() {
    if (exists() && !stated.has(Mechanism.CAPTURE)) {
      stated.statements.uncovered("whether a hop by " + stated.name() + " captures", "capture");
    }
    stated.blameIf(
        captures.by(Captures.By.HOP) && !overEnemy && !overTrapped,
        Mechanism.CAPTURE,
        "by hop needs \"hop: enemy\" or \"hop: any\"");
    stated.blameIf(landsOnEnemy && !exists(), Mechanism.CAPTURE, "by landing needs \"hop\"");
    stated.blameIf(
        landsOnEnemy && captures.by(Captures.By.HOP),
        Mechanism.CAPTURE,
        "can be by hop or by landing, but not both");
    stated.blameIf(length != Length.NO && !exists(), Mechanism.LONG_HOP, "needs \"hop\"");
    stated.blameIf(
        overTrapped && !stated.has(Mechanism.TRAP),
        Mechanism.HOP,
        "over the trapped needs \"trap\"");
  }

  Path[] from(int point) {
    return paths[point];
  }

  /** Counts the hops that are open, and adds their legs where there is a list. */
  int open(Position position, int from, @Nullable Ints legs) {
    long near = 0;
    for (int word = 0; word < position.words(); word++) {
      near |=
          overs.at(from, word)
              & (overOwn ? position.occupied(word) : position.mask(1 - side, word));
    }
    if (near == 0) {
      return 0;
    }
    int count = 0;
    for (Path path : paths[from]) {
      int[] points = path.points;
      int at = 0;
      while (length != Length.NO && at < points.length - 1 && position.isEmpty(points[at])) {
        at++;
      }
      int over = points[at];
      if (!mayJump(position, over)) {
        continue;
      }
      boolean takes = path.captures && captures.prey.includes(position, over);
      int end = length == Length.YES ? points.length : Math.min(at + 2, points.length);
      for (int i = at + 1; i < end; i++) {
        int to = points[i];
        boolean lands = landsOnEnemy ? captures.prey.includes(position, to) : position.isEmpty(to);
        if (lands && !ground.bars(position, from, to)) {
          count++;
          if (legs != null && takes) {
            legs.add(Legs.hop(from, to, over));
          }
          if (legs != null && (!takes || captures.mayDecline)) {
            legs.add(Legs.hop(from, to, NOWHERE));
          }
        }
        if (!position.isEmpty(to)) {
          break;
        }
      }
    }
    return count;
  }

  /** Adds the other points that the long hop which has just been made could have ended on. */
  void addOtherLandings(Position position, int leg, Ints landings) {
    for (int path = 0; length == Length.YES && path < paths[Legs.from(leg)].length; path++) {
      int[] points = paths[Legs.from(leg)][path].points;
      int over = Rays.indexOf(points, Legs.taken(leg));
      for (int i = over + 1; over >= 0 && i < points.length; i++) {
        if (points[i] != Legs.to(leg) && !position.isEmpty(points[i])) {
          break;
        }
        if (points[i] != Legs.to(leg) && !ground.bars(points[i])) {
          landings.add(points[i]);
        }
      }
    }
  }

  /** A marked enemy is trapped, or else has been jumped in this chain already. */
  private boolean mayJump(Position position, int point) {
    if (!position.holds(1 - side, point)) {
      return overOwn && position.holds(side, point);
    }
    return captures.waitsToTakeOff
        ? overEnemy && !position.isMarked(point)
        : overEnemy || (overTrapped && position.isMarked(point));
  }

  /** Whether two hops join these points, so that notation must name the piece taken. */
  boolean forks(int from, int to) {
    return Stream.of(paths[from]).filter(path -> Rays.indexOf(path.points, to) > 0).count() > 1;
  }

  /** Why there is no such hop, or null where the move does not look like a hop. */
  @Nullable Objection against(Position position, int from, int to) {
    int[] line =
        Stream.of(Rays.of(stated.board, (start, next) -> exists() && start == from)[from])
            .map(ray -> Arrays.copyOf(ray, Rays.indexOf(ray, to) + 1))
            .filter(path -> length == Length.NO ? path.length == 2 : path.length >= 2)
            .findFirst()
            .orElse(null);
    if (line == null) {
      return null;
    }
    int[] met =
        Arrays.stream(line, 0, line.length - 1)
            .filter(point -> length == Length.NO || !position.isEmpty(point))
            .toArray();
    if (met.length == 0) {
      return null;
    }
    for (Mechanism limit : List.of(Mechanism.DIRECTIONS, Mechanism.HOP_DIRECTIONS)) {
      if (!stated.heading(limit).include(from, line[1])) {
        return stated.objection(limit, stated.subject() + " may not hop in that direction");
      }
    }
    if (met.length > 1) {
      return because("only one piece may be jumped at a time");
    }
    return length == Length.BEFORE && line[line.length - 2] != met[0]
        ? stated.objection(Mechanism.LONG_HOP, "a hop ends just beyond the piece that it jumps")
        : against(position, from, met[0], to);
  }

  private Objection against(Position position, int from, int over, int to) {
    Board board = stated.board;
    if (!landsOnEnemy && !position.isEmpty(to)) {
      return because(board.name(to) + " is occupied");
    }
    if (!mayJump(position, over)) {
      return captures.waitsToTakeOff && position.isMarked(over)
          ? stated.objection(
              Mechanism.TAKE_OFF, "the piece on " + board.name(over) + " has been jumped already")
          : because("there is no piece on " + board.name(over) + " that may be jumped");
    }
    int victim = landsOnEnemy ? to : over;
    if (!position.holds(1 - side, victim)) {
      return stated.objection(
          Mechanism.CAPTURE,
          landsOnEnemy ? "a hop must land on an enemy" : "that hop captures nothing");
    }
    if (!captures.prey.includes(position, victim)) {
      return captures.prey.against(position, victim);
    }
    return stated.objection(
        stated.heading(Mechanism.CAPTURE_DIRECTIONS).include(from, to)
            ? Mechanism.CAPTURE
            : Mechanism.CAPTURE_DIRECTIONS,
        "that hop captures nothing");
  }

  Objection because(String why) {
    return stated.objection(Mechanism.HOP, why);
  }
}
