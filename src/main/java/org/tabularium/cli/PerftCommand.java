package org.tabularium.cli;

import org.tabularium.rules.Perft;
import org.tabularium.rules.Rules;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "perft", description = "Count the ways to play 1, 2, ... turns from the start.")
final class PerftCommand implements Runnable {
  private static final int DEEPEST = 20;

  @Spec private CommandLine.Model.CommandSpec command;
  @Mixin private RulesetArgument ruleset;

  @Option(
      names = "--depth",
      required = true,
      paramLabel = "N",
      description = "The greatest number of turns.")
  private int depth;

  @Override
  public void run() {
    Main.requireRange(command, "--depth", depth, 1, DEEPEST);
    Rules rules = ruleset.variant().rules();
    for (int turns = 1; turns <= depth; turns++) {
      command.commandLine().getOut().println(turns + " " + Perft.count(rules, turns));
    }
  }
}
