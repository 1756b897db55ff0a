package org.tabularium.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Difference;
import org.tabularium.selfplay.Result;
import org.tabularium.text.Words;

/** A comparison for the terminal: a table, and then a paragraph for each reading. */
final class ComparisonText {
  private ComparisonText() {}

  static String of(Comparison run) {
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ENGLISH,
            "%s, version %d: %s for each reading, seed %d, effort %,d",
            run.ruleset(),
            run.version(),
            Words.count(run.method().games(), "game"),
            run.method().seed(),
            run.method().effort()));
    lines.add("Baseline: " + run.baselineOptions());
    lines.add("");
    lines.addAll(table(run));
    lines.add(
        "In brackets are 95% intervals. Turns are the median, and choices the mean for a turn.");
    run.readings().forEach(result -> lines.addAll(paragraph(result)));
    lines.add("");
    lines.add(Comparison.CAVEAT);
    return String.join("\n", lines) + "\n";
  }

  private static List<String> table(Comparison run) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "Reading",
            "Wins for " + run.sides().get(0),
            "Wins for " + run.sides().get(1),
            "Draws",
            "Turns",
            "Choices"));
    for (Result result : run.readings()) {
      rows.add(
          List.of(
              result.label(),
              result.wins().get(0).withInterval(),
              result.wins().get(1).withInterval(),
              result.draws().withInterval(),
              String.valueOf(result.length().median()),
              String.format(Locale.ENGLISH, "%.1f", result.choicesPerTurn())));
    }
    String format =
        IntStream.range(0, rows.get(0).size())
            .map(
                column ->
                    rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow())
            .mapToObj(width -> "%-" + width + "s")
            .collect(joining("  "));
    return rows.stream().map(row -> String.format(format, row.toArray()).stripTrailing()).toList();
  }

  private static List<String> paragraph(Result result) {
    List<String> lines = new ArrayList<>();
    lines.add("");
    lines.add(result.label() + (result.name() == null ? "" : " (" + result.name() + ")"));
    Difference difference = result.difference();
    lines.add(
        "  "
            + (difference == null
                ? "The baseline, which the others are set against."
                : difference.text()));
    result
        .flags()
        .forEach(flag -> lines.add("  " + Words.capitalised(flag.words()) + ": " + flag.text()));
    result
        .endings()
        .forEach(
            ending ->
                lines.add(
                    String.format(Locale.ENGLISH, "  %6d  %s", ending.count(), ending.text())));
    return lines;
  }
}
