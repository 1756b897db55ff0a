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
import org.tabularium.rules.Board;
import org.tabularium.rules.Commentary;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Match;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Position;
import org.tabularium.rules.PositionText;
import org.tabularium.rules.Route;
import org.tabularium.rules.Rules;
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

  /** Far above any real game. It bounds the work that one made-up link can ask for. */
  private static final int MOST_TURNS_LISTED = 1_000_000;

  /** Added to links by mail programs and social sites. */
  private static final Pattern TRACKING = Pattern.compile("utm_.*|fbclid|gclid");

  /**
   * A turn that has been played. {@code side} is 1 or 2, and {@code points} are those it touched.
   */
  public record Played(String move, int side, String text, List<String> points) {}

  /** A move that was refused, with the clause that forbids it. */
  public static final class Forbidden extends Refusal {
    private final transient @Nullable Clause clause;

    private Forbidden(IllegalMove move, @Nullable Clause clause) {
      super(move.reason(), move);
      this.clause = clause;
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
  private Route route;

  private Replay(Variant variant, Parameters parameters) {
    this.variant = variant;
    opening.put("v", List.of(String.valueOf(variant.ruleset().version())));
    variant.choices().forEach((name, value) -> opening.put(name, List.of(value)));
    this.match = new Match(variant.rules(), start(parameters));
    this.entry = new TurnEntry(match);
    this.route = entry.start();
  }

  public static Replay of(Ruleset ruleset, Parameters parameters) {
    var replay = new Replay(variant(ruleset, parameters), parameters);
    String moves = parameters.one("moves");
    String partial = parameters.one("partial");
    try {
      replay.playAll(moves == null ? List.of() : List.of(moves.split(",", -1)));
      if (partial != null) {
        replay.route = replay.entry.readPartial(partial);
      }
    } catch (IllegalMove illegal) {
      Mechanism broken = illegal.mechanism();
      throw new Forbidden(
          illegal,
          broken == null ? null : replay.variant.clauseFor(broken, illegal.side()).orElse(null));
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
      if (!RulesetReader.RESERVED.contains(name) && !TRACKING.matcher(name).matches()) {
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

  /** The turn that is being entered; it has no legs until {@code partial} gives some. */
  public Route route() {
    return route;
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

  /** Whose turn it is, or how the game ended. */
  public String status() {
    Outcome outcome = match.outcome();
    if (outcome != null) {
      return Commentary.outcome(match.rules(), match.position(), outcome);
    }
    int side = match.position().toMove();
    String name = match.rules().side(side).name();
    return name
        + (match.turns().isPass(0)
            ? " cannot move, and must pass."
            : match.position().inHand(side) > 0 ? " to place." : " to move.");
  }

  private Position start(Parameters parameters) {
    Rules rules = variant.rules();
    String start = parameters.one("start");
    Integer toMove = parameters.integer("toMove", 1, 2);
    if (start == null && toMove == null) {
      return rules.start();
    }
    Position position =
        PositionText.read(
            rules.board(),
            start == null ? PositionText.write(rules.board(), rules.start()) : start,
            toMove == null ? rules.settings().first : toMove - 1);
    opening.put("start", List.of(PositionText.write(rules.board(), position)));
    opening.put("toMove", List.of(String.valueOf(position.toMove() + 1)));
    return position;
  }

  private void playAll(List<String> moves) {
    if (moves.size() > MOST_MOVES) {
      throw new Refusal("A game may have at most " + MOST_MOVES + " moves.");
    }
    Board board = match.rules().board();
    int listed = 0;
    for (String move : moves) {
      listed += match.turns().size();
      if (listed > MOST_TURNS_LISTED) {
        throw new Refusal("This game has too many possible turns to be replayed.");
      }
      Route turn = entry.read(move.strip());
      String written = entry.write(turn);
      entry.play(turn);
      List<String> points =
          turn.legs().stream()
              .flatMap(leg -> Stream.of(leg.from(), leg.to()))
              .filter(point -> point != Board.NOWHERE)
              .distinct()
              .map(board::name)
              .toList();
      history.add(
          new Played(
              written,
              turn.position().toMove() + 1,
              Commentary.turn(match.rules(), turn, match.position()),
              points));
      entry = new TurnEntry(match);
    }
    route = entry.start();
  }
}
