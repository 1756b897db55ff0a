package org.tabularium.rules.track;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Trait;

/** What a race has in common with others. */
final class TrackTraits {
  private TrackTraits() {}

  static List<Trait> of(TrackRules rules) {
    Lots lots = rules.lots;
    Landing landing = rules.runners[0].landing();
    Map<Trait, Boolean> traits = new LinkedHashMap<>();
    traits.put(Trait.defining("throws move pieces along a route"), true);
    traits.put(
        new Trait("a piece that is hit starts again", 2),
        List.of(Landing.Hit.START, Landing.Hit.BAR, Landing.Hit.FIRST_EMPTY).contains(landing.hit));
    traits.put(new Trait("pieces change places", 2), landing.hit == Landing.Hit.SWAP);
    traits.put(new Trait("a piece that is hit is lost", 2), landing.hit == Landing.Hit.REMOVED);
    traits.put(
        new Trait("several dice are played singly", 2),
        lots.use == Lots.Use.SINGLY || lots.use == Lots.Use.SINGLY_OR_ADDED);
    traits.put(Trait.detail("throws are saved up"), lots.saves);
    traits.put(Trait.detail("pieces pile up"), landing.stacks);
    traits.put(Trait.detail("pieces are entered"), rules.start().count(0, Track.START) > 0);
    traits.put(Trait.detail("pieces can be forced back"), rules.runners[0].reach().goesBack);
    Set<Markings.Sign> signs =
        rules.display().markings().marks().stream().map(Markings.Mark::sign).collect(toSet());
    traits.put(Trait.detail("marked places protect"), signs.contains(Markings.Sign.SAFE));
    traits.put(Trait.detail("marked places give a throw"), signs.contains(Markings.Sign.AGAIN));
    traits.put(
        Trait.detail("marked places send a piece elsewhere"), signs.contains(Markings.Sign.SEND));
    traits.values().removeIf(holds -> !holds);
    return List.copyOf(traits.keySet());
  }
}
