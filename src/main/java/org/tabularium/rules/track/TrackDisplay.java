package org.tabularium.rules.track;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Display;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Pile;
import org.tabularium.rules.PositionText;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;
import org.tabularium.rules.Throw;
import org.tabularium.rules.Tray;
import org.tabularium.text.Words;

/** How a race is written and shown. */
final class TrackDisplay implements Display {
  private final TrackRules rules;
  private final Markings markings;

  TrackDisplay(TrackRules rules) {
    this.rules = rules;
    this.markings = TrackMarkings.of(rules.runners, rules.sides());
  }

  @Override
  public String write(State state) {
    return new PositionText(
            piles(state),
            Stream.of(rules.runners)
                .map(runner -> waiting((TrackState) state, runner.side()))
                .toList())
        .write(rules.board());
  }

  private static int waiting(TrackState state, int side) {
    return state.count(side, Track.START) + state.count(side, Track.BAR);
  }

  /** A throw is due. Pieces that the text leaves out are taken to have been borne off. */
  @Override
  public TrackState read(String text, int toMove) {
    PositionText written = PositionText.read(rules.board(), rules.runners.length, text);
    TrackState start = rules.start();
    var state =
        new TrackState(
            Stream.of(rules.runners).map(Runner::track).toArray(Track[]::new),
            rules.board().size());
    state.toMove = toMove;
    written.piles().forEach(pile -> put(state, pile, text));
    for (Runner runner : rules.runners) {
      int side = runner.side();
      int gone = rules.pieces(side) - written.pieces(side);
      if (gone < 0 || (gone > 0 && !runner.bearsOff())) {
        throw PositionText.refuse(
            text,
            "there are "
                + rules.sides().get(side).count(rules.pieces(side))
                + " in this game, and it names "
                + written.pieces(side));
      }
      // No more can wait at the start than began there, so the rest have been hit.
      int unentered =
          Math.min(
              written.waiting().get(side),
              runner.landing().hit == Landing.Hit.BAR
                  ? start.count(side, Track.START)
                  : Side.MOST_PIECES);
      state.setOut(side, Track.START, unentered);
      state.setOut(side, Track.BAR, written.waiting().get(side) - unentered);
      state.setOut(side, Track.OFF, gone);
    }

    rules.finishing.noteWhoIsDone(state);
    if ((state.done >> toMove & 1) != 0 && rules.sitsOut) {
      rules.endMove(state);
    }
    return state;
  }

  private void put(TrackState state, Pile pile, String text) {
    Runner runner = rules.runners[pile.side()];
    String name = Words.joined("=", rules.board().name(pile.point()), pile.kind());
    int place =
        runner.track().at(pile.point()).stream()
            .filter(visit -> Objects.equals(runner.track().kind(visit), pile.kind()))
            .findFirst()
            .orElseThrow(
                () ->
                    PositionText.refuse(
                        text,
                        name + " is not on the route of " + rules.sides().get(pile.side()).name()));
    if (state.count(pile.side(), place) > 0) {
      throw PositionText.refuse(text, name + " is named twice");
    }
    boolean mayPile = runner.landing().stacks || runner.landing().shared[place];
    if (!runner.landing().isFree(state, place)
        || (pile.height() > 1 && !mayPile)
        || pile.height() > rules.pieces(pile.side())) {
      throw PositionText.refuse(text, "these pieces cannot stand together on " + name);
    }
    state.put(pile.side(), place, pile.height());
  }

  @Override
  public List<Pile> piles(State any) {
    var state = (TrackState) any;
    List<Pile> piles = new ArrayList<>();
    for (Runner runner : rules.runners) {
      int side = runner.side();
      for (int at = state.next(side, Track.FIRST); at >= 0; at = state.next(side, at + 1)) {
        piles.add(
            new Pile(
                runner.track().points[at], side, state.count(side, at), runner.track().kind(at)));
      }
    }
    piles.sort(Comparator.comparingInt(Pile::side).thenComparingInt(Pile::point));
    return piles;
  }

  @Override
  public List<Tray> trays(State any) {
    var state = (TrackState) any;
    List<Tray> trays = new ArrayList<>();
    for (Runner runner : rules.runners) {
      trays.add(new Tray(runner.side(), false, waiting(state, runner.side())));
      if (runner.bearsOff()) {
        trays.add(new Tray(runner.side(), true, state.count(runner.side(), Track.OFF)));
      }
    }
    return trays;
  }

  @Override
  public Markings markings() {
    return markings;
  }

  @Override
  public List<Throw> possibleThrows() {
    return rules.lots.shown();
  }

  @Override
  public String tally(State any, int side) {
    var state = (TrackState) any;
    Side own = rules.sides().get(side);
    List<String> words = List.of("waiting", "on the bar", "borne off", "lost");
    List<String> parts = new ArrayList<>();
    int onBoard = rules.pieces(side);
    for (int tray = 0; tray < Track.FIRST; tray++) {
      onBoard -= state.count(side, tray);
      if (state.count(side, tray) > 0) {
        parts.add(state.count(side, tray) + " " + words.get(tray));
      }
    }
    parts.add(0, own.count(onBoard) + " on the board");
    return own.name() + ": " + String.join(", ", parts);
  }

  @Override
  public int score(State state, int side) {
    return ((TrackState) state).count(side, Track.OFF);
  }

  @Override
  public String describe(Outcome outcome) {
    String cause =
        outcome.ending() == Mechanism.QUIET
            ? rules.quietTurns + " turns in which no piece finished"
            : outcome.ending() != Mechanism.WIN
                ? "no side can move, whatever it throws"
                : outcome.scored()
                    ? "the most pieces borne off"
                    : rules.runners[outcome.side()].bearsOff()
                        ? "every piece is borne off"
                        : "every piece has arrived";
    return outcome.verdict(rules) + ": " + cause;
  }

  @Override
  public String describe(Outcome outcome, State end) {
    if (!outcome.scored()) {
      return describe(outcome) + ".";
    }
    List<Integer> off =
        IntStream.range(0, rules.teams())
            .mapToObj(team -> rules.finishing.borneOff((TrackState) end, team))
            .sorted(Comparator.reverseOrder())
            .toList();
    boolean byTime = off.get(0).equals(off.get(1)) && outcome.winner() != Outcome.DRAW;
    return outcome.verdict(rules)
        + ": "
        + Words.joined(" to ", off.toArray())
        + " borne off"
        + (byTime ? ", and the first to finish." : ".");
  }
}
