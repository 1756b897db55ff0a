package org.tabularium.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.quote.ReferenceCheck;
import org.tabularium.catalogue.quote.Tally;
import org.tabularium.ingest.seed.FoundingDocuments;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;
import org.tabularium.rules.statement.InvalidRuleset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "check",
    description =
        "Find the mistakes in a ruleset, and show its board. Quotations are checked against the"
            + " founding records, or with --home against that archive.")
final class CheckCommand extends Subcommand implements Callable<Integer> {
  @Mixin private RulesetArgument argument;
  @Mixin private HomeOptions homeOptions;

  @Override
  public Integer call() throws IOException {
    try {
      Variant variant = argument.variantOf(argument.checked(argument.yaml()));
      Ruleset ruleset = variant.ruleset();
      if (homeOptions.given()) {
        return Archive.run(
            homeOptions,
            archive ->
                report(
                    variant,
                    () -> ReferenceCheck.inArchive(ruleset, archive.catalogue, archive.rulesets)));
      }
      List<Evidence> founding = FoundingDocuments.records();
      return report(
          variant, () -> ReferenceCheck.asFarAsKnown(ruleset, founding, BundledRulesets.ids()));
    } catch (InvalidRuleset mistakes) {
      return refuse(mistakes);
    }
  }

  private int report(Variant variant, Supplier<ReferenceCheck> check) {
    ReferenceCheck references;
    try {
      references = check.get();
    } catch (InvalidRuleset mistakes) {
      return refuse(mistakes);
    }

    Ruleset ruleset = variant.ruleset();
    out().println(TextDiagram.of(variant.rules()));
    out().println("Clauses in force: " + Tally.of(references.records().trace(variant)).summary());
    out().println("Combinations of options: " + ruleset.combinations().size());
    out().println("Quotations found in their records: " + references.quotationsFound());
    references.unchecked().forEach(out()::println);
    out().println(ruleset.id() + " is valid.");
    return DONE;
  }

  /** The mistakes are this command's result, so they go to standard output. */
  private int refuse(InvalidRuleset mistakes) {
    out().println(mistakes.reason());
    return REFUSED;
  }
}
