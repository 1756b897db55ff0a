package org.tabularium.rules.pieces;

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
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.State;
import org.tabularium.rules.TurnEntry;

/** The present turn of a match, as a person enters it: leg by leg, and by any valid route. */
final class PieceEntry implements TurnEntry {
  private final PieceMatch match;
  private final PieceRules rules;
  private final int side;
  private final Route start;

  /** Each legal turn's index, by the key of the pieces that it leaves. */
  private final Map<Long, Integer> legal = new HashMap<>();

  PieceEntry(PieceMatch match) {
    this.match = match;
    this.rules = match.rules();
    this.side = match.state().toMove();
    this.start = new Route(rules, match.state());
    Position scratch = match.state().copy();
    for (int i = 0; i < match.turns().size(); i++) {
      scratch.copyFrom(match.state());
      match.turns().listed().applyPieces(scratch, i);
      legal.put(scratch.key(), i);
    }
  }

  @Override
  public PartTurn start() {
    return new Part(start);
  }

  @Override
  public String status() {

    return rules.side(side).name()
        + (mustPass()
            ? " cannot move, and must pass."
            : match.state().inHand(side) > 0 ? " to place." : " to move.");
  }

  /** The shortest route of one of the match's legal turns, in notation. */
  @Override
  public String write(int turn) {
    List<Leg> legs = new ArrayList<>();
    for (int packed : match.turns().listed().legs(turn)) {
      int from = TurnList.from(packed);
      int to = TurnList.to(packed);
      int taken = TurnList.taken(packed);
      if (match.turns().listed().isChain(turn)) {
        legs.add(new Leg(Action.Kind.HOP, from, to, taken));
      } else {
        legs.add(to == NOWHERE ? Leg.PASS : Leg.arrival(from, to));
        if (taken != NOWHERE) {
          legs.add(Leg.take(taken));
        }
      }
    }
    return Notation.write(rules, side, legs);
  }

  @Override
  public PartTurn readPartial(String text) {
    Route route = follow(text);
    if (!leadsToLegalTurn(route)) {
      throw new Objections(match, text).toEnding(route);
    }
    return new Part(route);
  }

  @Override
  public PartTurn read(String text) {
    Route route = follow(text);
    if (!mayEnd(route)) {
      throw new Objections(match, text).toEnding(route);
    }
    return new Part(route);
  }

  /** The routes, one leg longer, from which a legal turn can be finished. */
  private List<Route> continuations(Route route) {
    if (route.legs().isEmpty() && mustPass()) {
      return List.of(route.then(Leg.PASS));
    }
    return route.openings().stream()
        .distinct()
        .map(route::then)
        .filter(this::leadsToLegalTurn)
        .toList();
  }

  private boolean mayEnd(Route route) {
    if (route.legs().isEmpty() || !legal.containsKey(route.position().key())) {
      return false;
    }
    // The same result may be legal for one piece, or by one route, and not for another.
    SideSettings settings = rules.settings(side);
    boolean wrongPiece =
        match.turns().unblockingIsDue() && !settings.mustUnblock.contains(route.origin());
    boolean unfinished =
        settings.chain == SideSettings.Chain.MUST_CONTINUE && !route.openings().isEmpty();
    return !wrongPiece && !unfinished && mustPass() == route.last().equals(Leg.PASS);
  }

  private boolean mustPass() {
    return match.turns().size() == 1 && match.turns().listed().isPass(0);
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
    if (typed.sign() == ':' || leg.kind() == Action.Kind.TAKE) {
      return typed.sign() == ':' && leg.equals(Leg.take(typed.to()));
    }
    return leg.from() == typed.from()
        && leg.to() == typed.to()
        && (typed.sign() != 'x' || leg.captures())
        && (typed.over() == NOWHERE || leg.taken() == typed.over());
  }

  private final class Part implements PartTurn {
    private final Route route;

    Part(Route route) {
      this.route = route;
    }

    @Override
    public State state() {
      return route.position();
    }

    @Override
    public List<Action> actions() {
      return route.legs().stream().map(leg -> leg.on(rules.board())).toList();
    }

    @Override
    public String move() {
      return Notation.write(rules, side, route.legs());
    }

    @Override
    public @Nullable String stem() {
      return route.legs().isEmpty() ? "" : null;
    }

    @Override
    public List<PartTurn> continuations() {
      return match.outcome() != null
          ? List.of()
          : PieceEntry.this.continuations(route).stream().<PartTurn>map(Part::new).toList();
    }

    @Override
    public boolean mayEnd() {
      return PieceEntry.this.mayEnd(route);
    }

    @Override
    public String play() {
      match.play(requireNonNull(legal.get(route.position().key())));
      return Commentary.turn(rules, route, match.state());
    }
  }
}
