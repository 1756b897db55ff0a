package org.tabularium.rules.pieces;

import static java.util.Objects.requireNonNull;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.Arrays;

/**
 * A turn as far as it has gone. It plays legs on a position and says which can follow, for the
 * listing and for a person's entry alike. It knows nothing of duties.
 */
final class Route {
  private static final long MANNER_KEY = 0x2545F4914F6CDD1DL;

  private final PieceRules rules;
  private final long[] visited;
  private final Ints victims = new Ints();
  private final Ints landings = new Ints();
  private final Ints onward = new Ints();
  private Position position;
  private Army army;
  private int legs;
  private int last;
  private int origin;
  private int at;
  private int cameFrom;
  private int captures;

  /** Where an enemy's royal piece was taken in this turn, or NOWHERE. */
  private int royalFell;

  private long visitedKey;
  private boolean lastCaptured;
  private boolean earnedTake;

  /** Plays on {@code position} itself. */
  Route(PieceRules rules, Position position) {
    this.rules = rules;
    this.visited = new long[position.words()];
    this.position = position;
    this.army = rules.army(position.toMove());
    begin(position);
  }

  /** Begins again, and plays on {@code start} itself. */
  void begin(Position start) {
    position = start;
    army = rules.army(start.toMove());
    legs = 0;
    captures = 0;
    royalFell = NOWHERE;
    origin = NOWHERE;
    at = NOWHERE;
    last = Legs.PASS;
    lastCaptured = false;
    earnedTake = false;
  }

  /** Keeps its own position, and makes it like the other's. */
  void copyFrom(Route other) {
    position.copyFrom(other.position);
    System.arraycopy(other.visited, 0, visited, 0, visited.length);
    army = other.army;
    legs = other.legs;
    last = other.last;
    origin = other.origin;
    at = other.at;
    cameFrom = other.cameFrom;
    captures = other.captures;
    royalFell = other.royalFell;
    visitedKey = other.visitedKey;
    lastCaptured = other.lastCaptured;
    earnedTake = other.earnedTake;
  }

  Route copy() {
    var copy = new Route(rules, position.copy());
    copy.copyFrom(this);
    return copy;
  }

  /** The board in the middle of the turn, with the same side still to move. */
  Position position() {
    return position;
  }

  /** Where the moving piece started: NOWHERE if it came from the hand, or none has moved. */
  int origin() {
    return origin;
  }

  /** Where it stands now, or NOWHERE. */
  int at() {
    return at;
  }

  int cameFrom() {
    return cameFrom;
  }

  int captures() {
    return captures;
  }

  boolean lastHopped() {
    return Legs.isHop(last);
  }

  boolean lastCaptured() {
    return lastCaptured;
  }

  /** Whether the last leg made a line that takes a piece. */
  boolean earnedTake() {
    return earnedTake;
  }

  boolean hasVisited(int point) {
    return Bits.has(visited, point);
  }

  long visitedKey() {
    return visitedKey;
  }

  /** What the last leg took. Good until anything else is asked of this route. */
  Ints victims() {
    return victims;
  }

  Kind kind() {
    return army.kindAt(position, at);
  }

  void add(int leg) {
    int enemy = 1 - army.side;
    victims.clear();
    earnedTake = false;
    if (Legs.isTake(leg)) {
      victims.add(Legs.taken(leg));
      takeOff(Legs.taken(leg));
    }
    if (legs == 0 && army.trap == null) {
      // The chance to huff has been used, or is now lost.
      position.unmarkAll(enemy);
    }
    if (Legs.to(leg) != NOWHERE) {
      move(leg);
    }
    last = leg;
    legs++;
    captures += victims.size();
    lastCaptured = victims.size() > 0;
  }

  private void move(int leg) {
    int from = Legs.from(leg);
    int to = Legs.to(leg);
    int number = from == NOWHERE ? army.placing.nextKind(position) : position.kind(from);
    Kind kind = army.kinds[number];
    if (legs == 0) {
      origin = from;
      Arrays.fill(visited, 0);
      visitedKey = 0;
    }
    if (from != NOWHERE) {
      kind.captures.listVictims(position, leg, victims);
      Bits.add(visited, from);
      visitedKey += Long.rotateLeft(Position.keyOf(1, from), 29);
    }
    earnedTake = kind.captures.byLine && to != origin && army.lines.areMadeBy(position, from, to);
    for (int i = 0; i < victims.size(); i++) {
      if (kind.captures.waitsToTakeOff) {
        position.mark(victims.get(i), true);
      } else {
        takeOff(victims.get(i));
      }
    }
    position.move(army.side, from, to, number);
    cameFrom = from;
    at = to;
    if (from != NOWHERE) {
      kind.promote(position, to, false);
    }
  }

