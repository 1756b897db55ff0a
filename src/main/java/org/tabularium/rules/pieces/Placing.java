package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;

/** A side's pieces in hand: when they are placed, where, and how many in a turn. */
final class Placing {
  private final Stated stated;
  private final int side;

  /** The kind of each piece, in the order in which they are placed. */
  private final int[] hand;

  private final long[] entrances;
  private final Set<Integer> first;
  private final long[] firstPoints;
  private final int atOnce;

  /** Where it is not 0, the side places only to have so many on the board, and then moves. */
  private final int refill;

  private final int bothHands;

  Placing(Stated stated) {
    this.stated = stated;
    this.side = stated.side;
    this.hand = hand(stated);
    this.bothHands = hand.length + hand(stated.enemy()).length;
    this.entrances =
        Bits.of(stated.board, stated.read(Mechanism.PLACE, stated::points, stated.everywhere()));
    this.first = stated.points(Mechanism.PLACE_FIRST);
    this.firstPoints = Bits.of(stated.board, first);
    this.atOnce = stated.read(Mechanism.PLACE_AT_ONCE, value -> value.integer(1, 10), 1);
    this.refill = stated.read(Mechanism.REFILL, value -> value.integer(1, Side.MOST_PIECES), 0);
  }

  /** {@code 16 1=dux} is sixteen of the ordinary kind, and then a dux. */
  private static int[] hand(Stated stated) {
    return stated.read(
        Mechanism.HAND,
        value -> {
          List<Integer> kinds = new ArrayList<>();
          boolean hasKinds = stated.has(Mechanism.KINDS);
          for (String word : hasKinds ? value.words() : List.of(value.text())) {
            String[] parts = word.split("=", 2);
            kinds.addAll(
                Collections.nCopies(
                    value.integer(parts[0], 1, Side.MOST_PIECES),
                    parts.length == 1 ? 0 : stated.kindNamed(parts[1], value)));
            if (kinds.size() > Side.MOST_PIECES) {
              throw value.mistake("a side may have at most " + Side.MOST_PIECES + " pieces");
            }
          }
          return kinds.stream().mapToInt(kind -> kind).toArray();
        },
        new int[0]);
  }

  void check() {
    for (Mechanism key :
        List.of(Mechanism.PLACE_FIRST, Mechanism.PLACE_AT_ONCE, Mechanism.REFILL)) {
      stated.blameIf(hand.length == 0, key, "needs \"hand\"");
    }
    stated.blameIf(
        refill > 0 && atOnce > 1, Mechanism.REFILL, "cannot be combined with \"place-at-once\"");
  }

  int size() {
    return hand.length;
  }

  int count(int kind) {
    return (int) IntStream.of(hand).filter(each -> each == kind).count();
  }

  boolean isDue(Position position) {
    return position.inHand(side) > 0 && (refill == 0 || position.onBoard(side) < refill);
  }

  /** A position that was typed in may have more in hand than the game begins with. */
  int nextKind(Position position) {
    int placed = hand.length - position.inHand(side);
    return placed < 0 ? 0 : hand[placed];
  }

  boolean stillHolds(Position position, int kind) {
    for (int i = Math.max(0, hand.length - position.inHand(side)); i < hand.length; i++) {
      if (hand[i] == kind) {
        return true;
      }
    }
    return false;
  }

  /** One word of the points that the next piece may go on. */
  long open(Position position, int word) {
    return (fillsFirst(position) ? firstPoints : entrances)[word] & ~position.occupied(word);
  }

  private boolean fillsFirst(Position position) {
    int placed = bothHands - position.inHand(0) - position.inHand(1);
    return placed >= 0 && placed < first.size();
  }

  boolean mayGoOn() {
    return refill > 0 || atOnce > 1;
  }

  /** Whether the side acts again, now that it has placed a piece. */
  boolean goesOn(Position position) {
    return refill > 0
        || (atOnce > 1
            && position.inHand(side) > 0
            && (hand.length - position.inHand(side)) % atOnce != 0);
  }

  Objection againstMoving() {
    return refill > 0
        ? stated.objection(Mechanism.REFILL, "a piece that was lost is replaced first")
        : stated.objection(general(), "the pieces in hand are placed first");
  }

  Objection against(Position position, int to) {
    if (!isDue(position)) {
      return position.inHand(side) > 0
          ? stated.objection(
              Mechanism.REFILL, "a piece is placed only to replace one that was lost")
          : stated.objection(Mechanism.HAND, "there is no piece in hand to place");
    }
    Board board = stated.board;
    if (!position.isEmpty(to)) {
      return stated.objection(general(), board.name(to) + " is occupied");
    }
    return fillsFirst(position)
        ? stated.objection(
            Mechanism.PLACE_FIRST,
            board.names(first.stream().sorted().toList(), ", ") + " are filled first")
        : stated.objection(Mechanism.PLACE, "no piece may be placed on " + board.name(to));
  }

  /** The rule that pieces are placed, which a limit on where they may go is not. */
  private Mechanism general() {
    return Arrays.equals(entrances, Bits.of(stated.board, stated.everywhere()))
        ? Mechanism.PLACE
        : Mechanism.HAND;
  }
}
