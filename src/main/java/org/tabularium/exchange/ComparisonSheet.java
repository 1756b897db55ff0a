package org.tabularium.exchange;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Difference;
import org.tabularium.selfplay.Flag;
import org.tabularium.selfplay.Result;
import org.tabularium.selfplay.Share;

/** A comparison as CSV, with one row for each reading. Every row says how it was made. */
public final class ComparisonSheet {
  private final Map<String, Function<Result, @Nullable Object>> columns = new LinkedHashMap<>();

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
    for (int side : List.of(1, 2)) {
      columns.put("side_" + side, result -> run.sides().get(side - 1));
      share("side_" + side + "_wins", result -> result.wins().get(side - 1));
    }
    share("draws", Result::draws);
    columns.put("turns_mean", result -> result.length().mean());
    columns.put("turns_deviation", result -> result.length().deviation());
    columns.put("turns_10th_percentile", result -> result.length().low());
    columns.put("turns_median", result -> result.length().median());
    columns.put("turns_90th_percentile", result -> result.length().high());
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
    var columns = new ComparisonSheet(run).columns;
    var sheet = new StringBuilder(Csv.header(columns.keySet()));
    for (Result result : run.readings()) {
      sheet.append(Csv.row(columns.values().stream().map(column -> cell(column.apply(result)))));
    }
    return sheet.toString();
  }

  private static String cell(@Nullable Object value) {
    return value instanceof Double number
        ? BigDecimal.valueOf(number).toPlainString()
        : Objects.toString(value, "");
  }

  private void share(String name, Function<Result, Share> share) {
    columns.put(name, share.andThen(Share::count));
    columns.put(name + "_share", share.andThen(Share::share));
    columns.put(name + "_low", share.andThen(Share::low));
    columns.put(name + "_high", share.andThen(Share::high));
  }

  private void difference(String name, Function<Difference, @Nullable Boolean> verdict) {
    columns.put(
        name, result -> result.difference() == null ? null : verdict.apply(result.difference()));
  }
}
