package org.tabularium.rules.pieces;

import java.util.List;
import java.util.stream.Stream;

/** A {@link Route} that a person is entering, with its legs. Never changed once made. */
record Entered(Route route, List<Leg> legs) {
  Entered then(int leg) {
    Route next = route.copy();
    next.add(leg);
    var played = new Leg(leg, next.victims().toList());
    return new Entered(next, Stream.concat(legs.stream(), Stream.of(played)).toList());
  }

  Leg last() {
    return legs.get(legs.size() - 1);
  }

  Position position() {
    return route.position();
  }

  Ints openings() {
    var openings = new Ints();
    route.listOpenings(openings);
    return openings;
  }

  /** The pieces as they would stand if the turn ended here. */
  Position finished() {
    Route ended = route.copy();
    ended.finish();
    return ended.position();
  }
}
