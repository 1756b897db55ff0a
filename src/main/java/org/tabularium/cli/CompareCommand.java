package org.tabularium.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tabularium.exchange.ComparisonSheet;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Method;
import org.tabularium.selfplay.Plan;
import org.tabularium.selfplay.Rivals;
import org.tabularium.selfplay.SelfPlay;
import org.tabularium.text.Sha256;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description =
        "Let the computer play both sides of a ruleset's readings, on all cores, and compare them."
            + " Without --vary, it changes one option at a time, and leaves those set by -o alone."
            + " Given a game's slug, or several rulesets, it compares those.")
final class CompareCommand extends Subcommand implements Runnable {
  private static final int THREADS = Runtime.getRuntime().availableProcessors();
  private static final int MOST_GAMES = 100_000;
  private static final int MOST_EFFORT = 100_000_000;

  @Mixin private RulesetArgument ruleset;

  @Parameters(
      index = "1..*",
      paramLabel = "RIVAL",
      description = "More rulesets, to compare with the first.")
  private List<String> others = new ArrayList<>();

  @Option(
      names = "--rivals",
      description = "Compare the ruleset with the built-in rulesets of its game.")
  private boolean withRivals;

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
    Method method = Method.of(games, seed, effort);
    List<String> rivals = rivals();
    out().print(rivals.isEmpty() ? compareReadings(method) : compareRivals(rivals, method));
    out().flush();
  }

  private String compareReadings(Method method) {
    String yaml = ruleset.yaml();
    Plan plan = Plan.of(ruleset.checked(yaml), vary, ruleset.options(), method);
    Comparison result =
        new SelfPlay(plan, THREADS, watcher(plan.totalGames())).run(Sha256.of(yaml));
    return json ? result.json() : csv ? ComparisonSheet.of(result) : ComparisonText.of(result);
  }

  /** The rulesets to set side by side; none where one ruleset's readings are meant. */
  private List<String> rivals() {
    Set<String> names = new LinkedHashSet<>();
    if (!ruleset.isBuiltIn() && !Files.isRegularFile(Path.of(ruleset.name()))) {
      names.addAll(BundledRulesets.of(ruleset.name()));
    }
    if (names.isEmpty() && (withRivals || !others.isEmpty())) {
      names.add(ruleset.name());
      names.addAll(
          withRivals
              ? BundledRulesets.of(ruleset.checked(ruleset.yaml()).heading().game())
              : List.of());
    }
    names.addAll(others);
    return List.copyOf(names);
  }

  private String compareRivals(List<String> names, Method method) {
    if (!vary.isEmpty() || !ruleset.options().isEmpty()) {
      throw wrongUsage(
          "Rival rulesets are compared at their default readings, so --vary and -o need a single"
              + " ruleset");
    }
    List<Rivals.Entrant> entrants = new ArrayList<>();
    for (String name : names) {
      RulesetArgument argument = RulesetArgument.named(name);
      String yaml = argument.yaml();
      entrants.add(new Rivals.Entrant(argument.checked(yaml), Sha256.of(yaml)));
    }
    Rivals result = Rivals.play(entrants, method, THREADS, watcher(2L * games * names.size()));
    return json ? result.json() : csv ? ComparisonSheet.of(result) : ComparisonText.of(result);
  }

  /** Progress is drawn only for a person, so that a log of a run repeats to the digit too. */
  private SelfPlay.Watcher watcher(long total) {
    if (!CommandLine.Help.Ansi.AUTO.enabled()) {
      return played -> {};
    }
    var bar = new ProgressBar(err(), true, "game");
    return played -> bar.reached((double) played / total, (int) played);
  }
}