  private void takeOff(int victim) {
    Royalty royalty = rules.army(1 - army.side).royalty;
    if (royalty != null && position.kind(victim) == royalty.kind) {
      royalFell = victim;
    }
    position.lift(1 - army.side, victim);
  }

  /** Does what waits for the end of the turn. The same side is still to move. */
  void finish() {
    if (origin != NOWHERE) {
      for (int word = 0; army.trap == null && word < position.words(); word++) {
        for (long jumped = position.marked(word) & position.mask(1 - army.side, word);
            jumped != 0;
            jumped &= jumped - 1) {
          takeOff(Bits.first(jumped, word));
        }
      }
      if (army.trap != null) {
        army.trap.spring(position, at, victims);
      }
      kind().promote(position, at, true);
    }
    if (army.trap != null) {
      requireNonNull(rules.army(1 - army.side).trap).release(position);
      army.trap.release(position);
    }
    if (royalFell != NOWHERE) {
      requireNonNull(rules.army(1 - army.side).royalty).showFallen(position, royalFell);
    }
  }

  /** Lists the legs that the pieces could make next. */
  void listOpenings(Ints openings) {
    openings.clear();
    if (legs == 0) {
      addFirstLegs(openings);
      return;
    }
    if (Legs.to(last) == NOWHERE) {
      return;
    }
    if (earnedTake) {
      rules.army(1 - army.side).lines.addTakes(position, openings);
    }
    Kind kind = kind();
    if (origin != NOWHERE && kind.chain.goesOn(this)) {
      addFurtherMoves(kind, openings);
    }
  }

  private void addFirstLegs(Ints openings) {
    if (army.addForfeits(position, openings)) {
      return;
    }
    if (army.placing.isDue(position)) {
      army.addFirstLegs(position, NOWHERE, openings);
      return;
    }
    for (int word = 0; word < position.words(); word++) {
      for (long left = army.movers(position, word); left != 0; left &= left - 1) {
        army.addFirstLegs(position, Bits.first(left, word), openings);
      }
    }
  }

  private void addFurtherMoves(Kind kind, Ints openings) {
    int first = openings.size();
    if (kind.branches) {
      kind.addArrivals(position, at, openings);
    }
    kind.hop.open(position, at, openings);
    int kept = first;
    for (int i = first; i < openings.size(); i++) {
      int leg = openings.get(i);
      kind.captures.listVictims(position, leg, victims);
      if (kind.chain.follows(this, leg, victims.size() > 0)
          && kind.chain.broken(this, Legs.to(leg)) == null) {
        openings.keep(i, kept++);
      }
    }
    openings.truncate(kept);
    army.dropForbiddenLines(position, openings, first);
  }

  /** Whether the turn may end though these legs could follow. */
  boolean mayStopBefore(Ints openings) {
    return legs > 0 && !mustTake(openings) && !mustGoOn(openings) && !landedShort();
  }

  /** Whether a chain that must go on could have, had the last hop ended elsewhere. */
  boolean landedShort() {
    if (!lastHopped() || kind().chain.mode != Chain.Mode.MUST_CONTINUE) {
      return false;
    }
    int number = position.kind(at);
    int landed = at;
    landings.clear();
    onward.clear();
    army.kinds[number].hop.addOtherLandings(position, last, landings);
    for (int i = 0; i < landings.size(); i++) {
      at = landings.get(i);
      position.move(army.side, landed, at, number);
      addFurtherMoves(army.kinds[number], onward);
      position.move(army.side, at, landed, number);
    }
    at = landed;
    return onward.size() > 0;
  }

  /** Takes are listed first. */
  boolean mustTake(Ints openings) {
    return openings.size() > 0 && Legs.isTake(openings.get(0)) && !kind().captures.mayDecline;
  }

  boolean mustGoOn(Ints openings) {
    return openings.size() > 0
        && !Legs.isTake(openings.get(openings.size() - 1))
        && kind().chain.mode == Chain.Mode.MUST_CONTINUE;
  }

  /** Tells apart the moments of a turn from which different things can follow. */
  long key() {
    if (Legs.to(last) == NOWHERE) {
      return position.key() - MANNER_KEY;
    }
    Kind kind = kind();
    int manner =
        (lastHopped() ? 1 : 0) + (earnedTake ? 2 : 0) + (kind.branches && lastCaptured ? 4 : 0);
    return position.key()
        + Long.rotateLeft(Position.keyOf(army.side, at), 17)
        + MANNER_KEY * manner
        + (origin == NOWHERE ? 0 : kind.chain.memory(this));
  }
}
