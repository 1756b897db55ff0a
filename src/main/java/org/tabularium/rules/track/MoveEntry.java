package org.tabularium.rules.track;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Action;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.State;
import org.tabularium.rules.TurnEntry;

/** The playing of a throw, as a person enters it: step by step, and in any order that is legal. */
final class MoveEntry implements TurnEntry {
  private final TrackMatch match;
  private final TrackRules rules;
  private final Runner runner;
  private final Part start;

  /** Each legal turn's index, by the key of the state that it leaves. */
  private final Map<Long, Integer> legal = new HashMap<>();

  private final Map<Long, Boolean> canBeFinished = new HashMap<>();

  /** The steps that are turns by themselves. */
  private final List<Long> single = new ArrayList<>();

  /** Whether each turn of several steps goes back, for those that there are. */
  private final Set<Boolean> ways = new TreeSet<>();

  MoveEntry(TrackMatch match) {
    this.match = match;
    this.rules = match.rules();
    this.runner = rules.runners[match.state().toMove];
    this.start = new Part(null, Step.PASS, match.state().copy());
    TrackTurns turns = match.turns();
    TrackState scratch = match.state().copy();
    for (int turn = 0; turn < turns.size(); turn++) {
      scratch.copyFrom(match.state());
      turns.play(turn, scratch);
      long first = turns.steps(turn)[0];
      if (turns.hasPlays() && !Step.is(first, Step.GIVES_UP)) {
        ways.add(Step.is(first, Step.BACKWARD));
        legal.put(scratch.key(), turn);
      } else {
        single.add(first);
      }
    }
  }

  @Override
  public PartTurn start() {
    return start;
  }

  @Override
  public String write(int turn) {
    Part part = start;
    for (long step : match.turns().steps(turn)) {
      part = part.then(step);
    }
    return part.move();
  }

  @Override
  public PartTurn readPartial(String text) {
    var objections = new TrackObjections(rules, text);
    Outcome outcome = match.outcome();
    if (outcome != null) {
      throw new IllegalMove(text, "the game is over", outcome.ending(), outcome.side());
    }
    if (text.equals(StepText.PASS)) {
      if (!single.contains(Step.PASS)) {
        throw new IllegalMove(
            text, "a side that can use its throw may not pass", Mechanism.USE, runner.side());
      }
      return start.then(Step.PASS);
    }
    Part part = start;
    for (String word : text.split(Pattern.quote(StepText.BETWEEN), Pool.MOST_VALUES)) {
      StepText typed = StepText.read(word, text, rules.board());
      List<Long> fitting = part.fitting(typed).stream().filter(typed::fits).toList();
      if (fitting.size() < typed.nth() || typed.nth() < 1) {
        throw objections.toStep(part.state, typed, part != start && part.openings().isEmpty());
      }
      long step = fitting.get(typed.nth() - 1);
      if (typed.hits() && !runner.landing().hits(part.state, step)) {
        throw new IllegalMove(
            text, "there is no piece to hit on " + typed.to(), Mechanism.HIT, runner.side());
      }
      part = part.then(step);
    }
    return part;
  }

  @Override
  public PartTurn read(String text) {
    PartTurn part = readPartial(text);
    if (!part.mayEnd()) {
      throw new IllegalMove(
          text,
          "the rest of the throw must be played too, with a full stop between the steps",
          Mechanism.USE_ALL,
          runner.side());
    }
    return part;
  }

  @Override
  public String status() {
    String name = rules.sides().get(runner.side()).name();
    return mustPass()
        ? name
            + " cannot play "
            + Pool.words(start.state.pool)
            + ", and must pass: "
            + whyNoMove()
            + "."
        : name + " to move, with " + Pool.words(start.state.pool) + ".";
  }

  private boolean mustPass() {
    return match.turns().size() == 1 && match.turns().isPass(0);
  }

  private String whyNoMove() {
    return new TrackObjections(rules, StepText.PASS).toEveryMove(start.state);
  }

  private final class Part implements PartTurn {
    private final @Nullable Part earlier;
    private final long last;
    private final TrackState state;

    /** The listed turns begin alike, so each part is worked out once. */
    private final Map<Long, Part> longer = new HashMap<>();

    private @Nullable StepList possible;
    private @Nullable String move;

    Part(@Nullable Part earlier, long last, TrackState state) {
      this.earlier = earlier;
      this.last = last;
      this.state = state;
    }

    Part then(long step) {
      return longer.computeIfAbsent(
          step,
          unused -> {
            TrackState next = state.copy();
            rules.make(next, step);
            return new Part(this, step, next);
          });
    }

