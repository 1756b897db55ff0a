package org.tabularium.rules;

import static java.util.Objects.requireNonNull;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The present turn of a match, as a person enters it: leg by leg, and by any valid route. */
public final class TurnEntry {
  private final Match match;
  private final Rules rules;
  private final int side;
  private final Route start;

  /** Each legal turn's index, by the key of the pieces that it leaves. */
  private final Map<Long, Integer> legal = new HashMap<>();

  public TurnEntry(Match match) {
    this.match = match;
    this.rules = match.rules();
    this.side = match.position().toMove();
    this.start = new Route(rules, match.position());
    Position scratch = match.position().copy();
    for (int i = 0; i < match.turns().size(); i++) {
      scratch.copyFrom(match.position());
      match.turns().applyPieces(scratch, i);
      legal.put(scratch.key(), i);
    }
  }

  /** The route before any leg is made. */
  public Route start() {
    return start;
  }

  /** The shortest route of one of the match's legal turns, in notation. */
  public String write(int turn) {
    List<Leg> legs = new ArrayList<>();
    for (int packed : match.turns().legs(turn)) {
      int from = Turns.from(packed);
      int to = Turns.to(packed);
      int taken = Turns.taken(packed);
      if (match.turns().isChain(turn)) {
        legs.add(new Leg(Leg.Kind.HOP, from, to, taken));
      } else {
        legs.add(to == NOWHERE ? Leg.PASS : Leg.arrival(from, to));
        if (taken != NOWHERE) {
          legs.add(Leg.take(taken));
        }
      }
    }
    return Notation.write(rules, side, legs);
  }

  public String write(Route route) {
    return Notation.write(rules, side, route.legs());
  }

  /** Reads the beginning of a turn that can still be finished. */
  public Route readPartial(String text) {
    Route route = follow(text);
    if (!leadsToLegalTurn(route)) {
      throw new Objections(match, text).toEnding(route);
    }
    return route;
  }

  /** Reads a whole turn. */
  public Route read(String text) {
    Route route = follow(text);
    if (!mayEnd(route)) {
      throw new Objections(match, text).toEnding(route);
    }
    return route;
  }

  /** Plays a route that {@link #mayEnd}. This entry is then spent. */
  public void play(Route route) {
    match.play(requireNonNull(legal.get(route.position().key())));
  }

  /** The routes, one leg longer, from which a legal turn can be finished. */
  public List<Route> continuations(Route route) {
    if (route.legs().isEmpty() && mustPass()) {
      return List.of(route.then(Leg.PASS));
    }
    return route.openings().stream()
        .distinct()
        .map(route::then)
        .filter(this::leadsToLegalTurn)
        .toList();
  }

  public boolean mayEnd(Route route) {
    if (route.legs().isEmpty() || !legal.containsKey(route.position().key())) {
      return false;
    }
    // The same result may be legal for one piece, or by one route, and not for another.
    SideSettings settings = rules.settings(side);
    boolean wrongPiece =
        match.generator().unblockingIsDue() && !settings.mustUnblock.contains(route.origin());
    boolean unfinished =
        settings.chain == SideSettings.Chain.MUST_CONTINUE && !route.openings().isEmpty();
    return !wrongPiece && !unfinished && mustPass() == route.last().equals(Leg.PASS);
  }

  private boolean mustPass() {
    return match.turns().size() == 1 && match.turns().isPass(0);
  }

  private boolean leadsToLegalTurn(Route route) {
    Deque<Route> pending = new ArrayDeque<>(List.of(route));
    Set<List<Long>> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Route next = pending.pop();
      if (mayEnd(next)) {
        return true;
      }
      if (seen.add(List.of(next.position().key(), (long) next.last().to()))) {
        next.openings().forEach(leg -> pending.push(next.then(leg)));
      }
    }
    return false;
  }

  private Route follow(String text) {
    var objections = new Objections(match, text);
    if (match.outcome() != null) {
      throw objections.toPlayingOn(match.outcome());
    }
    if (text.equals(Notation.PASS)) {
      return start.then(Leg.PASS);
    }
    Route route = start;
    for (Notation.Typed typed : Notation.read(rules.board(), text)) {
      List<Leg> fitting = route.openings().stream().filter(leg -> fits(leg, typed)).toList();
      if (fitting.isEmpty()) {
        throw objections.toLeg(route, typed);
      }
      // A dash leaves the jumped piece where that is allowed, and otherwise stands for the capture.
      route = route.then(Collections.min(fitting, Comparator.comparing(Leg::captures)));
    }
    return route;
  }

  private static boolean fits(Leg leg, Notation.Typed typed) {
    if (typed.sign() == ':' || leg.kind() == Leg.Kind.TAKE) {
      return typed.sign() == ':' && leg.equals(Leg.take(typed.to()));
    }
    return leg.from() == typed.from()
        && leg.to() == typed.to()
        && (typed.sign() != 'x' || leg.captures())
        && (typed.over() == NOWHERE || leg.taken() == typed.over());
  }
}
