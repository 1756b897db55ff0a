package org.tabularium.rules.entry;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.Display;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.Rules;
import org.tabularium.rules.State;
import org.tabularium.rules.Throw;
import org.tabularium.rules.Transfer;
import org.tabularium.rules.TurnEntry;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;

/** A game in progress, replayed from its URL. The server keeps nothing between requests. */
public final class Replay {
  private static final int MOST_MOVES = 3000;

  /** Throws are entries too, and luck can draw a race out. */
  private static final int MOST_MOVES_AND_THROWS = 12_000;

  /** Asks a page to make the throw that is due, for a reader without JavaScript. */
  public static final String THROW = "_throw";

  /** The moves after the position shown. Only the browser reads them. */
  public static final String LATER = "_later";

  /** Far above any real game. It bounds the work that one made-up link can ask for. */
  private static final int MOST_TURNS_LISTED = 1_000_000;

  /** Added to links by mail programs and social sites. */
  private static final Pattern TRACKING = Pattern.compile("utm_.*|fbclid|gclid");

  /**
   * A turn that has been played. {@code side} counts from 1, and {@code points} are those it
   * touched.
   */
  public record Played(
      String move, int side, String text, List<String> points, List<Travel> legs) {}

  /** A leg that has moved a piece, between points or trays. */
  public record Travel(String from, String to) {
    public static List<Travel> of(PartTurn turn) {
      List<Travel> legs = new ArrayList<>();
      for (Action action : turn.actions()) {
        if (action.kind() != Action.Kind.SOW && action.from() != null && action.to() != null) {
          legs.add(new Travel(action.from(), action.to()));
        }
      }
      return legs;
    }
  }

  /** A move that was refused, with the clause that forbids it. */
  public static final class Forbidden extends Refusal {
    private final transient @Nullable Clause clause;
    private final int played;

    private Forbidden(IllegalMove move, @Nullable Clause clause, int played) {
      super(move.reason(), move);
      this.clause = clause;
      this.played = played;
    }

    /** How many of the link's moves were legal before it. */
    public int played() {
      return played;
    }

    public @Nullable Clause clause() {
      return clause;
    }
  }

  private final Variant variant;
  private final Match match;
  private final List<Played> history = new ArrayList<>();
  private final Map<String, List<String>> opening = new LinkedHashMap<>();
  private TurnEntry entry;
  private PartTurn turn;
  private final List<Throw> thrown = new ArrayList<>();
  private List<Transfer> transfers = List.of();

  private Replay(Variant variant, Parameters parameters) {
    this.variant = variant;
    opening.put("v", List.of(String.valueOf(variant.ruleset().version())));
    variant.choices().forEach((name, value) -> opening.put(name, List.of(value)));
    this.match = variant.rules().begin(start(parameters));
    this.entry = match.entry();
    this.turn = entry.start();
  }

  public static Replay of(Ruleset ruleset, Parameters parameters) {
    var replay = new Replay(variant(ruleset, parameters), parameters);
    String moves = parameters.one("moves");
    String partial = parameters.one("partial");
    try {
      replay.playAll(moves == null ? List.of() : List.of(moves.split(",", -1)));
      if (partial != null) {
        replay.turn = replay.entry.readPartial(partial);
      }
    } catch (IllegalMove illegal) {
      throw new Forbidden(
          illegal, replay.variant.clauseAgainst(illegal).orElse(null), replay.history.size());
    }
    return replay;
  }

  public static @Nullable Integer version(Parameters parameters) {
    return parameters.integer("v", 1, 999_999);
  }

  /** The named reading, if any, with single options laid over it. */
  public static Variant variant(Ruleset ruleset, Parameters parameters) {
    String reading = parameters.one("reading");
    Map<String, String> chosen =
        new HashMap<>(reading == null ? Map.of() : ruleset.reading(reading).options());
    for (String name : parameters.names()) {
      if (!RulesetReader.RESERVED.contains(name)
          && !name.equals(THROW)
          && !name.equals(LATER)
          && !TRACKING.matcher(name).matches()) {
        chosen.put(name, requireNonNull(parameters.one(name)));
      }
    }
    return ruleset.variant(chosen);
  }

  public Variant variant() {
    return variant;
  }

  public Match match() {
    return match;
  }

  public TurnEntry entry() {
    return entry;
  }

  /** The turn that is being entered; it is empty until {@code partial} begins it. */
  public PartTurn turn() {
    return turn;
  }

  /** The last throw, with those that were saved up before it. */
  public List<Throw> thrown() {
    return thrown;
  }

  /** The course of the last turn, where it has one to show. */
  public List<Transfer> transfers() {
    return transfers;
  }

  public List<Played> history() {
    return history;
  }

  /**
   * What fixes the game before its first move: the version, every option, and any starting
   * position.
   */
  public Parameters opening() {
    return new Parameters(opening);
  }

  /** {@link #opening}, and the moves so far followed by {@code more}. */
  public Parameters parameters(String... more) {
    return opening()
        .with(
            "moves",
            Stream.concat(history.stream().map(Played::move), Stream.of(more))
                .collect(joining(",")));
  }

  public boolean isThrowDue() {
    return match.outcome() == null && match.state().isChance();
  }

  /** Whose turn it is, or how the game ended. */
  public String status() {
    Outcome outcome = match.outcome();
    return outcome == null
        ? entry.status()
        : match.rules().display().describe(outcome, match.state());
  }

  private State start(Parameters parameters) {
    Rules rules = variant.rules();
    Display display = rules.display();
    String start = parameters.one("start");
    Integer toMove = parameters.integer("toMove", 1, rules.sides().size());
    if (start == null && toMove == null) {
      return rules.start();
    }
    State state =
        display.read(
            start == null ? display.write(rules.start()) : start,
            toMove == null ? rules.start().toMove() : toMove - 1);
    opening.put("start", List.of(display.write(state)));
    opening.put("toMove", List.of(String.valueOf(state.toMove() + 1)));
    return state;
  }

  private void playAll(List<String> moves) {
    int most = match.rules().hasChance() ? MOST_MOVES_AND_THROWS : MOST_MOVES;
    if (moves.size() > most) {
      throw new Refusal("A game may have at most " + most + " moves.");
    }
    int listed = 0;

    for (String move : moves) {
      listed += match.turns().size();
      if (listed > MOST_TURNS_LISTED) {
        throw new Refusal("This game has too many possible turns to be replayed.");
      }
      PartTurn whole = entry.read(move.strip());
      int side = match.state().toMove();
      Throw fallen = whole.thrown();
      if (fallen != null) {
        if (!entry.hasSavedThrows()) {
          thrown.clear();
        }
        thrown.add(fallen);
      }

      history.add(
          new Played(whole.move(), side + 1, whole.play(), points(whole), Travel.of(whole)));
      transfers = whole.transfers();
      entry = match.entry();
    }
    turn = entry.start();
  }

  private List<String> points(PartTurn whole) {
    return whole.actions().stream()
        .filter(action -> action.kind() != Action.Kind.TAKE)
        .flatMap(action -> Stream.of(action.from(), action.to()))
        .filter(match.rules().board().names()::contains)
        .distinct()
        .toList();
  }
}
