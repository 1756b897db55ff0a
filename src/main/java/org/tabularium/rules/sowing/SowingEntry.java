package org.tabularium.rules.sowing;

import static java.util.Objects.requireNonNull;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.State;
import org.tabularium.rules.Transfer;
import org.tabularium.rules.TurnEntry;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/**
 * A turn in notation: "c1", "c1-cw" where there is a choice of direction, "xc3", "open" or "pass".
 */
final class SowingEntry implements TurnEntry {
  private static final String PASS = "pass";
  private static final String OPEN = "open";
  private static final Pattern SOWING = Pattern.compile("(x)?([a-z]\\d+)(?:-(a?cw))?");

  private final SowingMatch match;
  private final SowingRules rules;
  private final SowingState state;
  private final SowingTurns turns;
  private final Player player;
  private final String name;

  SowingEntry(SowingMatch match) {
    this.match = match;
    this.rules = match.rules();
    this.state = match.state().copy();
    this.turns = match.turns();
    this.player = rules.players[state.toMove];
    this.name = rules.sides().get(player.side).name();
  }

  @Override
  public PartTurn start() {
    return new Unbegun();
  }

  @Override
  public PartTurn read(String text) {
    if (match.outcome() != null) {
      throw refuse(text, "the game is over", null);
    }
    if (mustPass() || turns.isOpening(state) || state.owed > 0 || state.pending != NOWHERE) {
      for (int move : legalMoves().toArray()) {
        if (text.equals(written(move)) || (state.owed > 0 && written(move).equals("x" + text))) {
          return new Whole(move);
        }
      }
      throw mustPass()
          ? refuse(text, name + " cannot move, and must pass", Mechanism.BLOCKED)
          : state.pending != NOWHERE
              ? refuse(
                  text,
                  "the turn goes on with " + allowed(),
                  player.reversal == null ? Mechanism.RELAY : Mechanism.REVERSE)
              : state.owed > 0
                  ? new IllegalMove(
                      text,
                      name + " must first take an enemy hole that has seeds",
                      Mechanism.TAKE,
                      player.side,
                      owedBy())
                  : refuse(text, "the opening allows only " + allowed(), Mechanism.PREPARE);
    }
    if (text.equals(PASS)) {
      throw refuse(text, name + " has a move", Mechanism.BLOCKED);
    }
    Matcher parts = SOWING.matcher(text);
    if (!parts.matches() || parts.group(1) != null) {
      throw refuse(text, "a move names the hole to lift, as in " + Words.quoted(write(0)), null);
    }
    int hole = rules.board().find(parts.group(2));
    if (hole == NOWHERE) {
      throw refuse(text, Words.unknown("hole", parts.group(2), rules.board().names()), null);
    }
    List<Integer> meant =
        starts(hole)
            .filter(
                move ->
                    parts.group(3) == null
                        || player.startRoutes[move].direction.letters.equals(parts.group(3)))
            .boxed()
            .toList();
    List<Integer> legal = meant.stream().filter(move -> turns.allows(state, move)).toList();
    if (legal.isEmpty()) {
      throw new SowingObjections(rules, state, turns).against(text, hole, meant);
    }
    if (legal.size() > 1) {
      throw refuse(
          text,
          "say which way, as "
              + Words.series(
                  legal.stream().map(move -> Words.quoted(written(move))).toList(), "or"),
          Mechanism.DIRECTION);
    }
    return new Whole(legal.get(0));
  }

  private String allowed() {
    return Words.series(legalMoves().mapToObj(this::written).toList(), "or");
  }

  private @Nullable Node owedBy() {
    return Stream.of(player.captures)
        .filter(capture -> capture.extra() > 0)
        .map(capture -> capture.stated().get("extra"))
        .findFirst()
        .orElse(null);
  }

  /** A sowing has no parts. */
  @Override
  public PartTurn readPartial(String text) {
    return read(text);
  }

  /** With those that the listing leaves out, since another has the same result. */
  private IntStream legalMoves() {
    if (turns.size() == 0 || mustPass() || state.owed > 0 || state.pending != NOWHERE) {
      return IntStream.range(0, turns.size()).map(turns::move);
    }
    return turns.isOpening(state)
        ? IntStream.range(0, player.preparations.length)
            .filter(move -> player.preparations[move].isOpen(state))
        : IntStream.range(0, player.starts.length).filter(move -> turns.allows(state, move));
  }

  private IntStream starts(int hole) {
    return IntStream.range(0, player.starts.length).filter(move -> player.starts[move] == hole);
  }

  private boolean mustPass() {
    return turns.size() == 1 && turns.move(0) == SowingTurns.PASS;
  }

  private IllegalMove refuse(String text, String why, @Nullable Mechanism rule) {
    return new IllegalMove(text, why, rule, player.side);
  }

  @Override
  public String write(int turn) {
    return written(turns.move(turn));
  }

