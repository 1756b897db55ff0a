package org.tabularium.cli;

import java.util.ArrayList;
import java.util.List;
import org.tabularium.exchange.ComparisonSheet;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Method;
import org.tabularium.selfplay.Plan;
import org.tabularium.selfplay.SelfPlay;
import org.tabularium.text.Sha256;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "compare",
    description =
        "Let the computer play both sides of a ruleset's readings, on all cores, and compare them."
            + " Without --vary, it changes one option at a time, and leaves those set by -o alone.")
final class CompareCommand extends Subcommand implements Runnable {
  private static final int MOST_GAMES = 100_000;
  private static final int MOST_EFFORT = 100_000_000;

  @Mixin private RulesetArgument ruleset;

  @Option(
      names = "--vary",
      paramLabel = "OPTION",
      description = "Play each value of this option. Repeat it to play every combination.")
  private List<String> vary = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games for each reading. Default: ${DEFAULT-VALUE}.")
  private int games = Method.USUAL_GAMES;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same games. Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(
      names = "--effort",
      paramLabel = "N",
      description = "The most work that the computer spends on a turn. Default: ${DEFAULT-VALUE}.")
  private int effort = Method.USUAL_EFFORT;

  @Option(names = "--json", description = "Print JSON, with sample games.")
  private boolean json;

  @Option(names = "--csv", description = "Print CSV, with a row for each reading.")
  private boolean csv;

  @Override
  public void run() {
    requireRange("--games", games, 1, MOST_GAMES);
    requireRange("--effort", effort, Method.LEAST_EFFORT, MOST_EFFORT);
    if (json && csv) {
      throw wrongUsage("Choose --json or --csv, not both");
    }
    String yaml = ruleset.yaml();
    Plan plan =
        Plan.of(ruleset.checked(yaml), vary, ruleset.options(), Method.of(games, seed, effort));
    Comparison result =
        new SelfPlay(plan, Runtime.getRuntime().availableProcessors(), watcher(plan))
            .run(Sha256.of(yaml));

    out()
        .print(json ? result.json() : csv ? ComparisonSheet.of(result) : ComparisonText.of(result));
    out().flush();
  }

  /** Progress is drawn only for a person, so that a log of a run repeats to the digit too. */
  private SelfPlay.Watcher watcher(Plan plan) {
    if (!CommandLine.Help.Ansi.AUTO.enabled()) {
      return played -> {};
    }
    var bar = new ProgressBar(err(), true, "game");
    return played -> bar.reached((double) played / plan.totalGames(), (int) played);
  }
}
