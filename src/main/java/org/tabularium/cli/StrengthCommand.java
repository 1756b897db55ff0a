package org.tabularium.cli;

import java.util.Locale;
import org.tabularium.play.Level;
import org.tabularium.play.Trial;
import org.tabularium.rules.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "strength",
    description = "Play the computer against random play, from each side. A draw scores half.")
final class StrengthCommand extends Subcommand implements Runnable {
  private static final int MOST_GAMES = 100_000;

  @Mixin private RulesetArgument ruleset;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games from each side. Default: ${DEFAULT-VALUE}.")
  private int games = 20;

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "The computer's level, 1 to 3. Default: ${DEFAULT-VALUE}.")
  private int level = 3;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same games. Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Override
  public void run() {
    requireRange("--games", games, 1, MOST_GAMES);
    requireRange("--level", level, 1, Level.values().length);
    Rules rules = ruleset.variant().rules();
    for (int side = 0; side < rules.teams(); side++) {
      Trial trial = Trial.againstRandom(rules, side, Level.numbered(level), games, seed + side);
      out()
          .printf(
              Locale.ROOT,
              "%s: %.1f%% (%d won, %d drawn, %d lost), slowest turn %d ms%n",
              rules.teamNames().get(side),
              100 * trial.score(),
              trial.wins(),
              trial.draws(),
              trial.losses(),
              trial.slowest().toMillis());
    }
  }
}
