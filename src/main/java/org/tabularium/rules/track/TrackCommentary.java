package org.tabularium.rules.track;

import org.tabularium.rules.Action;
import org.tabularium.rules.Side;
import org.tabularium.rules.Tray;

/** Says in words what a step does. */
final class TrackCommentary {
  private TrackCommentary() {}

  static Action action(Runner runner, TrackState before, long step) {
    if (step == Step.PASS) {
      return new Action(Action.Kind.PASS, null, null, null, "Pass");
    }
    int from = Step.from(step);
    int to = Step.to(step);
    Track track = runner.track();
    int count = before.count(runner.side(), from);
    String what =
        Step.is(step, Step.CARRIES)
            ? "all " + count
            : from == Track.BAR
                ? "the piece on the bar"
                : runner.landing().carries && count > 1 ? "one piece" : "the piece";
    String label =
        Step.is(step, Step.GIVES_UP)
            ? "Go back " + track.whither(to) + ", and lose a turn"
            : "Move "
                + what
                + (track.kind(from) == null ? "" : " (" + track.kind(from) + ")")
                + " with the "
                + Pool.word(Step.distance(step));
    return new Action(
        to == Track.OFF
            ? Action.Kind.OFF
            : from < Track.FIRST ? Action.Kind.ENTER : Action.Kind.STEP,
        place(runner, from),
        place(runner, to),
        runner.landing().hits(before, step) ? track.name(to) : null,
        label);
  }

  private static String place(Runner runner, int place) {
    return place >= Track.FIRST && place != Track.FIRST_EMPTY
        ? runner.track().name(place)
        : Tray.name(runner.side(), place == Track.OFF);
  }

  /** "a3 to d3, sending 1 black piece to a3". */
  static String step(TrackRules rules, TrackState before, long step) {
    Runner runner = rules.runners[before.toMove];
    Track track = runner.track();
    int from = Step.from(step);
    int to = Step.to(step);
    TrackState after = before.copy();
    int end = runner.make(after, step);
    Side own = rules.sides().get(runner.side());
    var text =
        new StringBuilder(
            Step.is(step, Step.CARRIES)
                ? own.count(before.count(runner.side(), from)) + " from "
                : "");
    text.append(
        from < Track.FIRST
            ? own.piece()
                + " entered "
                + (to == Track.OFF ? "and borne off" : "on " + track.name(to))
            : track.name(from)
                + (Step.is(step, Step.BACKWARD | Step.GIVES_UP) ? " back " : " ")
                + (to == Track.OFF ? "borne off" : track.whither(to)));
    for (Runner other : rules.runners) {
      for (int place = 0; other.side() != runner.side() && place < other.track().size(); place++) {
        int arrived = after.count(other.side(), place) - before.count(other.side(), place);
        if (arrived > 0) {
          text.append(", sending ")
              .append(rules.sides().get(other.side()).count(arrived))
              .append(' ')
              .append(other.track().whither(place));
        }
      }
    }
    if (Step.is(step, Step.GIVES_UP)) {
      text.append(", losing the next turn");
    } else if (end != to) {
      text.append(", and from there ").append(track.whither(end));
    }
    return text.toString();
  }
}
