package org.tabularium.exchange;

import static java.util.stream.Collectors.joining;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Difference;
import org.tabularium.selfplay.Flag;
import org.tabularium.selfplay.Result;
import org.tabularium.selfplay.Rivals;

/** A comparison as CSV, with one row for each reading. Every row says how it was made. */
public final class ComparisonSheet {
  private final ResultsSheet<Result> columns = new ResultsSheet<>();

  private ComparisonSheet(Comparison run) {
    columns.put("ruleset", result -> run.ruleset());
    columns.put("version", result -> run.version());
    columns.put("reading", Result::label);
    columns.put("name", Result::name);
    for (String option : run.readings().get(0).options().keySet()) {
      columns.put("option_" + option, result -> result.options().get(option));
    }
    columns.put("games", Result::games);
    columns.put("distinct_games", Result::distinctGames);
    for (int side : IntStream.rangeClosed(1, run.sides().size()).toArray()) {
      columns.put("side_" + side, result -> run.sides().get(side - 1));
      columns.share("side_" + side + "_wins", result -> result.wins().get(side - 1));
    }
    columns.share("draws", Result::draws);
    columns.length(Result::length);
    columns.put("choices_per_turn", Result::choicesPerTurn);
    columns.put(
        "endings",
        result ->
            result.endings().stream()
                .map(each -> each.text() + " (" + each.count() + ")")
                .collect(joining("; ")));
    columns.put("flags", result -> result.flags().stream().map(Flag::words).collect(joining("; ")));
    difference("results_within_noise", Difference::resultsWithinNoise);
    difference("length_within_noise", Difference::lengthWithinNoise);
    columns.put("seed", result -> run.method().seed());
    columns.put("effort", result -> run.method().effort());
    columns.put("player", result -> run.method().player());
  }

  public static String of(Comparison run) {
    return new ComparisonSheet(run).columns.write(run.readings());
  }

  /** One row for each ruleset. */
  public static String of(Rivals run) {
    var columns = new ResultsSheet<Rivals.Row>();
    columns.put("ruleset", Rivals.Row::ruleset);
    columns.put("version", Rivals.Row::version);
    columns.put("name", Rivals.Row::name);
    columns.put("games", row -> run.games());
    columns.length(Rivals.Row::length);
    columns.put("cut_off", Rivals.Row::cutOff);
    columns.put("choices_per_turn", Rivals.Row::choicesPerTurn);
    columns.share("first_player_wins", Rivals.Row::firstPlayerWins);
    columns.share("draws", Rivals.Row::draws);
    columns.share("wins_over_random", Rivals.Row::winsOverRandom);
    columns.put("seed", row -> run.seed());
    columns.put("effort", row -> run.effort());
    columns.put("player", row -> run.player());
    return columns.write(run.rulesets());
  }

  private void difference(String name, Function<Difference, @Nullable Boolean> verdict) {
    columns.put(
        name, result -> result.difference() == null ? null : verdict.apply(result.difference()));
  }
}