    private boolean isSingle() {
      return earlier != null && earlier.earlier == null && single.contains(last);
    }

    /** The steps that the pieces could make next, whatever could follow them. */
    private StepList possible() {
      if (possible != null) {
        return possible;
      }
      var steps = new StepList();
      for (boolean back :
          earlier == null
              ? ways
              : isSingle() ? Set.<Boolean>of() : Set.of(Step.is(last, Step.BACKWARD))) {
        rules.lots.forEachPayment(
            state.pool, (slots, distance) -> runner.addSteps(state, distance, slots, back, steps));
      }
      possible = steps;
      return steps;
    }

    /** The next steps from which a legal turn can be finished. */
    List<Long> openings() {
      return candidates().filter(this::opens).toList();
    }

    private boolean leadsOn() {
      Boolean known = canBeFinished.get(state.key());
      if (known == null) {
        StepList steps = possible();
        known =
            mayEnd() || IntStream.range(0, steps.size).anyMatch(i -> then(steps.get(i)).leadsOn());
        canBeFinished.put(state.key(), known);
      }
      return known;
    }

    List<Long> fitting(StepText typed) {
      return candidates()
          .filter(step -> step != Step.PASS && plain(step).joinsTheSame(typed))
          .filter(this::opens)
          .toList();
    }

    private Stream<Long> candidates() {
      StepList steps = possible();
      return Stream.concat(
          IntStream.range(0, steps.size).mapToObj(steps::get),
          earlier == null ? single.stream() : Stream.empty());
    }

    private boolean opens(long step) {
      return (earlier == null && single.contains(step)) || then(step).leadsOn();
    }

    private StepText plain(long step) {
      Track track = runner.track();
      return new StepText(
          track.name(Step.from(step)),
          Step.is(step, Step.CARRIES) ? state.count(runner.side(), Step.from(step)) : 1,
          runner.landing().hits(state, step),
          track.name(Step.to(step)),
          StepText.ANY,
          1);
    }

    /** As briefly as tells it from the other steps that can be made here. */
    private String written(long step) {
      if (step == Step.PASS) {
        return StepText.PASS;
      }
      StepText plain = plain(step);
      List<Long> alike = fitting(plain);
      int value = Step.distance(step);
      int nth =
          alike.stream().filter(other -> Step.distance(other) == value).toList().indexOf(step) + 1;
      return (alike.indexOf(step) == 0
              ? plain
              : new StepText(plain.from(), plain.pile(), plain.hits(), plain.to(), value, nth))
          .write();
    }

    private List<Part> line() {
      return Stream.iterate(this, part -> part.earlier != null, part -> part.earlier)
          .collect(ArrayList::new, (line, part) -> line.add(0, part), List::addAll);
    }

    private Part before() {
      return requireNonNull(earlier);
    }

    @Override
    public State state() {
      return state;
    }

    @Override
    public List<Action> actions() {
      return line().stream()
          .map(part -> TrackCommentary.action(runner, part.before().state, part.last))
          .toList();
    }

    @Override
    public String move() {
      if (move == null) {
        move = earlier == null ? "" : earlier.stem() + earlier.written(last);
      }
      return move;
    }

    @Override
    public String stem() {
      return earlier == null ? "" : move() + StepText.BETWEEN;
    }

    @Override
    public List<PartTurn> continuations() {
      return match.outcome() != null
          ? List.of()
          : openings().stream().<PartTurn>map(this::then).toList();
    }

    @Override
    public boolean mayEnd() {
      if (earlier == null || isSingle()) {
        return earlier != null;
      }
      // Another play may leave the same board, but that does not let this one stop short.
      boolean spent =
          rules.lots.use == Lots.Use.DIVIDED
              ? state.pool == Pool.EMPTY || runner.isDone(state)
              : !possible().anyForcedFrom(0);
      return spent && legal.containsKey(resultKey());
    }

    private long resultKey() {
      TrackState result = state.copy();
      rules.endMove(result);
      return result.key();
    }

    @Override
    public String play() {
      String name = rules.sides().get(runner.side()).name();
      String text =
          last == Step.PASS
              ? mustPass()
                  ? "no move with " + Pool.words(start.state.pool) + ", as " + whyNoMove()
                  : "passes"
              : line().stream()
                  .map(part -> TrackCommentary.step(rules, part.before().state, part.last))
                  .collect(joining("; "));
      boolean earned = state.owed > start.state.owed && !runner.isDone(state);
      match.play(
          isSingle()
              ? match.turns().size() - single.size() + single.indexOf(last)
              : requireNonNull(legal.get(resultKey())));
      return name + ": " + text + (earned ? ", which earns another throw." : ".");
    }
  }
}
