package org.tabularium.rules.pieces;

import static java.lang.Long.numberOfTrailingZeros;
import static org.tabularium.rules.Board.NOWHERE;

/** Lists the same turns as {@link RouteLister}, several times as fast, where {@link Masks} fit. */
final class MaskLister implements Lister {
  private final Masks[][] sides;
  private final MaskChainSearch chains = new MaskChainSearch();

  MaskLister(Masks[][] sides) {
    this.sides = sides;
  }

  @Override
  public void addTurns(Position position, boolean onlyBlockers, TurnList turns) {
    Masks[] kinds = sides[position.toMove()];
    chains.beginPosition();
    if (position.inHand(position.toMove()) > 0) {
      addPlacements(kinds[0], position, turns);
    } else if (kinds.length == 1) {
      addMoves(kinds[0], position, position.mask(position.toMove()), onlyBlockers, turns);
    } else {
      for (int kind = 0; kind < kinds.length; kind++) {
        addMoves(
            kinds[kind], position, position.mask(position.toMove(), kind, 0), onlyBlockers, turns);
      }
    }
  }

  private void addPlacements(Masks masks, Position position, TurnList turns) {
    long own = position.mask(position.toMove());
    long open = masks.army.placing.open(position, 0);
    long lines = masks.lines.completing(own, open & masks.lines.gaps(own));
    if (masks.army.lines.whilePlacing == Lines.WhilePlacing.FORBIDDEN) {
      open &= ~lines;
    } else if (masks.army.lines.whilePlacing == Lines.WhilePlacing.COUNTS && masks.byLine) {
      open &= ~addCaptures(masks, position, NOWHERE, lines, turns);
    }
    turns.addEach(NOWHERE, 0, open);
  }

  private void addMoves(
      Masks masks, Position position, long pieces, boolean onlyBlockers, TurnList turns) {
    int side = position.toMove();
    long own = position.mask(side);
    long enemy = position.mask(1 - side);
    long vacant = masks.vacant(own, enemy);
    long enterable = masks.enterable(own, enemy);
    long jumpable = masks.jumpable(own, enemy);
    boolean flying = position.remaining(side) <= masks.fliesWithAtMost;
    long gaps = masks.byLine ? masks.lines.gaps(own) : 0;
    long hoppers = 0;
    for (long left = onlyBlockers ? pieces & masks.blockers : pieces; left != 0; left &= left - 1) {
      int from = numberOfTrailingZeros(left);
      long open = masks.reach(from, flying) & enterable;
      if ((open & gaps) != 0) {
        long lines = masks.lines.completing(Masks.without(position, own, from), open & gaps);
        open &= ~addCaptures(masks, position, from, lines, turns);
      }
      turns.addEach(from, 0, open);
      if (jumpable != 0) {
        hoppers |= masks.mayHop(from, jumpable, vacant) << from;
      }
    }
    if (hoppers != 0) {
      chains.addTurns(masks, position, hoppers, flying, turns);
    }
  }

  /**
   * Adds the arrivals that make a line, once for each piece that they may take. Returns the points
   * where an arrival must take one.
   */
  private long addCaptures(Masks masks, Position position, int from, long lines, TurnList turns) {
    if (lines == 0) {
      return 0;
    }
    int side = position.toMove();
    Masks other = sides[1 - side][0];
    long victims = other.lines.exposed(position.mask(1 - side), other.army.lines.protect);
    for (long left = lines; left != 0; left &= left - 1) {
      turns.addEachTaking(from, numberOfTrailingZeros(left), victims);
    }
    return victims == 0 || masks.mayDecline ? 0 : lines;
  }

  @Override
  public void apply(Position position, TurnList turns, int index) {
    int side = position.toMove();
    int from = turns.origin(index);
    int to = turns.destination(index);
    if (to == NOWHERE) {
      return;
    }
    if (turns.isChain(index)) {
      turns.liftJumped(position, turns.lastLink(index));
    } else if (Legs.taken(turns.leg(index)) != NOWHERE) {
      position.lift(1 - side, Legs.taken(turns.leg(index)));
    }
    int kind = from == NOWHERE ? 0 : position.kind(from);
    position.lift(side, from);
    position.put(side, to, kind);
    if (sides[side].length > 1 && from != NOWHERE) {
      sides[side][kind].army.kinds[kind].promote(position, to, true);
    }
  }
}