  private String written(int move) {
    if (move == SowingTurns.PASS) {
      return PASS;
    }
    if (move == SowingTurns.OPTION) {
      return "x" + rules.holes.name(state.pending);
    }
    if (state.owed > 0) {
      return "x" + rules.holes.name(move);
    }
    if (turns.isOpening(state)) {
      int chosen = player.preparations[move].chosen();
      return chosen != NOWHERE
          ? rules.holes.name(chosen)
          : OPEN + (player.preparations.length > 1 ? "-" + (move + 1) : "");
    }
    return rules.holes.name(player.starts[move])
        + (hasChoice(move) ? "-" + player.startRoutes[move].direction.letters : "");
  }

  private boolean hasChoice(int move) {
    return starts(player.starts[move]).count() > 1;
  }

  @Override
  public String status() {
    return name
        + (mustPass()
            ? " cannot move, and must pass."
            : state.owed > 0
                ? " to take " + Words.count(state.owed, "more hole") + "."
                : turns.isOpening(state)
                    ? " to prepare the board."
                    : state.pending != NOWHERE
                        ? " to choose how to go on from " + rules.holes.name(state.pending) + "."
                        : " to sow.");
  }

  private final class Unbegun implements PartTurn {
    @Override
    public State state() {
      return state;
    }

    @Override
    public List<Action> actions() {
      return List.of();
    }

    @Override
    public String move() {
      return "";
    }

    @Override
    public String stem() {
      return "";
    }

    @Override
    public List<PartTurn> continuations() {
      return legalMoves().<PartTurn>mapToObj(Whole::new).toList();
    }

    @Override
    public boolean mayEnd() {
      return false;
    }

    @Override
    public String play() {
      throw new IllegalStateException("No move has been made");
    }
  }

  private final class Whole implements PartTurn {
    private final int number;
    private final String move;
    private final SowingState after = state.copy();
    private final TurnLog log = new TurnLog(rules, player.side);
    private final Action action;

    Whole(int number) {
      var sower = new Sower(rules, player.side, log);
      this.number = number;
      this.move = written(number);
      if (number == SowingTurns.PASS) {
        sower.pass(after);
        this.action = new Action(Action.Kind.PASS, null, null, null, "Pass");
      } else if (number == SowingTurns.OPTION) {
        sower.takeOption(after, requireNonNull(player.optionAt(state, state.pending)));
        this.action =
            new Action(
                Action.Kind.TAKE, null, null, log.firstCapture(), "Capture, and end the turn");
      } else if (state.owed > 0) {
        String hole = rules.holes.name(number);
        sower.takeOwed(after, number);
        this.action = new Action(Action.Kind.TAKE, null, hole, hole, "Take " + hole);
      } else if (turns.isOpening(state)) {
        sower.open(after, player.preparations[number]);
        this.action =
            move.startsWith(OPEN)
                ? new Action(
                    Action.Kind.SOW,
                    null,
                    null,
                    null,
                    move.equals(OPEN)
                        ? "Play the opening"
                        : "Opening " + (number + 1) + ", from " + log.firstSource())
                : new Action(Action.Kind.PLACE, null, move, null, move);
      } else {
        Route route = player.startRoutes[number];
        String hole = rules.holes.name(player.starts[number]);
        sower.sow(after, route, player.starts[number]);
        this.action =
            new Action(
                Action.Kind.SOW,
                hole,
                log.firstLapEnd(),
                log.firstCapture(),
                "Sow " + hole + (hasChoice(number) ? " " + Words.key(route.direction) : ""));
      }
      if (sower.endless) {
        log.cutOff();
      }
    }

    @Override
    public State state() {
      SowingState shown = after.copy();
      shown.toMove = player.side;
      return shown;
    }

    @Override
    public List<Action> actions() {
      return List.of(action);
    }

    @Override
    public String move() {
      return move;
    }

    @Override
    public @Nullable String stem() {
      return null;
    }

    @Override
    public List<PartTurn> continuations() {
      return List.of();
    }

    @Override
    public boolean mayEnd() {
      return true;
    }

    @Override
    public List<Transfer> transfers() {
      return log.transfers();
    }

    @Override
    public String play() {
      match.play(turns.indexOf(number, after));
      List<String> events = log.events(after.pending != NOWHERE);
      if (action.kind() != Action.Kind.TAKE) {
        events.add(
            0,
            name
                + switch (action.kind()) {
                  case PASS -> " passes";
                  case PLACE -> " " + log.firstStep();
                  default ->
                      action.from() == null
                          ? " plays the set opening"
                          : " sows" + action.label().substring("Sow".length());
                });
      }
      if (after.toMove == player.side
          && after.owed == 0
          && after.pending == NOWHERE
          && match.outcome() == null) {
        events.add(name + " plays again");
      }
      return String.join("; ", events) + ".";
    }
  }
}
