package org.tabularium.cli;

import picocli.CommandLine.Command;

@Command(
    name = "rules",
    description = "Check, publish, measure and compare rulesets.",
    subcommands = {
      CheckCommand.class,
      FingerprintCommand.class,
      PublishCommand.class,
      PerftCommand.class,
      RulesBenchCommand.class,
      CompareCommand.class,
      StrengthCommand.class
    })
final class RulesCommand {}
