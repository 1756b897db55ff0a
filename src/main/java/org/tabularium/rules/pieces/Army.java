package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.text.Node;

/** All the rules of one side. */
final class Army {
  /** What happens to a side that cannot move. */
  enum Blocked {
    PASSES,
    LOSES,
    DRAWS,
    SCORED
  }

  /** A piece of the set-up. */
  record Piece(int point, int kind) {}

  final Stated stated;
  final int side;
  final Kind[] kinds;
  final List<Piece> setup;
  final Placing placing;
  final Lines lines;
  final Course course;
  final Duties duties;
  final @Nullable Trap trap;
  final @Nullable Royalty royalty;
  final @Nullable Encirclement encirclement;
  final Blocked blocked;
  final boolean removedWhenHemmed;
  final int losesWithAtMost;

  /** Whether a move that is no hop can capture by itself. */
  final boolean capturesOnArrival;

  final boolean anyKindTakesMost;

  Army(Stated stated, Kind[] kinds, Kind[] enemies, Map<Integer, Integer> numbers) {
    this.stated = stated;
    this.side = stated.side;
    this.kinds = kinds;
    this.setup =
        stated.readEach(Mechanism.SETUP, this::pieces).stream().flatMap(List::stream).toList();
    this.placing = new Placing(stated);
    this.lines = new Lines(stated);
    this.course = new Course(stated, numbers);
    this.duties = new Duties(stated, course);
    this.trap = stated.has(Mechanism.TRAP) ? new Trap(stated, kinds) : null;
    this.royalty = Royalty.read(stated, placing, enemies);
    this.encirclement = stated.has(Mechanism.ENCIRCLE) ? new Encirclement(stated) : null;
    this.blocked =
        stated.read(Mechanism.BLOCKED, value -> value.choice(Blocked.class), Blocked.PASSES);
    this.removedWhenHemmed = stated.is(Mechanism.HEMMED, "removed", "stays");
    this.losesWithAtMost =
        stated.read(Mechanism.LOSE_WITH, value -> value.integer(0, Side.MOST_PIECES), -1);
    this.anyKindTakesMost = anyKind(kind -> kind.captures.takesMost);
    this.capturesOnArrival = capturesByAnyBut(Captures.By.HOP, Captures.By.LINE);
  }

  /** {@code a1..h1 e2=king} is a row of the ordinary kind, and a king. */
  private List<Piece> pieces(Node value) {
    List<Piece> pieces = new ArrayList<>();
    List<String> ordinary = new ArrayList<>();
    for (String word : value.words()) {
      String[] parts = word.split("=", 2);
      if (parts.length == 1) {
        ordinary.add(word);
      } else {
        int kind = stated.kindNamed(parts[1], value);
        points(List.of(parts[0]), value).forEach(point -> pieces.add(new Piece(point, kind)));
      }
      if (pieces.size() > Board.MOST_POINTS) {
        throw value.mistake("this names more points than any board has");
      }
    }
    points(ordinary, value).forEach(point -> pieces.add(new Piece(point, 0)));
    return pieces;
  }

  private List<Integer> points(List<String> words, Node where) {
    return stated.pointSets().read(words, where, stated.player.forward());
  }

  Side player() {
    return stated.player;
  }

  int size() {
    return setup.size() + placing.size();
  }

  /** How many of a kind the side begins with. */
  int size(int kind) {
    return placing.count(kind) + (int) setup.stream().filter(piece -> piece.kind == kind).count();
  }

  Kind kindAt(Position position, int point) {
    return kinds[position.kind(point)];
  }

  boolean anyKind(Predicate<Kind> test) {
    return Stream.of(kinds).anyMatch(test);
  }

  boolean capturesBy(Captures.By means) {
    return anyKind(kind -> kind.captures.by(means));
  }

  boolean capturesByAnyBut(Captures.By... others) {
    return anyKind(kind -> kind.captures.byAnyBut(others));
  }

  /** One word of the pieces that are free to move. */
  long movers(Position position, int word) {
    return position.mask(side, word) & (trap == null ? -1L : ~position.marked(word));
  }

  /** Adds the legs that begin a turn from a point, or from the hand. */
  void addFirstLegs(Position position, int from, Ints legs) {
    int first = legs.size();
    if (from == NOWHERE) {
      Kind kind = kinds[placing.nextKind(position)];
      for (int word = 0; word < position.words(); word++) {
        for (long left = placing.open(position, word); left != 0; left &= left - 1) {
          if (!kind.ground.bars(Bits.first(left, word))) {
            legs.add(Legs.arrival(NOWHERE, Bits.first(left, word)));
          }
        }
      }
    } else {
      kindAt(position, from).addArrivals(position, from, legs);
      kindAt(position, from).hop.open(position, from, legs);
    }
    dropForbiddenLines(position, legs, first);
  }

  void dropForbiddenLines(Position position, Ints legs, int first) {
    if (lines.forbidAny()) {
      int kept = first;
      for (int i = first; i < legs.size(); i++) {
        if (!lines.forbid(position, Legs.from(legs.get(i)), Legs.to(legs.get(i)))) {
          legs.keep(i, kept++);
        }
      }
      legs.truncate(kept);
    }
  }

  /** Adds a leg for each trapped or huffed enemy. Says whether nothing else may be done. */
  boolean addForfeits(Position position, Ints legs) {
    boolean any = false;
    for (int word = 0; word < position.words(); word++) {
      for (long left = position.marked(word) & position.mask(1 - side, word);
          left != 0;
          left &= left - 1) {
        legs.add(Legs.take(Bits.first(left, word)));
        any = true;
      }
    }
    return any && trap != null && trap.taken == Trap.Taken.ALWAYS_BEFORE_MOVING;
  }

  /** How many moves of one leg the pieces have, whoever is to move. */
  int mobility(Position position) {
    int count = 0;
    for (int word = 0; word < position.words(); word++) {
      for (long left = movers(position, word); left != 0; left &= left - 1) {
        int from = Bits.first(left, word);
        count += kindAt(position, from).mobility(position, from);
      }
    }
    return count;
  }

  /** Judges on the way down and removes on the way up, so that one removal frees nobody else. */
  void removeHemmed(Position position, int from) {
    int at = position.next(side, from);
    if (at < 0) {
      return;
    }
    boolean hemmed = !kindAt(position, at).canMove(position, at);
    removeHemmed(position, at + 1);
    while (hemmed && !position.isEmpty(at)) {
      position.lift(side, at);
    }
  }
}
