package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.tabularium.rules.Trait;

/** What a game of pieces has in common with others. */
final class PieceTraits {
  private final List<SideSettings> sides;
  private final List<Trait> traits = new ArrayList<>();

  private PieceTraits(List<SideSettings> sides) {
    this.sides = sides;
  }

  static List<Trait> of(Settings game) {
    return new PieceTraits(game.sides).list();
  }

  private List<Trait> list() {
    long hoppers = sides.stream().filter(side -> side.capture == SideSettings.Capture.HOP).count();
    add(Trait.defining("only one side captures, by hopping"), side -> hoppers == 1);
    add(Trait.defining("both sides capture by hopping"), side -> hoppers == 2);
    add(Trait.defining("pieces form lines"), side -> side.lineLength > 0);
    add(
        Trait.defining("pieces race to a goal"),
        side ->
            !side.finish.isEmpty()
                || !side.winsByReaching.isEmpty()
                || !side.winsByFilling.isEmpty());
    add(Trait.detail("a line takes a piece"), side -> side.capture == SideSettings.Capture.LINE);
    add(Trait.detail("lines are safe"), side -> side.protect != SideSettings.Protect.NONE);
    add(Trait.detail("hops may be chained"), side -> side.chain != SideSettings.Chain.NO);
    add(
        new Trait("pieces start in piles", 2),
        side -> Set.copyOf(side.setup).size() < side.setup.size());
    add(Trait.detail("pieces are placed one by one"), side -> side.hand > 1);
    add(Trait.detail("the last pieces move anywhere"), side -> side.fliesWithAtMost > 0);
    return List.copyOf(traits);
  }

  private void add(Trait trait, Predicate<SideSettings> eitherSide) {
    if (sides.stream().anyMatch(eitherSide)) {
      traits.add(trait);
    }
  }
}
