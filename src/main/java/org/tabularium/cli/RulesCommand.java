package org.tabularium.cli;

import picocli.CommandLine.Command;

@Command(
    name = "rules",
    description = "Check, publish and measure rulesets.",
    subcommands = {
      CheckCommand.class,
      PublishCommand.class,
      PerftCommand.class,
      StrengthCommand.class
    })
final class RulesCommand {}
