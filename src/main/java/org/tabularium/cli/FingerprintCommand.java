package org.tabularium.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.quote.ReferenceCheck;
import org.tabularium.ingest.seed.FoundingDocuments;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.rules.format.RulesetText;
import org.tabularium.text.Fingerprint;
import org.tabularium.text.Mistake;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fingerprint",
    description =
        "Turn a ruleset's plain quotations into fingerprints, so that its file can be shared"
            + " without the records' words. They are checked first, as by \"rules check\".")
final class FingerprintCommand extends Subcommand implements Callable<Integer> {
  @Parameters(paramLabel = "RULESET", description = "YAML files, or the id of a built-in ruleset.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--write", description = "Change the files, and do not print them.")
  private boolean write;

  @Option(
      names = "--reverse",
      description = "Turn fingerprints into the words that the archive has.")
  private boolean reverse;

  @Option(
      names = "--words",
      paramLabel = "TEXT",
      description = "Print the fingerprint of these words alone.")
  private @Nullable String words;

  @Mixin private HomeOptions homeOptions;

  @Override
  public Integer call() throws IOException {
    if ((words == null) == names.isEmpty()) {
      throw wrongUsage("Name a ruleset, or else give --words.");
    }
    if (words != null) {
      Fingerprint fingerprint = Fingerprint.of(Words.tidy(words));
      if (fingerprint.length() == 0) {
        throw wrongUsage("--words is empty.");
      }
      return done("{length: " + fingerprint.length() + ", hash: " + fingerprint.hash() + "}");
    }
    if (names.size() > 1 && !write) {
      throw wrongUsage("Several files need --write.");
    }
    if (write && names.stream().map(RulesetArgument::named).anyMatch(RulesetArgument::isBuiltIn)) {
      throw wrongUsage("--write needs a file, not a built-in ruleset.");
    }
    if (homeOptions.given()) {
      homeOptions.requireArchive();
      return Archive.run(
          homeOptions,
          archive ->
              convert(
                  ruleset ->
                      ReferenceCheck.inArchive(ruleset, archive.catalogue, archive.rulesets)));
    }
    List<Evidence> founding = FoundingDocuments.records();
    return convert(
        ruleset -> ReferenceCheck.asFarAsKnown(ruleset, founding, BundledRulesets.ids()));
  }

  /** No file is written unless all can be. */
  private int convert(Function<Ruleset, ReferenceCheck> check) throws IOException {
    Map<String, String> converted = new LinkedHashMap<>();
    for (String name : names) {
      RulesetArgument argument = RulesetArgument.named(name);
      String yaml = argument.yaml();
      Ruleset ruleset = RulesetReader.read(name, yaml);
      ReferenceCheck references = check.apply(ruleset);
      references.unchecked().forEach(err()::println);
      String changed =
          RulesetText.requoted(
              yaml, ruleset, quote -> converted(quote, references.records(), name));
      if (!write) {
        return done(changed.stripTrailing());
      }
      if (!changed.equals(yaml)) {
        converted.put(name, changed);
      }
    }
    for (var file : converted.entrySet()) {
      Files.writeString(Path.of(file.getKey()), file.getValue());
    }
    return done(Words.count(converted.size(), "file") + " changed.");
  }

  private Quote converted(Quote quote, QuotedRecords records, String file) {
    if (reverse) {
      String found = records.ground(quote).words();
      return quote.text() != null || found == null ? quote : quote.plainly(found);
    }
    try {
      return quote.byFingerprint();
    } catch (Refusal tooLong) {
      throw new Mistake(file, quote.line(), tooLong.reason());
    }
  }
}
