package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import org.tabularium.rules.KeySet;

/**
 * Lists what a piece can reach by hopping. Breadth first, so each result has its shortest route.
 */
final class ChainSearch {
  private final PieceRules rules;
  private final KeySet seen = new KeySet();

  ChainSearch(PieceRules rules) {
    this.rules = rules;
  }

  void beginPosition() {
    seen.clear();
  }

  /** Adds the hopping turns of the piece on {@code origin}. Leaves the position as it was. */
  void addTurns(Position position, int origin, TurnList turns) {
    int side = position.toMove();
    SideSettings.Chain chain = rules.settings(side).chain;
    boolean flying = rules.steps(side).flies(position);
    int first = turns.links();
    position.lift(side, origin);
    seen.add(state(position, origin, origin, NOWHERE));
    extend(position, origin, TurnList.NO_LINK, origin, turns);
    for (int link = first; link < turns.links(); link++) {
      int at = turns.landing(link);
      turns.liftCaptured(position, link);
      boolean goesOn = chain != SideSettings.Chain.NO && extend(position, origin, link, at, turns);
      boolean mayStop = !goesOn || chain == SideSettings.Chain.MAY_STOP;
      boolean isNew;
      if (at == origin) {
        // Another piece may have made the same captures and come back too.
        isNew = mayStop && seen.add(position.key() + Position.keyOf(side, origin));
      } else {
        isNew = turns.capturesUpTo(link) > 0 || !rules.steps(side).reaches(origin, at, flying);
      }
      if (mayStop && isNew) {
        turns.addChain(link);
      }
      turns.restoreCaptured(position, link);
    }
    position.put(side, origin);
  }

  /** Links each hop from {@code at} that leads somewhere new, and says whether there is any hop. */
  private boolean extend(Position position, int origin, int parent, int at, TurnList turns) {
    Hops hops = rules.hops(position.toMove());
    boolean any = false;
    for (Hops.Hop hop : hops.from(at)) {
      if (!hops.isOpen(position, hop)) {
        continue;
      }
      any = true;
      if (hops.mayTake(position, hop) && seen.add(state(position, origin, hop.to(), hop.over()))) {
        turns.link(parent, at, hop.to(), hop.over());
      }
      if (hops.mayLeave(position, hop) && seen.add(state(position, origin, hop.to(), NOWHERE))) {
        turns.link(parent, at, hop.to(), NOWHERE);
      }
    }
    return any;
  }

  /** Tells apart the moments of a search: which piece is moving, where it is, and what is left. */
  private static long state(Position position, int origin, int at, int taken) {
    int side = position.toMove();
    long key =
        position.key()
            + Position.keyOf(side, at)
            + Long.rotateLeft(Position.keyOf(side, origin), 17);
    return taken == NOWHERE ? key : key - Position.keyOf(1 - side, taken);
  }
}
