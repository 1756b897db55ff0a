package org.tabularium.rules.track;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Side;
import org.tabularium.text.Words;

/** Gathers what the rules say of single places into marks for the board. */
final class TrackMarkings {
  private record Meaning(Markings.Sign sign, int leadsTo, String words) {}

  /** For each meaning and point, the sides that it holds for. */
  private final Map<Meaning, Map<Integer, Set<Integer>>> sidesAt = new LinkedHashMap<>();

  private int side;

  private TrackMarkings() {}

  static Markings of(Runner[] runners, List<Side> sides) {
    var found = new TrackMarkings();
    for (Runner runner : runners) {
      found.side = runner.side();
      for (int place = Track.FIRST; place < runner.track().size(); place++) {
        found.look(runner, place);
      }
    }
    return new Markings(
        Map.of(),
        Stream.of(runners).flatMap(runner -> runner.track().paths().stream()).toList(),
        found.marks(runners, sides),
        Stream.of(runners)
            .flatMap(
                runner -> IntStream.range(0, runner.track().size()).mapToObj(runner.track()::kind))
            .filter(Objects::nonNull)
            .distinct()
            .toList());
  }

  /** A mark that only some of those who pass a point must heed says whose it is. */
  private List<Markings.Mark> marks(Runner[] runners, List<Side> sides) {
    Map<Meaning, List<Integer>> points = new LinkedHashMap<>();
    sidesAt.forEach(
        (meaning, all) ->
            all.forEach(
                (point, heeding) -> {
                  boolean everyone =
                      Stream.of(runners)
                          .allMatch(
                              runner ->
                                  heeding.contains(runner.side())
                                      || runner.track().at(point).isEmpty());
                  String whose =
                      everyone
                          ? ""
                          : ", for "
                              + Words.series(
                                  heeding.stream().map(each -> sides.get(each).name()).toList(),
                                  "and")
                              + " only";
                  points
                      .computeIfAbsent(
                          new Meaning(meaning.sign(), meaning.leadsTo(), meaning.words() + whose),
                          unused -> new ArrayList<>())
                      .add(point);
                }));
    return points.entrySet().stream()
        .map(
            each ->
                new Markings.Mark(
                    each.getKey().sign(),
                    each.getValue(),
                    each.getKey().leadsTo(),
                    each.getKey().words()))
        .sorted(Comparator.comparing(Markings.Mark::sign))
        .toList();
  }

  private void look(Runner runner, int place) {
    Track track = runner.track();
    int point = track.points[place];
    Landing landing = runner.landing();
    addIf(landing.againOn[place], point, Markings.Sign.AGAIN, "gives another throw");
    addIf(landing.shared[place], point, Markings.Sign.SAFE, "has room for any pieces, of any side");
    addIf(runner.defence().safe[place], point, Markings.Sign.SAFE, "keeps a piece from being hit");
    addIf(
        runner.reach().stops[place],
        point,
        Markings.Sign.STOP,
        "stops every piece, by an exact throw");
    addIf(runner.duties().finish[place], point, Markings.Sign.GOAL, "is a goal");
    long leaves = runner.reach().leavesWith[place];
    if (leaves != -1) {
      List<String> values =
          IntStream.range(0, Long.SIZE)
              .filter(value -> (leaves >> value & 1) != 0)
              .mapToObj(Pool::word)
              .toList();
      addIf(true, point, Markings.Sign.HOLD, "is left only with a " + Words.series(values, "or"));
    }
    int sent = landing.sends[place];
    if (sent != Track.NO_PLACE) {
      boolean onBoard = sent >= Track.FIRST && sent != Track.FIRST_EMPTY;
      add(
          new Meaning(
              sent == Track.OFF ? Markings.Sign.GOAL : Markings.Sign.SEND,
              onBoard ? track.points[sent] : Board.NOWHERE,
              "sends a piece " + track.whither(sent)),
          point);
    }
    int givenUp = runner.reach().givesUpTo[place];
    if (givenUp != Track.NO_PLACE) {
      addIf(
          true,
          point,
          Markings.Sign.SEND,
          "lets a piece go " + track.whither(givenUp) + ", at the cost of a turn");
    }
  }

  private void addIf(boolean holds, int point, Markings.Sign sign, String words) {
    if (holds) {
      add(new Meaning(sign, Board.NOWHERE, words), point);
    }
  }

  private void add(Meaning meaning, int point) {
    sidesAt
        .computeIfAbsent(meaning, unused -> new TreeMap<>())
        .computeIfAbsent(point, unused -> new TreeSet<>())
        .add(side);
  }
}
