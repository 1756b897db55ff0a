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
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.State;
import org.tabularium.rules.TurnEntry;

/** The present turn of a match, as a person enters it: leg by leg, and by any valid route. */
final class PieceEntry implements TurnEntry {
  private final PieceMatch match;
  private final PieceRules rules;
  private final Army army;
  private final Entered start;

  /** Each legal turn's index, by the key of the pieces that it leaves. */
  private final Map<Long, Integer> legal = new HashMap<>();

  PieceEntry(PieceMatch match) {
    this.match = match;
    this.rules = match.rules();
    this.army = rules.army(match.state().toMove());
    this.start = new Entered(new Route(rules, match.state().copy()), List.of());
    Position scratch = match.state().copy();
    for (int i = 0; i < match.turns().size(); i++) {
      scratch.copyFrom(match.state());
      match.turns().apply(i, scratch);
      legal.put(result(scratch, match.turns().listed().destination(i)), i);
    }
  }

  /** A piece that goes round and back can leave the board as a huff does, yet ends the turn. */
  private static long result(Position after, int destination) {
    return after.key() + (destination == NOWHERE ? 1 : 0);
  }

  private @Nullable Integer legalTurn(Entered entered) {
    return legal.get(result(entered.finished(), entered.route().at()));
  }

  @Override
  public PartTurn start() {
    return new Part(start);
  }

  @Override
  public String status() {
    return Commentary.status(army, start.position(), mustPass());
  }

  /** The shortest route of one of the match's legal turns, in notation. */
  @Override
  public String write(int turn) {
    var legs = new Ints();
    match.turns().listed().listLegs(turn, legs);
    Entered entered = start;
    for (int i = legs.size() - 1; i >= 0; i--) {
      entered = entered.then(legs.get(i));
    }
    return Notation.write(rules, army.side, entered.legs());
  }

  @Override
  public PartTurn readPartial(String text) {
    Entered entered = follow(text);
    if (!leadsToLegalTurn(entered)) {
      throw new Objections(match).toEnding(entered, false).to(text);
    }
    return new Part(entered);
  }

  @Override
  public PartTurn read(String text) {
    Entered entered = follow(text);
    if (!mayEnd(entered)) {
      throw new Objections(match).toEnding(entered, leadsToLegalTurn(entered)).to(text);
    }
    return new Part(entered);
  }

  /** The index of a whole turn among the match's legal ones. */
  int indexOf(String text) {
    return requireNonNull(legalTurn(follow(text)));
  }

  /** The routes, one leg longer, from which a legal turn can be finished. */
  private List<Entered> continuations(Entered entered) {
    if (entered.legs().isEmpty() && mustPass()) {
      return List.of(entered.then(Legs.PASS));
    }
    return entered.openings().toList().stream()
        .distinct()
        .map(entered::then)
        .filter(this::leadsToLegalTurn)
        .toList();
  }

  private boolean mayEnd(Entered entered) {
    if (entered.legs().isEmpty() || legalTurn(entered) == null) {
      return false;
    }
    // The same result may be legal for one piece, or by one route, and not for another.
    int origin = entered.route().origin();
    boolean wrongPiece =
        match.turns().unblockingIsDue()
            && origin != NOWHERE
            && !army.duties.mustUnblock.contains(origin);
    return !wrongPiece && entered.route().mayStopBefore(entered.openings());
  }

  private boolean mustPass() {
    return match.turns().size() == 1 && match.turns().listed().isPass(0);
  }

  private boolean leadsToLegalTurn(Entered entered) {
    Deque<Entered> pending = new ArrayDeque<>(List.of(entered));
    Set<Long> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Entered next = pending.pop();
      if (mayEnd(next)) {
        return true;
      }
      if (seen.add(next.route().key())) {
        next.openings().toList().forEach(leg -> pending.push(next.then(leg)));
      }
    }
    return false;
  }

  private Entered follow(String text) {
    Outcome outcome = match.outcome();
    if (outcome != null) {
      throw new IllegalMove(text, "the game is over", outcome.ending(), outcome.side());
    }
    if (text.equals(Notation.PASS)) {
      return start.then(Legs.PASS);
    }
    Entered entered = start;
    Deque<Notation.Typed> typed = new ArrayDeque<>(Notation.read(rules.board(), text));
    while (!typed.isEmpty()) {
      entered = follow(entered, typed.remove(), typed, text);
      // What a move takes by itself need not be named.
      List<Integer> taken =
          new ArrayList<>(entered.last().to() == NOWHERE ? List.of() : entered.last().named());
      while (!typed.isEmpty()
          && typed.element().sign() == ':'
          && taken.remove(Integer.valueOf(typed.element().to()))) {
        typed.remove();
      }
    }
    return entered;
  }

  private Entered follow(
      Entered entered, Notation.Typed leg, Deque<Notation.Typed> rest, String text) {
    List<Entered> fitting =
        entered.openings().toList().stream()
            .filter(opening -> fits(opening, leg))
            .map(entered::then)
            .filter(next -> leg.sign() != 'x' || next.last().captures())
            .toList();
    if (fitting.isEmpty()) {
      throw new Objections(match).toLeg(entered, leg).to(text);
    }
    List<Entered> rows = fitting.stream().filter(next -> next.last().choosesRow()).toList();
    if (rows.size() > 1) {
      Notation.Typed named = rest.peek();
      return rows.stream()
          .filter(
              next ->
                  named != null
                      && named.sign() == ':'
                      && next.last().victims().contains(named.to()))
          .findFirst()
          .orElseThrow(() -> new Objections(match).toAmbiguity(rows).to(text));
    }
    // A dash leaves the jumped piece where that is allowed, and otherwise stands for the capture.
    return Collections.min(fitting, Comparator.comparing(next -> next.last().strikes()));
  }

  private static boolean fits(int leg, Notation.Typed typed) {
    if (typed.sign() == ':') {
      return leg == Legs.take(typed.to());
    }
    return Legs.from(leg) == typed.from()
        && Legs.to(leg) == typed.to()
        && (typed.over() == NOWHERE || Legs.taken(leg) == typed.over());
  }

  private final class Part implements PartTurn {
    private final Entered entered;

    Part(Entered entered) {
      this.entered = entered;
    }

    @Override
    public State state() {
      return !entered.legs().isEmpty() && entered.openings().size() == 0
          ? entered.finished()
          : entered.position();
    }

    @Override
    public List<Action> actions() {
      return entered.legs().stream().map(leg -> leg.on(rules.board())).toList();
    }

    @Override
    public String move() {
      return Notation.write(rules, army.side, entered.legs());
    }

    @Override
    public @Nullable String stem() {
      return entered.legs().isEmpty() ? "" : null;
    }

    @Override
    public List<PartTurn> continuations() {
      return match.outcome() != null
          ? List.of()
          : PieceEntry.this.continuations(entered).stream().<PartTurn>map(Part::new).toList();
    }

    @Override
    public boolean mayEnd() {
      return PieceEntry.this.mayEnd(entered);
    }

    @Override
    public String play() {
      match.play(requireNonNull(legalTurn(entered)));
      return Commentary.turn(rules, start.position(), entered, match.state());
    }
  }
}
