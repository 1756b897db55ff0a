package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import org.tabularium.rules.KeySet;

/**
 * Lists turns under any rules, on a board of any size. Where a piece's turn can have several legs
 * or a choice, it searches breadth first, so that each result has its shortest route.
 */
final class RouteLister implements Lister {
  private final PieceRules rules;
  private final Route parent;
  private final Route child;
  private final Route played;
  private final Ints openings = new Ints();
  private final Ints legs = new Ints();
  private final KeySet moments = new KeySet();
  private final KeySet results = new KeySet();

  RouteLister(PieceRules rules) {
    this.rules = rules;
    this.parent = new Route(rules, rules.emptyBoard(0));
    this.child = parent.copy();
    this.played = parent.copy();
  }

  @Override
  public void addTurns(Position position, boolean onlyBlockers, TurnList turns) {
    Army army = rules.army(position.toMove());
    openings.clear();
    boolean mustTake = army.addForfeits(position, openings);
    for (int i = 0; i < openings.size(); i++) {
      turns.add(openings.get(i));
    }
    if (mustTake) {
      return;
    }
    moments.clear();
    results.clear();
    if (army.placing.isDue(position)) {
      addOneByOne(army, army.kinds[army.placing.nextKind(position)], position, NOWHERE, turns);
      return;
    }
    int words = position.words();
    boolean plainLines = army.lines.arePlain();
    for (int home = 0; home < words; home++) {
      long movers = army.movers(position, home) & (onlyBlockers ? army.duties.blockers[home] : -1L);
      for (; movers != 0; movers &= movers - 1) {
        int from = Bits.first(movers, home);
        Kind kind = army.kindAt(position, from);
        if (kind.mayVanish || (kind.hop.exists() && kind.hop.open(position, from, null) > 0)) {
          openings.clear();
          army.addFirstLegs(position, from, openings);
          search(position, turns);
        } else if (kind.branches || !plainLines) {
          addOneByOne(army, kind, position, from, turns);
        } else {
          for (int word = 0; word < words; word++) {
            turns.addEach(from, word, kind.destinations(position, from, word));
          }
        }
      }
    }
  }

  /** Searches only from the legs that take something, since nothing follows any other. */
  private void addOneByOne(Army army, Kind kind, Position position, int from, TurnList turns) {
    openings.clear();
    army.addFirstLegs(position, from, openings);
    int kept = 0;
    for (int i = 0; i < openings.size(); i++) {
      int leg = openings.get(i);
      legs.clear();
      if (from != NOWHERE) {
        kind.captures.listVictims(position, leg, legs);
      }
      if (legs.size() > 0
          || (kind.captures.byLine && army.lines.areMadeBy(position, from, Legs.to(leg)))) {
        openings.keep(i, kept++);
      } else {
        turns.add(leg);
      }
    }
    openings.truncate(kept);
    search(position, turns);
  }

  /** Adds the turns that begin with {@link #openings}. */
  private void search(Position position, TurnList turns) {
    if (openings.size() == 0) {
      return;
    }
    int first = turns.links();
    replay(position, turns, TurnList.NO_LINK);
    extend(TurnList.NO_LINK, turns);
    for (int link = first; link < turns.links(); link++) {
      replay(position, turns, link);
      parent.listOpenings(openings);
      boolean mayStop =
          parent.mayStopBefore(openings)
              && (parent.at() != parent.origin() || parent.captures() > 0);
      extend(link, turns);
      if (mayStop) {
        parent.finish();
        if (results.add(parent.position().key())) {
          turns.addChain(link);
        }
      }
    }
  }

  /** Links each opening that leads somewhere new. */
  private void extend(int link, TurnList turns) {
    for (int i = 0; i < openings.size(); i++) {
      child.copyFrom(parent);
      child.add(openings.get(i));
      boolean isStart = child.at() == child.origin() && child.captures() == 0;
      if (!isStart && moments.add(child.key())) {
        turns.link(link, openings.get(i), child.captures());
      }
    }
  }

  private void replay(Position start, TurnList turns, int link) {
    parent.position().copyFrom(start);
    parent.begin(parent.position());
    turns.listLinks(link, legs);
    for (int i = legs.size() - 1; i >= 0; i--) {
      parent.add(legs.get(i));
    }
  }

  @Override
  public void apply(Position position, TurnList turns, int index) {
    played.begin(position);
    turns.listLegs(index, legs);
    for (int i = legs.size() - 1; i >= 0; i--) {
      played.add(legs.get(i));
    }
    played.finish();
  }
}
