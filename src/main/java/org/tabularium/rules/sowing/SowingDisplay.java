package org.tabularium.rules.sowing;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Display;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Pile;
import org.tabularium.rules.PositionText;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;
import org.tabularium.rules.Tray;
import org.tabularium.text.Words;

/** How a sowing game is written and shown. A claimed hole's kind is its claimant's id. */
record SowingDisplay(SowingRules rules) implements Display {
  private static final String FORM = "a1*4 b1 a2*4 / 3 0";

  @Override
  public String write(State state) {
    var sown = (SowingState) state;
    String holes =
        piles(state).stream()
            .filter(pile -> pile.height() > 0)
            .map(pile -> PositionText.write(rules.board(), pile))
            .collect(joining(" "));
    return (holes.isEmpty() ? "-" : holes) + " / " + sown.stored(0) + " " + sown.stored(1);
  }

  /** Any position but the first is taken to be past the opening. */
  @Override
  public SowingState read(String text, int toMove) {
    if (!text.matches("[^/]+/\\s*\\d{1,3}\\s+\\d{1,3}\\s*")) {
      throw PositionText.refuse(text, "it must have the form " + Words.quoted(FORM));
    }
    String[] groups = text.split("/", 2);
    SowingState state = rules.empty();
    List<String> claimants =
        rules.claims ? rules.sides().stream().map(Side::id).toList() : List.of();
    for (Pile pile : PositionText.piles(rules.board(), 0, groups[0], text)) {
      if (state.seeds[pile.point()] > 0) {
        throw PositionText.refuse(text, rules.holes.name(pile.point()) + " is named twice");
      }
      state.seeds[pile.point()] = pile.height();
      if (pile.kind() != null) {
        if (!claimants.contains(pile.kind())) {
          throw PositionText.refuse(
              text,
              rules.claims
                  ? Words.unknown("side", pile.kind(), claimants)
                  : "no hole is claimed in this game");
        }
        state.claim(pile.point(), claimants.indexOf(pile.kind()));
      }
    }
    String[] stores = groups[1].strip().split("\\s+", -1);
    for (int side = 0; side < 2; side++) {
      state.seeds[rules.holes.store(side)] = Integer.parseInt(stores[side]);
    }
    if (IntStream.of(state.seeds).sum() > SowingRules.MOST_SEEDS) {
      throw PositionText.refuse(
          text, "a game may have at most " + SowingRules.MOST_SEEDS + " seeds");
    }
    state.toMove = toMove;
    state.fullest = state.mostInAHole();
    if (!Arrays.equals(state.seeds, rules.start().seeds)) {
      skipOpening(state);
    }
    return state;
  }

  private void skipOpening(SowingState state) {
    for (int turn = 0; turn < 2 * rules.settledTurn; turn++) {
      state.countTurn(turn % 2, rules.settledTurn);
    }
    if (rules.tracksUse) {
      IntStream.range(0, rules.holes.count).forEach(state::markUsed);
    }
  }

  /** A hole that nobody owns is listed under the side that it is nearer to. */
  @Override
  public List<Pile> piles(State state) {
    var sown = (SowingState) state;
    Holes holes = rules.holes;
    return IntStream.range(0, holes.count)
        .filter(hole -> sown.seeds[hole] > 0 || sown.isClaimed(hole))
        .mapToObj(
            hole ->
                sown.isClaimed(hole)
                    ? new Pile(
                        hole,
                        sown.claimant(hole),
                        sown.seeds[hole],
                        rules.sides().get(sown.claimant(hole)).id())
                    : new Pile(
                        hole,
                        holes.owner[hole] != Holes.NOBODY
                            ? holes.owner[hole]
                            : 2 * holes.row(holes.seenBy(0, hole)) < holes.rows ? 0 : 1,
                        sown.seeds[hole],
                        null))
        .toList();
  }

  @Override
  public List<Tray> trays(State state) {
    return IntStream.range(0, rules.hasStores() ? 2 : 0)
        .mapToObj(
            side ->
                new Tray(
                    side,
                    true,
                    ((SowingState) state).stored(side),
                    rules.storeEnd * rules.sides().get(side).forward()))
        .toList();
  }

  @Override
  public Markings markings() {
    return new Markings(Map.of(), List.of(), List.of(), List.of());
  }

  @Override
  public int owner(int point) {
    return rules.holes.owner[point];
  }

  @Override
  public String tally(State state, int side) {
    var sown = (SowingState) state;
    Side named = rules.sides().get(side);
    int claimed = rules.ending.safe(sown, side) - sown.stored(side);
    return named.name()
        + ": "
        + Words.joined(
            ", ",
            named.count(sown.free(rules.holes.owned[side])) + " in play",
            rules.hasStores() ? sown.stored(side) + " in store" : null,
            claimed > 0 ? claimed + " in claimed holes" : null);
  }

  @Override
  public int score(State state, int side) {
    Outcome outcome = rules.begin(state).outcome();
    return rules.ending.score(
        (SowingState) state, side, outcome == null || Ending.isDeadlock(outcome.ending()));
  }

  @Override
  public String describe(Outcome outcome) {
    return outcome.verdict(rules) + ": " + cause(outcome);
  }

  @Override
  public String describe(Outcome outcome, State end) {
    if (!outcome.scored()) {
      return describe(outcome) + ".";
    }
    var state = (SowingState) end;
    boolean stopped = Ending.isDeadlock(outcome.ending());
    int first = Math.max(0, outcome.winner());
    int[] scores = {
      rules.ending.score(state, first, stopped), rules.ending.score(state, 1 - first, stopped)
    };
    boolean restCounts =
        scores[0] + scores[1] > rules.ending.safe(state, 0) + rules.ending.safe(state, 1);
    return outcome.verdict(rules)
        + ", "
        + scores[0]
        + " to "
        + scores[1]
        + ": "
        + cause(outcome)
        + (restCounts ? ", and " + rest(state, stopped) : "")
        + ".";
  }

  private String rest(SowingState state, boolean stopped) {
    Ending.Rest rest = rules.ending.rest(stopped);
    return rest == Ending.Rest.OWNER
        ? "each side counts what is left in its holes"
        : rules
                .sides()
                .get(rest == Ending.Rest.LAST_MOVER ? state.lastMover : state.lastCapturer)
                .name()
            + " counts what is left";
  }

  private String cause(Outcome outcome) {
    return switch (outcome.ending()) {
      case BLOCKED ->
          rules.ending.blocked[outcome.side()] == Ending.Blocked.PASSES
              ? "neither side can move"
              : rules.sides().get(outcome.side()).name() + " cannot move";
      case PASSES ->
          rules.ending.passes > 1
              ? "neither side can move"
              : rules.sides().get(1 - outcome.side()).name() + " cannot move";
      case REPETITION -> "the same position has come up " + rules.ending.repetitions + " times";
      case QUIET -> rules.ending.quietTurns + " turns have passed with nothing won";
      case ENDLESS -> "a sowing would never end";
      default ->
          Stream.of(rules.ending.limits)
                  .allMatch(new Ending.Limit(Ending.Few.EITHER_SIDE, 0)::equals)
              ? "a side has nothing left to sow"
              : "too few " + rules.sides().get(0).pieces() + " are left to play on";
    };
  }
}
