package org.tabularium.cli;

import java.time.Duration;
import java.util.Locale;
import org.tabularium.play.RandomGames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bench",
    description = "Time the engine: random games of at most 200 turns, on one thread.")
final class RulesBenchCommand extends Subcommand implements Runnable {
  private static final int MOST_SECONDS = 3600;
  private static final Duration WARM_UP = Duration.ofSeconds(3);

  @Mixin private RulesetArgument ruleset;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long to measure, after 3 seconds of warm-up. Default: ${DEFAULT-VALUE}.")
  private int seconds = 5;

  @Override
  public void run() {
    requireRange("--seconds", seconds, 1, MOST_SECONDS);
    var games = new RandomGames(ruleset.variant().rules(), 1);
    games.playFor(WARM_UP);
    RandomGames.Stretch timed = games.playFor(Duration.ofSeconds(seconds));

    out()
        .printf(
            Locale.ENGLISH,
            "%,d games in %.1f s, of %.1f turns on average, with %.1f legal turns listed before"
                + " each, and %.2f bytes allocated%n",
            timed.games(),
            timed.time().toMillis() / 1000.0,
            (double) timed.turns() / timed.games(),
            (double) timed.listed() / timed.turns(),
            (double) timed.allocated() / timed.turns());
    out().println(timed.turnsPerSecond() + " turns/s");
  }
}
