package org.tabularium.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tabularium.ingest.Input;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.BundledData;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A ruleset named on the command line, and the options set on it. */
final class RulesetArgument {
  @Parameters(
      index = "0",
      paramLabel = "RULESET",
      description = "The id of a built-in ruleset, or a YAML file.")
  private String name;

  @Option(
      names = {"-o", "--option"},
      paramLabel = "NAME=VALUE",
      description = "Set one of the ruleset's options.")
  private Map<String, String> options = new LinkedHashMap<>();

  static RulesetArgument named(String name) {
    var argument = new RulesetArgument();
    argument.name = name;
    return argument;
  }

  String name() {
    return name;
  }

  String yaml() {
    if (isBuiltIn()) {
      return BundledData.text(BundledRulesets.path(name));
    }
    Path file = Path.of(name);
    if (!Files.exists(file) && name.matches("[\\w-]+")) {
      throw new Refusal(
          "No such file, and " + Words.unknown("built-in ruleset", name, BundledRulesets.ids()));
    }
    try {
      return Input.of(file).text().lines().collect(joining("\n", "", "\n"));
    } catch (Refusal unreadable) {
      throw new Refusal(name + ": " + unreadable.reason(), unreadable);
    }
  }

  /** The ruleset, checked in every combination of its options. */
  Ruleset checked(String yaml) {
    return RulesetReader.check(isBuiltIn() ? "data/" + BundledRulesets.path(name) : name, yaml);
  }

  Map<String, String> options() {
    return options;
  }

  Variant variantOf(Ruleset ruleset) {
    return ruleset.variant(options);
  }

  Variant variant() {
    return variantOf(checked(yaml()));
  }

  boolean isBuiltIn() {
    return BundledRulesets.ids().contains(name);
  }
}
