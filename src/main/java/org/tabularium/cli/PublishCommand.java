package org.tabularium.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.quote.ReferenceCheck;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "publish",
    description =
        "Check a ruleset and add it to the archive in --home, as a new version. A running server"
            + " offers it at once.")
final class PublishCommand extends Subcommand implements Callable<Integer> {
  @Mixin private RulesetArgument argument;
  @Mixin private HomeOptions homeOptions;

  @Override
  public Integer call() throws IOException {
    if (!homeOptions.given()) {
      throw wrongUsage(
          "A published version stays for good, so name the archive with --home. The server prints"
              + " its folder when it starts.");
    }
    String yaml = argument.yaml();
    Ruleset ruleset = argument.checked(yaml);
    return Archive.run(
        homeOptions,
        archive -> {
          ReferenceCheck.inArchive(ruleset, archive.catalogue, archive.rulesets)
              .unchecked()
              .forEach(err()::println);
          String game = ruleset.heading().game();
          boolean known = archive.entries.holds(Kind.GAME, game);
          int version =
              archive.rulesets.publish(
                  ruleset, yaml, new Attribution(author(), "Published from a file"));
          out()
              .printf(
                  "%s, version %d, is at /play/%s?v=%d%n",
                  ruleset.name(), version, ruleset.id(), version);
          if (!known) {
            out()
                .println(
                    "The archive had no game " + Words.quoted(game) + ", so it now has a new one.");
          }
          return DONE;
        });
  }
}
