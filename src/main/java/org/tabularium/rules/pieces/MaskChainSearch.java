package org.tabularium.rules.pieces;

import static java.lang.Long.numberOfTrailingZeros;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.Arrays;
import org.tabularium.rules.KeySet;

/** The search of {@link RouteLister}, on masks. It never changes the position. */
final class MaskChainSearch {
  private final KeySet seen = new KeySet();

  /** For each link of the turns: the enemy's mask after it, and the keys of the pieces taken. */
  private long[] enemyAfter = new long[64];

  private long[] keysTaken = new long[64];

  void beginPosition() {
    seen.clear();
  }

  /** Adds the hopping turns of each of {@code pieces}. */
  void addTurns(Masks masks, Position position, long pieces, boolean flying, TurnList turns) {
    if (masks.alwaysCaptures && masks.chain == Chain.Mode.NO) {
      addSingleCaptures(masks, position, pieces, turns);
      return;
    }
    for (long left = pieces; left != 0; left &= left - 1) {
      int origin = numberOfTrailingZeros(left);
      addTurns(masks, position, origin, masks.reach(origin, flying), turns);
    }
  }

  private static void addSingleCaptures(
      Masks masks, Position position, long pieces, TurnList turns) {
    long enemy = position.mask(1 - position.toMove());
    long vacant = masks.vacant(position.mask(position.toMove()), enemy);
    for (long left = pieces; left != 0; left &= left - 1) {
      for (int hop : masks.hops(numberOfTrailingZeros(left))) {
        turns.addTimes(hop, (int) (enemy >>> Legs.taken(hop) & vacant >>> Legs.to(hop) & 1));
      }
    }
  }

  private void addTurns(Masks masks, Position position, int origin, long byStep, TurnList turns) {
    Chain.Mode chain = masks.chain;
    long own = Masks.without(position, position.mask(position.toMove()), origin);
    int first = turns.links();
    extend(masks, position, own, origin, TurnList.NO_LINK, turns);
    for (int link = first; link < turns.links(); link++) {
      boolean goesOn = chain != Chain.Mode.NO && extend(masks, position, own, origin, link, turns);
      if (goesOn && chain == Chain.Mode.MUST_CONTINUE) {
        continue;
      }
      int at = turns.landing(link);
      // Another piece may have made the same captures and come back too.
      if (at == origin
          ? seen.add(keysTaken[link])
          : keysTaken[link] != 0 || (byStep >>> at & 1) == 0) {
        turns.addChain(link);
      }
    }
  }

  /**
   * Links each hop after {@code parent} that leads somewhere new. Says whether there is any hop.
   */
  private boolean extend(
      Masks masks, Position position, long own, int origin, int parent, TurnList turns) {
    int side = position.toMove();
    boolean begins = parent == TurnList.NO_LINK;
    int at = begins ? origin : turns.landing(parent);
    long enemy = begins ? position.mask(1 - side) : enemyAfter[parent];
    long taken = begins ? 0 : keysTaken[parent];
    long vacant = masks.vacant(own, enemy);
    long piece = Long.rotateLeft(Position.keyOf(side, origin), 17);
    boolean any = false;
    for (long overs = masks.jumped(at) & masks.jumpable(own, enemy);
        overs != 0;
        overs &= overs - 1) {
      int over = numberOfTrailingZeros(overs);
      int jump = masks.jump(at, over);
      for (long open = masks.landings(jump) & vacant; open != 0; open &= open - 1) {
        any = true;
        int to = numberOfTrailingZeros(open);
        long state = piece + Position.keyOf(side, to) + taken;
        long victim = Position.keyOf(1 - side, over);
        boolean mayTake = (masks.capturingLandings(jump) >>> to & enemy >>> over & 1) != 0;
        if (mayTake && ((begins && masks.alwaysCaptures) || seen.add(state + victim))) {
          int height = position.height(over);
          boolean emptied = height == 1 || height == turns.timesTaken(parent, over) + 1;
          remember(turns.links(), emptied ? enemy & ~(1L << over) : enemy, taken + victim);
          turns.link(parent, Legs.hop(at, to, over), turns.capturesUpTo(parent) + 1);
        }
        boolean isStart = to == origin && taken == 0;
        if ((!mayTake || masks.mayDecline) && !isStart && seen.add(state)) {
          remember(turns.links(), enemy, taken);
          turns.link(parent, Legs.hop(at, to, NOWHERE), turns.capturesUpTo(parent));
        }
      }
    }
    return any;
  }

  private void remember(int link, long enemy, long taken) {
    if (link == enemyAfter.length) {
      enemyAfter = Arrays.copyOf(enemyAfter, 2 * link);
      keysTaken = Arrays.copyOf(keysTaken, 2 * link);
    }
    enemyAfter[link] = enemy;
    keysTaken[link] = taken;
  }
}
