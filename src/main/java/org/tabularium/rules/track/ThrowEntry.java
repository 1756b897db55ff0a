package org.tabularium.rules.track;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.State;
import org.tabularium.rules.Throw;
import org.tabularium.rules.TurnEntry;
import org.tabularium.text.Words;

/** The turn of a race where a throw is due. */
final class ThrowEntry implements TurnEntry {
  private final TrackMatch match;
  private final TrackRules rules;
  private final int side;
  private final String name;

  ThrowEntry(TrackMatch match) {
    this.match = match;
    this.rules = match.rules();
    this.side = match.state().toMove;
    this.name = rules.sides().get(side).name();
  }

  @Override
  public PartTurn start() {
    return new Part(-1);
  }

  @Override
  public String write(int turn) {
    return rules.lots.shown().get(turn).move();
  }

  @Override
  public PartTurn read(String text) {
    Outcome outcome = match.outcome();
    if (outcome != null) {
      throw new IllegalMove(text, "the game is over", outcome.ending(), outcome.side());
    }
    List<String> known = rules.lots.shown().stream().map(Throw::move).toList();
    int thrown = known.indexOf(text);
    for (int i = 0; thrown < 0 && i < known.size(); i++) {
      thrown = isReordered(rules.lots.shown().get(i), text) ? i : -1;
    }
    if (thrown < 0) {
      throw new IllegalMove(
          text,
          "a throw is due, and "
              + (known.size() > 12
                  ? "it is written like " + known.get(known.size() - 2)
                  : "the lots give " + Words.series(known, "or")),
          Mechanism.LOTS,
          side);
    }
    return new Part(thrown);
  }

  /** Like dice may be named in any order. */
  private boolean isReordered(Throw fall, String text) {
    return rules.lots.areAlike
        && Stream.of(fall.move().split("-", -1))
            .sorted()
            .toList()
            .equals(Stream.of(text.split("-", -1)).sorted().toList());
  }

  @Override
  public PartTurn readPartial(String text) {
    read(text);
    throw new IllegalMove(text, "a throw is a whole entry of \"moves\"", null, side);
  }

  @Override
  public boolean hasSavedThrows() {
    return match.state().pool != Pool.EMPTY;
  }

  @Override
  public String status() {
    TrackState state = match.state();
    Opening opening = rules.opening;
    if (state.opening != 0 && opening != null) {
      return name
          + " to throw, for "
          + (opening.value() == 0
              ? "who begins."
              : "the " + opening.value() + " that begins the game.");
    }
    return name
        + (state.pool == Pool.EMPTY
            ? " to throw."
            : " to throw again, with " + Pool.words(state.pool) + " saved.");
  }

  private final class Part implements PartTurn {
    /** The index of a throw, or -1 before any. */
    private final int turn;

    Part(int turn) {
      this.turn = turn;
    }

    @Override
    public State state() {
      return match.state();
    }

    @Override
    public @Nullable Throw thrown() {
      return turn < 0 ? null : rules.lots.shown().get(turn);
    }

    @Override
    public List<Action> actions() {
      Throw fall = thrown();
      if (fall == null) {
        return List.of();
      }
      var action = new Action(Action.Kind.THROW, null, null, null, fall.text());
      Opening opening = rules.opening;
      return opening != null
              && match.state().opening != 0
              && opening.isMoveOf(rules.lots.pool(turn))
          ? List.of(
              TrackCommentary.action(rules.runners[opening.first()], match.state(), opening.step()),
              action)
          : List.of(action);
    }

    @Override
    public String move() {
      return turn < 0 ? "" : write(turn);
    }

    @Override
    public String stem() {
      return "";
    }

    @Override
    public List<PartTurn> continuations() {
      return IntStream.range(0, turn < 0 && match.outcome() == null ? rules.lots.size() : 0)
          .<PartTurn>mapToObj(Part::new)
          .toList();
    }

    @Override
    public boolean mayEnd() {
      return turn >= 0;
    }

    @Override
    public String play() {
      TrackState state = match.state();
      Opening opening = state.opening == 0 ? null : rules.opening;
      Throw fall = requireNonNull(thrown());
      match.play(turn);
      String text = name + ": a throw of " + fall.text() + " (odds " + fall.odds() + ")";
      if (opening == null) {
        return text
            + (!rules.lots.givesAnother(turn)
                ? "."
                : rules.lots.saves && !state.chance
                    ? ", but no more throws can be saved."
                    : ", which earns another.");
      }
      if (state.opening != 0) {
        return text + ".";
      }
      if (opening.value() == 0) {
        return text + ". " + rules.sides().get(state.toMove).name() + " threw highest, and begins.";
      }
      Track track = rules.runners[opening.first()].track();
      return text
          + ". It begins the game, and is played for "
          + rules.sides().get(opening.first()).name()
          + ": "
          + track.name(Step.from(opening.step()))
          + " "
          + track.whither(Step.to(opening.step()))
          + ".";
    }
  }
}
