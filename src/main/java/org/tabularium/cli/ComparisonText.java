package org.tabularium.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Difference;
import org.tabularium.selfplay.Length;
import org.tabularium.selfplay.Result;
import org.tabularium.selfplay.Rivals;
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

  static String of(Rivals run) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "Ruleset", "Turns", "Choices", "First player wins", "Draws", "Wins over random play"));
    for (Rivals.Row row : run.rulesets()) {
      Length length = row.length();
      rows.add(
          List.of(
              row.ruleset(),
              length.median() + " (" + length.low() + "–" + length.high() + ")",
              String.format(Locale.ENGLISH, "%.1f", row.choicesPerTurn()),
              row.firstPlayerWins().withInterval(),
              row.draws().withInterval(),
              row.winsOverRandom().withInterval()));
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ENGLISH,
            "Each ruleset at its default reading: %s of self-play, and as many against random play,"
                + " seed %d, effort %,d",
            Words.count(run.games(), "game"),
            run.seed(),
            run.effort()));
    lines.add("");
    lines.addAll(aligned(rows));
    lines.add(
        "Turns are the median, with the range of eight games in ten. Other brackets are 95%"
            + " intervals.");
    lines.add("The more often the computer beats random play, the more skill counts against luck.");
    run.rulesets().forEach(row -> lines.addAll(List.of("", row.name(), "  " + row.verdict())));
    lines.addAll(List.of("", Comparison.CAVEAT));
    return String.join("\n", lines) + "\n";
  }

  private static List<String> table(Comparison run) {
    List<List<String>> rows = new ArrayList<>();
    List<String> heads = new ArrayList<>(List.of("Reading"));
    run.sides().forEach(side -> heads.add("Wins for " + side));
    heads.addAll(List.of("Draws", "Turns", "Choices"));
    rows.add(heads);
    for (Result result : run.readings()) {
      List<String> row = new ArrayList<>(List.of(result.label()));
      result.shares().forEach(share -> row.add(share.withInterval()));
      row.add(String.valueOf(result.length().median()));
      row.add(String.format(Locale.ENGLISH, "%.1f", result.choicesPerTurn()));
      rows.add(row);
    }
    return aligned(rows);
  }

  private static List<String> aligned(List<List<String>> rows) {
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
