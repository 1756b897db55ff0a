package org.tabularium.ingest.seed;

import static java.util.stream.Collectors.joining;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.Importer;
import org.tabularium.ingest.Progress;
import org.tabularium.ingest.merge.EditorialData;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.storage.ArchiveSettings;
import org.tabularium.text.BundledData;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;

/**
 * Brings {@code data/} into an archive: all of it at first, and afterwards whatever has changed.
 */
@ApplicationScoped
public class Seeder {
  private static final String DIGEST = "bundled-data";

  private static final String WITH_RECORDS = "founding-records";

  @Inject ArchiveSettings settings;
  @Inject EvidenceStore store;
  @Inject RulesetLibrary rulesets;
  @Inject Importer importer;
  @Inject WriteLock lock;

  /** {@code withRecords} counts only for a new archive, which then remembers it. */
  @Transactional
  public void seed(boolean withRecords) {
    String digest =
        Sha256.of(
            BundledData.list("").stream()
                .map(path -> path + Sha256.of(BundledData.bytes(path)))
                .collect(joining()));
    if (settings.get(DIGEST).filter(digest::equals).isPresent()) {
      return;
    }
    lock.takeForImport();
    store.release();
    lock.attribute(Attribution.PACKAGED);
    Map<Ruleset, String> changed = changedRulesets();
    Vocabulary.load();
    changed.forEach(
        (ruleset, yaml) -> {
          // Each query would otherwise look over every entity that has been loaded.
          store.release();
          rulesets.publish(ruleset, yaml, Attribution.PACKAGED);
        });
    boolean wanted = settings.get(WITH_RECORDS).map(Boolean::parseBoolean).orElse(withRecords);
    if (wanted) {
      importFoundingDocuments();
      lock.attribute(Attribution.PACKAGED);
      EditorialData.describeSources();
    }
    settings.put(WITH_RECORDS, String.valueOf(wanted));
    settings.put(DIGEST, digest);
  }

  /**
   * Only a file that has changed is published again, so that a curator's later version stays the
   * latest.
   */
  private Map<Ruleset, String> changedRulesets() {
    Map<Ruleset, String> changed = new LinkedHashMap<>();
    for (String path : BundledRulesets.files()) {
      String yaml = BundledData.text(path);
      String sha256 = Sha256.of(yaml);
      boolean known = settings.get(path).map(sha256::equals).orElseGet(() -> rulesets.holds(yaml));
      if (!known) {
        changed.put(RulesetReader.read("data/" + path, yaml), yaml);
      }
      settings.put(path, sha256);
    }
    return changed;
  }

  private void importFoundingDocuments() {
    ImportReport report =
        importer.run(FoundingDocuments.inputs(), ImportOptions.by("Tabularium"), Progress.UNHEARD);
    if (report.anyRefused()) {
      throw new Refusal(
          report.problems.stream().map(ImportReport.Problem::describe).collect(joining("\n")));
    }
  }
}
