package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Trait;

/** What a game of pieces has in common with others. */
final class PieceTraits {
  private final List<Army> armies;
  private final List<Trait> traits = new ArrayList<>();

  private PieceTraits(List<Army> armies) {
    this.armies = armies;
  }

  static List<Trait> of(List<Army> armies) {
    return new PieceTraits(armies).list();
  }

  private List<Trait> list() {
    long hoppers = armies.stream().filter(army -> army.capturesBy(Captures.By.HOP)).count();
    add(Trait.defining("only one side captures, by hopping"), army -> hoppers == 1);
    add(Trait.defining("both sides capture by hopping"), army -> hoppers == 2);
    add(
        Trait.defining("a piece is captured between two enemies"),
        army -> army.capturesBy(Captures.By.CUSTODIAL));
    add(
        Trait.defining("pieces capture by moving onto an enemy"),
        army -> army.capturesBy(Captures.By.ONTO) || army.capturesBy(Captures.By.LANDING));
    add(Trait.defining("pieces form lines"), army -> army.lines.length > 0);
    add(
        Trait.defining("pieces race to a goal"),
        army -> army.course.decides() && army.royalty == null);
    add(
        Trait.defining("a king must escape"),
        army -> army.course.decides() && army.royalty != null);
    add(Trait.detail("a line takes a piece"), army -> army.capturesBy(Captures.By.LINE));
    add(Trait.detail("lines are safe"), army -> army.lines.protect != Lines.Protect.NONE);
    add(
        Trait.detail("hops may be chained"),
        army -> army.anyKind(kind -> kind.hop.exists() && kind.chain.mode != Chain.Mode.NO));
    add(
        new Trait("pieces start in piles", 2),
        army -> Set.copyOf(army.setup).size() < army.setup.size());
    add(Trait.detail("pieces are placed one by one"), army -> army.placing.size() > 1);
    add(
        Trait.detail("the last pieces move anywhere"),
        army -> army.anyKind(kind -> kind.flight != null));
    add(
        Trait.detail("pieces slide along lines"),
        army -> army.anyKind(kind -> kind.stated.has(Mechanism.SLIDE)));
    add(
        new Trait("pieces are promoted", 2),
        army -> army.anyKind(kind -> !kind.promotions().isEmpty()));
    add(new Trait("the game hangs on one piece", 2), army -> army.royalty != null);
    add(
        Trait.detail("a piece takes two by moving between them"),
        army -> army.capturesBy(Captures.By.INTERVENTION));
    add(Trait.detail("a piece is trapped before it is taken"), army -> army.trap != null);
    return List.copyOf(traits);
  }

  private void add(Trait trait, Predicate<Army> eitherSide) {
    if (armies.stream().anyMatch(eitherSide)) {
      traits.add(trait);
    }
  }
}
