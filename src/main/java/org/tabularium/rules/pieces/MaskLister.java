package org.tabularium.rules.pieces;

import static java.lang.Long.numberOfTrailingZeros;
import static org.tabularium.rules.Board.NOWHERE;

/** Lists the same turns as {@link PointLister}, several times as fast, where {@link Masks} fit. */
final class MaskLister implements Lister {
  private final Masks[] sides;
  private final MaskChainSearch chains = new MaskChainSearch();

  MaskLister(Masks[] sides) {
    this.sides = sides;
  }

  @Override
  public void addPlacements(Position position, TurnList turns) {
    int side = position.toMove();
    Masks masks = sides[side];
    long own = position.mask(side);
    long open = masks.entrances & masks.vacant(own, position.mask(1 - side));
    long lines = masks.lines.completing(own, open & masks.lines.gaps(own));
    if (masks.settings.whilePlacing == SideSettings.WhilePlacing.FORBIDDEN) {
      open &= ~lines;
    } else if (masks.settings.whilePlacing == SideSettings.WhilePlacing.COUNTS
        && masks.settings.capture == SideSettings.Capture.LINE) {
      open &= ~addCaptures(position, NOWHERE, lines, turns);
    }
    turns.addEach(NOWHERE, open);
  }

  @Override
  public void addMoves(Position position, boolean onlyBlockers, TurnList turns) {
    int side = position.toMove();
    Masks masks = sides[side];
    long own = position.mask(side);
    long enemy = position.mask(1 - side);
    long vacant = masks.vacant(own, enemy);
    long enterable = masks.enterable(own, enemy);
    long jumpable = masks.jumpable(own, enemy);
    boolean flying = position.remaining(side) <= masks.settings.fliesWithAtMost;
    long gaps = masks.settings.capture == SideSettings.Capture.LINE ? masks.lines.gaps(own) : 0;
    long hoppers = 0;
    for (long left = onlyBlockers ? own & masks.blockers : own; left != 0; left &= left - 1) {
      int from = numberOfTrailingZeros(left);
      long open = masks.reach(from, flying) & enterable;
      if ((open & gaps) != 0) {
        long lines = masks.lines.completing(Masks.without(position, own, from), open & gaps);
        open &= ~addCaptures(position, from, lines, turns);
      }
      turns.addEach(from, open);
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
  private long addCaptures(Position position, int from, long lines, TurnList turns) {
    if (lines == 0) {
      return 0;
    }
    int side = position.toMove();
    Masks other = sides[1 - side];
    long victims = other.lines.exposed(position.mask(1 - side), other.settings.protect);
    for (long left = lines; left != 0; left &= left - 1) {
      turns.addEachTaking(from, numberOfTrailingZeros(left), victims);
    }
    return victims == 0 || sides[side].settings.mayDecline ? 0 : lines;
  }
}
