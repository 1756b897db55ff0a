package org.tabularium.cli;

import picocli.CommandLine.Command;

@Command(
    name = "rules",
    description = "Check rulesets, and count their moves.",
    subcommands = {PerftCommand.class})
final class RulesCommand {}
