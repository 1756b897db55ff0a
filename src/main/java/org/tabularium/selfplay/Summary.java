package org.tabularium.selfplay;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.text.Words;

/** Sums up the games of one reading. */
record Summary(Rules rules, List<Played> games) {
  Result result(
      Plan plan, Map<String, String> reading, @Nullable Result baseline, Worker replayer) {
    List<String> sides = rules.teamNames();
    List<Share> wins =
        IntStream.range(0, rules.teams())
            .mapToObj(team -> share(game -> game.winner() == team))
            .toList();
    Share draws = share(game -> game.winner() == Outcome.DRAW);
    Length length = length();
    return new Result(
        plan.label(reading),
        plan.name(reading),
        reading,
        games.size(),
        (int) games.stream().mapToLong(Played::fingerprint).distinct().count(),
        wins,
        draws,
        length,
        choicesPerTurn(),
        endings(replayer),
        Flag.raised(sides, wins, draws, share(game -> game.turns() <= Flag.FEW_TURNS)),
        baseline == null
            ? null
            : Difference.between(baseline, sides, Result.shares(wins, draws), length));
  }

  Length length() {
    return Length.of(games.stream().mapToInt(Played::turns).toArray());
  }

  double choicesPerTurn() {
    double turns = Math.max(1, games.stream().mapToLong(Played::turns).sum());
    return Share.rounded((double) games.stream().mapToLong(Played::choices).sum() / turns);
  }

  Share share(Predicate<Played> test) {
    return Share.of((int) games.stream().filter(test).count(), games.size());
  }

  /** The commonest first. */
  private List<Result.Ending> endings(Worker replayer) {
    return games.stream()
        .collect(groupingBy(this::wording, TreeMap::new, toList()))
        .values()
        .stream()
        .map(alike -> ending(alike, replayer))
        .sorted(Comparator.comparingInt(ending -> -ending.count()))
        .toList();
  }

  private Result.Ending ending(List<Played> alike, Worker replayer) {
    Played middling =
        alike.stream()
            .sorted(Comparator.comparingInt(Played::turns))
            .toList()
            .get((alike.size() - 1) / 2);
    Outcome outcome = middling.outcome();
    return new Result.Ending(
        outcome == null ? "cut-off" : Words.key(outcome.ending()),
        middling.winner() + 1,
        wording(middling),
        alike.size(),
        new Result.Sample(
            middling.number(),
            middling.turns(),
            String.join(",", replayer.moves(middling.number()))));
  }

  private String wording(Played game) {
    Outcome outcome = game.outcome();
    return outcome == null
        ? "Counted as a draw: stopped after " + Words.count(game.turns(), "turn")
        : rules.display().describe(outcome);
  }
}
