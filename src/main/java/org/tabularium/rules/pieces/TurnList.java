package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.Arrays;
import org.tabularium.text.Refusal;

/**
 * A reusable list of whole turns, one for each position that can result.
 *
 * <p>A turn of one leg is its {@linkplain Legs packed leg}, which may also name the piece that its
 * line takes. Any other is the complement of its last link's index; each link points to the one
 * before, so chains that begin alike share their links.
 */
final class TurnList {
  static final int NO_LINK = -1;
  private static final int MOST_LINKS = 1 << 16;

  private final PackedTurns turns = new PackedTurns();

  private int[] linkLegs = new int[64];
  private int[] linkParents = new int[64];
  private int[] linkCaptures = new int[64];
  private int links;

  int size() {
    return turns.size();
  }

  /** Where the moving piece starts: NOWHERE for a placement, or where none moves. */
  int origin(int index) {
    int turn = turns.get(index);
    if (turn >= 0) {
      return Legs.from(turn);
    }
    int link = ~turn;
    while (linkParents[link] != NO_LINK) {
      link = linkParents[link];
    }
    return Legs.from(linkLegs[link]);
  }

  /** Where the moving piece ends: NOWHERE where none moves. */
  int destination(int index) {
    int turn = turns.get(index);
    if (turn >= 0) {
      return Legs.to(turn);
    }
    return landing(Legs.isTake(linkLegs[~turn]) ? linkParents[~turn] : ~turn);
  }

  boolean isPass(int index) {
    return turns.get(index) == Legs.PASS;
  }

  boolean isChain(int index) {
    return turns.get(index) < 0;
  }

  /** The packed leg of a turn that is no chain. */
  int leg(int index) {
    return turns.get(index);
  }

  int lastLink(int index) {
    return ~turns.get(index);
  }

  /** What a turn takes, but for what a single leg takes just by arriving. */
  int captures(int index) {
    int turn = turns.get(index);
    return turn >= 0 ? (Legs.taken(turn) == NOWHERE ? 0 : 1) : linkCaptures[~turn];
  }

  /** Lists a turn's legs, from the last to the first. */
  void listLegs(int index, Ints legs) {
    int turn = turns.get(index);
    if (turn < 0) {
      listLinks(~turn, legs);
      return;
    }
    legs.clear();
    if (Legs.isHop(turn)) {
      legs.add(turn);
      return;
    }
    if (Legs.taken(turn) != NOWHERE) {
      legs.add(Legs.take(Legs.taken(turn)));
    }
    if (!Legs.isTake(turn)) {
      legs.add(Legs.arrival(Legs.from(turn), Legs.to(turn)));
    }
  }

  void listLinks(int lastLink, Ints legs) {
    legs.clear();
    for (int link = lastLink; link != NO_LINK; link = linkParents[link]) {
      legs.add(linkLegs[link]);
    }
  }

  void clear() {
    turns.clear();
    links = 0;
  }

  void add(int turn) {
    turns.add(turn, 1);
  }

  /** Adds a turn once or not at all, without a branch. */
  void addTimes(int turn, int zeroOrOne) {
    turns.add(turn, zeroOrOne);
  }

  /** Adds a move or placement with no choice of capture, to each point of one word. */
  void addEach(int from, int word, long destinations) {
    turns.addEach(Legs.arrival(from, word * Long.SIZE), Legs.BITS, destinations);
  }

  /** The same, where there are likely to be many, as for a piece that slides. */
  void addMany(int from, int word, long destinations) {
    turns.addLater(Legs.arrival(from, word * Long.SIZE), destinations);
  }

  void addEachTaking(int from, int to, long victims) {
    turns.addEach(Legs.of(from, to, 0), 2 * Legs.BITS, victims);
  }

  void addChain(int lastLink) {
    add(~lastLink);
  }

  /** For filtering in place: moves a turn down to {@code slot}. {@link #truncate} ends the list. */
  void keep(int index, int slot) {
    turns.keep(index, slot);
  }

  void truncate(int newSize) {
    turns.truncate(newSize);
  }

  int links() {
    return links;
  }

  /** {@code captures} counts all that the chain has taken, this leg included. */
  void link(int parent, int leg, int captures) {
    if (links == linkLegs.length) {
      if (links >= MOST_LINKS) {
        throw new Refusal(
            "This position has more than " + MOST_LINKS + " chains of hops, too many to list.");
      }
      linkLegs = Arrays.copyOf(linkLegs, 2 * links);
      linkParents = Arrays.copyOf(linkParents, 2 * links);
      linkCaptures = Arrays.copyOf(linkCaptures, 2 * links);
    }
    linkLegs[links] = leg;
    linkCaptures[links] = captures;
    linkParents[links++] = parent;
  }

  int landing(int link) {
    return Legs.to(linkLegs[link]);
  }

  int capturesUpTo(int link) {
    return link == NO_LINK ? 0 : linkCaptures[link];
  }

  int timesTaken(int lastLink, int point) {
    int count = 0;
    for (int link = lastLink; link != NO_LINK; link = linkParents[link]) {
      count += Legs.taken(linkLegs[link]) == point ? 1 : 0;
    }
    return count;
  }

  /** Lifts the pieces that a chain of short hops names. */
  void liftJumped(Position position, int lastLink) {
    for (int link = lastLink; link != NO_LINK; link = linkParents[link]) {
      if (Legs.taken(linkLegs[link]) != NOWHERE) {
        position.lift(1 - position.toMove(), Legs.taken(linkLegs[link]));
      }
    }
  }
}
