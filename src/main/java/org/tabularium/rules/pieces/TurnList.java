package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tabularium.text.Refusal;

/**
 * A reusable list of whole turns, one for each position that can result.
 *
 * <p>A turn of one leg is packed into an int. A chain of hops is the complement of its last link's
 * index; each link points to the one before, so chains that begin alike share their links.
 */
final class TurnList {
  static final int NO_LINK = -1;
  private static final int MOST_LINKS = 1 << 16;
  private static final int BITS = 10;

  private int[] turns = new int[2 * Long.SIZE];
  private int size;
  private int[] linkLegs = new int[64];
  private int[] linkParents = new int[64];
  private int links;

  int size() {
    return size;
  }

  /** Where the moving piece starts: {@link Board#NOWHERE} for a placement or a pass. */
  int origin(int index) {
    int turn = turns[index];
    if (turn >= 0) {
      return from(turn);
    }
    int link = ~turn;
    while (linkParents[link] != NO_LINK) {
      link = linkParents[link];
    }
    return from(linkLegs[link]);
  }

  /** Where the moving piece ends: {@link Board#NOWHERE} for a pass. */
  int destination(int index) {
    int turn = turns[index];
    return to(turn >= 0 ? turn : linkLegs[~turn]);
  }

  boolean isPass(int index) {
    return destination(index) == NOWHERE;
  }

  int captures(int index) {
    int turn = turns[index];
    return turn >= 0 ? (taken(turn) == NOWHERE ? 0 : 1) : capturesUpTo(~turn);
  }

  /** The packed legs of a turn, in order. */
  List<Integer> legs(int index) {
    int turn = turns[index];
    if (turn >= 0) {
      return List.of(turn);
    }
    List<Integer> legs = new ArrayList<>();
    for (int link = ~turn; link != NO_LINK; link = linkParents[link]) {
      legs.add(0, linkLegs[link]);
    }
    return legs;
  }

  boolean isChain(int index) {
    return turns[index] < 0;
  }

  /** Moves and captures the pieces, and leaves the same side to move. */
  void applyPieces(Position position, int index) {
    int turn = turns[index];
    int side = position.toMove();
    if (turn < 0) {
      position.lift(side, origin(index));
      liftCaptured(position, ~turn);
      position.put(side, destination(index));
    } else if (to(turn) != NOWHERE) {
      position.lift(side, from(turn));
      position.put(side, to(turn));
      if (taken(turn) != NOWHERE) {
        position.lift(1 - side, taken(turn));
      }
    }
  }

  void clear() {
    size = 0;
    links = 0;
  }

  void add(int from, int to, int taken) {
    append(pack(from, to, taken));
  }

  /** Adds a step or placement that takes nothing, to each point of a mask. */
  void addEach(int from, long destinations) {
    appendEach(pack(from, 0, NOWHERE), BITS, destinations);
  }

  void addEachTaking(int from, int to, long victims) {
    appendEach(pack(from, to, 0), 2 * BITS, victims);
  }

  private void appendEach(int base, int shift, long points) {
    if (turns.length - size < Long.SIZE) {
      turns = Arrays.copyOf(turns, 2 * turns.length);
    }
    int[] list = turns;
    int slot = size;
    size += Long.bitCount(points);
    // Writing past the end is harmless, and cheaper than a loop whose length cannot be guessed.
    long left = points;
    do {
      list[slot] = base + (Long.numberOfTrailingZeros(left) << shift);
      left &= left - 1;
      list[slot + 1] = base + (Long.numberOfTrailingZeros(left) << shift);
      left &= left - 1;
      list[slot + 2] = base + (Long.numberOfTrailingZeros(left) << shift);
      left &= left - 1;
      list[slot + 3] = base + (Long.numberOfTrailingZeros(left) << shift);
      left &= left - 1;
      slot += 4;
    } while (left != 0);
  }

  void addChain(int lastLink) {
    append(~lastLink);
  }

  /** For filtering in place: moves a turn down to {@code slot}. {@link #truncate} ends the list. */
  void keep(int index, int slot) {
    turns[slot] = turns[index];
  }

  void truncate(int newSize) {
    size = newSize;
  }

  int links() {
    return links;
  }

  void link(int parent, int from, int to, int taken) {
    if (links == linkLegs.length) {
      if (links >= MOST_LINKS) {
        throw new Refusal(
            "This position has more than " + MOST_LINKS + " chains of hops, too many to list.");
      }
      linkLegs = Arrays.copyOf(linkLegs, 2 * links);
      linkParents = Arrays.copyOf(linkParents, 2 * links);
    }
    linkLegs[links] = pack(from, to, taken);
    linkParents[links++] = parent;
  }

  int landing(int link) {
    return to(linkLegs[link]);
  }

  int capturesUpTo(int lastLink) {
    int count = 0;
    for (int link = lastLink; link != NO_LINK; link = linkParents[link]) {
      count += taken(linkLegs[link]) == NOWHERE ? 0 : 1;
    }
    return count;
  }

  int timesTaken(int lastLink, int point) {
    int count = 0;
    for (int link = lastLink; link != NO_LINK; link = linkParents[link]) {
      count += taken(linkLegs[link]) == point ? 1 : 0;
    }
    return count;
  }

  void liftCaptured(Position position, int lastLink) {
    for (int link = lastLink; link != NO_LINK; link = linkParents[link]) {
      if (taken(linkLegs[link]) != NOWHERE) {
        position.lift(1 - position.toMove(), taken(linkLegs[link]));
      }
    }
  }

  void restoreCaptured(Position position, int lastLink) {
    for (int link = lastLink; link != NO_LINK; link = linkParents[link]) {
      if (taken(linkLegs[link]) != NOWHERE) {
        position.put(1 - position.toMove(), taken(linkLegs[link]));
      }
    }
  }

  private void append(int turn) {
    if (size == turns.length) {
      turns = Arrays.copyOf(turns, 2 * size);
    }
    turns[size++] = turn;
  }

  private static int pack(int from, int to, int taken) {
    return from | to << BITS | taken << (2 * BITS);
  }

  static int from(int leg) {
    return leg & NOWHERE;
  }

  static int to(int leg) {
    return leg >>> BITS & NOWHERE;
  }

  static int taken(int leg) {
    return leg >>> (2 * BITS);
  }
}
