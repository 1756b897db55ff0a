package org.tabularium.cli;

import org.tabularium.rules.Perft;
import org.tabularium.rules.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "perft", description = "Count the ways to play 1, 2, ... turns from the start.")
final class PerftCommand extends Subcommand implements Runnable {
  private static final int DEEPEST = 20;

  @Mixin private RulesetArgument ruleset;

  @Option(
      names = "--depth",
      required = true,
      paramLabel = "N",
      description = "The greatest number of turns.")
  private int depth;

  @Override
  public void run() {
    requireRange("--depth", depth, 1, DEEPEST);
    Rules rules = ruleset.variant().rules();
    for (int turns = 1; turns <= depth; turns++) {
      out().println(turns + " " + Perft.count(rules, turns));
    }
  }
}
