package org.tabularium.web.pages;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tabularium.curation.Comparisons;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Difference;
import org.tabularium.selfplay.Method;
import org.tabularium.selfplay.Result;
import org.tabularium.text.BundledData;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;
import org.tabularium.web.Parameters;
import org.tabularium.web.charts.ResultBars;

/** One run of self-play, as its page shows it. */
public record ComparisonView(
    Ruleset ruleset, int latestVersion, Comparisons.Run run, List<Comparisons.Run> runs) {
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

  /** What the run found, in a sentence or two. */
  public String summary() {
    List<Result> others = results().readings().stream().skip(1).toList();
    long changed = others.stream().filter(ComparisonView::changesResults).count();
    long flagged =
        results().readings().stream().filter(result -> !result.flags().isEmpty()).count();
    if (others.isEmpty()) {
      return "One reading was played, and it " + (flagged == 0 ? "raises no flag." : "is flagged.");
    }
    return "Of "
        + Words.count(others.size(), "reading")
        + " set against the baseline, "
        + (changed == 0 ? "none" : changed)
        + (changed > 1 ? " change" : " changes")
        + " the wins or draws by more than chance would. "
        + (flagged == 0
            ? "None"
            : flagged > others.size()
                ? "All " + flagged
                : flagged + " of the " + (others.size() + 1))
        + (flagged > 1 ? " are" : " is")
        + " flagged as lopsided, mostly drawn or over at once.";
  }

  /** The questions that a reading answers otherwise than the baseline; for the baseline, all. */
  public List<Answer> answers(Result result) {
    Result baseline = results().readings().get(0);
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

  private static boolean changesResults(Result result) {
    Difference difference = result.difference();
    return difference != null && !difference.resultsWithinNoise();
  }
}
