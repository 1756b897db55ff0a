package org.tabularium.web.pages.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.computer.Comparisons;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Difference;
import org.tabularium.selfplay.Flag;
import org.tabularium.selfplay.Method;
import org.tabularium.selfplay.Result;
import org.tabularium.selfplay.Share;
import org.tabularium.text.BundledData;
import org.tabularium.text.Parameters;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;
import org.tabularium.web.charts.ResultBars;
import org.tabularium.web.pages.Wording;

/** One run of self-play, as its page shows it. */
public record ComparisonView(
    Ruleset ruleset, int latestVersion, Comparisons.Run run, List<Comparisons.Run> runs) {
  private static final int FEW_GAMES = 30;

  /** A reading's result in a run with more effort. */
  public record Stronger(String link, Result result) {}

  /** An option as a reading answers it. */
  public record Answer(String question, String value) {}

  public Comparison results() {
    return run.comparison();
  }

  public String caveat() {
    return Comparison.CAVEAT;
  }

  public ResultBars bars(Result result) {
    return ResultBars.of(result, results().readings());
  }

  /** "Wins for Tigers 40%, draws 2%, wins for People 58%", with {@code before} each side's name. */
  public String shares(Result result, String before) {
    List<String> parts = new ArrayList<>();
    for (int side = 0; side < result.wins().size(); side++) {
      parts.add(
          before
              + results().sides().get(side)
              + " "
              + Share.percent(result.wins().get(side).share()));
    }
    parts.add(1, "draws " + Share.percent(result.draws().share()));
    return Words.capitalised(String.join(", ", parts));
  }

  public boolean hasChance() {
    return ruleset.defaults().rules().hasChance();
  }

  /** What the run found, in a sentence or two. */
  public String summary() {
    List<Result> all = results().readings();
    long changed = all.stream().filter(ComparisonView::changesResults).count();
    String differences =
        all.size() == 1
            ? ""
            : "Of "
                + Words.count(all.size() - 1, "reading")
                + " set against the baseline, "
                + (changed == 0 ? "none" : changed)
                + (changed > 1 ? " change" : " changes")
                + " the wins or draws by more than chance would. ";
    long flagged = all.stream().filter(result -> !result.flags().isEmpty()).count();
    long clearly =
        all.stream().filter(result -> !result.flags().stream().allMatch(Flag::withinNoise)).count();
    return differences
        + (clearly == 0
            ? "No reading is"
            : Words.count(clearly, "reading") + (clearly == 1 ? " is" : " are"))
        + " clearly lopsided, mostly drawn or over at once"
        + (flagged == clearly
            ? "."
            : (clearly == 0 ? ", but " + flagged : ", and " + (flagged - clearly) + " more")
                + " may be.")
        + (results().method().games() < FEW_GAMES
            ? " So few games can show only the largest differences."
            : "");
  }

  /** The same reading in the run with the most effort, if that has more effort than this one. */
  public @Nullable Stronger stronger(Result result) {
    return runs.stream()
        .filter(other -> other.comparison().method().games() >= FEW_GAMES)
        .filter(other -> effort(other) > effort(run))
        .sorted(Comparator.comparingInt(other -> -effort(other)))
        .flatMap(
            other ->
                other.comparison().readings().stream()
                    .filter(same -> same.options().equals(result.options()))
                    .map(same -> new Stronger(link(other), same)))
        .findFirst()
        .orElse(null);
  }

  /** The questions that a reading answers otherwise than the baseline; for the baseline, all. */
  public List<Answer> answers(Result result) {
    return answers(results(), result);
  }

  private List<Answer> answers(Comparison among, Result result) {
    Result baseline = among.readings().get(0);
    List<Answer> answers = new ArrayList<>();
    for (Option option : ruleset.options()) {
      String value = result.options().getOrDefault(option.name(), option.defaultValue());
      if (result.difference() == null || !value.equals(baseline.options().get(option.name()))) {
        answers.add(new Answer(option.question(), value));
      }
    }
    return answers;
  }

  /** "One option at a time, 400 games each, effort 50,000". */
  public String describe(Comparisons.Run any) {
    Comparison results = any.comparison();
    List<String> parts = new ArrayList<>();
    parts.add(
        results.readings().size() == 1
            ? "One reading"
            : results.varied().isEmpty()
                ? "One option at a time"
                : (results.varied().size() == 1 ? "Every value of " : "Every combination of ")
                    + Words.series(results.varied(), "and"));
    if (results.varied().isEmpty()
        && results.readings().stream()
            .skip(1)
            .anyMatch(result -> answers(results, result).size() > 1)) {
      parts.add("and the named readings");
    }
    results.fixed().entrySet().forEach(option -> parts.add("with " + option));
    parts.add(Words.count(results.method().games(), "game") + " each");
    parts.add("effort " + Wording.grouped(results.method().effort()));
    return String.join(", ", parts);
  }

  public String link(Comparisons.Run any) {
    return "/play/" + ruleset.id() + "/compare?v=" + ruleset.version() + "&run=" + any.id();
  }

  public String download() {
    return "/api/v1/rulesets/"
        + ruleset.id()
        + "/comparisons/"
        + run.id()
        + "?v="
        + ruleset.version();
  }

  public String play(Result result) {
    return opening(result).link("/play/" + ruleset.id());
  }

  public String replay(Result result, Result.Ending ending) {
    return opening(result).with("moves", ending.sample().moves()).link("/play/" + ruleset.id());
  }

  /** Whether the command line knows this very file by the ruleset's id. */
  public boolean isBuiltIn() {
    return BundledRulesets.ids().contains(ruleset.id())
        && Sha256.of(BundledData.text(BundledRulesets.path(ruleset.id())))
            .equals(results().sha256());
  }

  public String command() {
    return results().command(isBuiltIn() ? ruleset.id() : ruleset.id() + ".yaml");
  }

  public boolean isRepeatable() {
    return results().method().player() == Method.PLAYER;
  }

  private Parameters opening(Result result) {
    Map<String, List<String>> values = new LinkedHashMap<>();
    values.put("v", List.of(String.valueOf(ruleset.version())));
    result.options().forEach((name, value) -> values.put(name, List.of(value)));
    return new Parameters(values);
  }

  private static int effort(Comparisons.Run any) {
    return any.comparison().method().effort();
  }

  private static boolean changesResults(Result result) {
    Difference difference = result.difference();
    return difference != null && !difference.resultsWithinNoise();
  }
}
