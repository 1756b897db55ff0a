package org.tabularium.ingest;

import static java.util.stream.Collectors.joining;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import org.tabularium.catalogue.Act;
import org.tabularium.catalogue.EvidenceStore;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.Setting;
import org.tabularium.rules.format.BundledRulesets;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.text.BundledData;
import org.tabularium.text.Refusal;
import org.tabularium.text.Sha256;

/**
 * Brings {@code data/} into an archive: all of it at first, and afterwards whatever has changed.
 */
@ApplicationScoped
public class Seeder {
  private static final String DIGEST = "bundled-data";
  private static final Act BUNDLING = new Act("Tabularium", "Packaged with the program");
  private static final String WITH_RECORDS = "founding-records";

  private final EntityManager entities;
  private final EvidenceStore store;
  private final RulesetLibrary rulesets;
  private final Importer importer;

  Seeder(EntityManager entities, EvidenceStore store, RulesetLibrary rulesets, Importer importer) {
    this.entities = entities;
    this.store = store;
    this.rulesets = rulesets;
    this.importer = importer;
  }

  /** {@code withRecords} counts only for a new archive, which then remembers it. */
  @Transactional
  public void seed(boolean withRecords) {
    String digest =
        Sha256.of(
            BundledData.list("").stream()
                .map(path -> path + Sha256.of(BundledData.bytes(path)))
                .collect(joining()));
    if (Setting.get(DIGEST).filter(digest::equals).isPresent()) {
      return;
    }
    store.lockForImport();
    store.release();
    store.attribute(BUNDLING);
    Vocabulary.load(entities);
    publishRulesets();
    boolean wanted = Setting.get(WITH_RECORDS).map(Boolean::parseBoolean).orElse(withRecords);
    if (wanted) {
      importFoundingDocuments();
      store.attribute(BUNDLING);
      EditorialData.describeSources();
    }
    Setting.put(WITH_RECORDS, String.valueOf(wanted));
    Setting.put(DIGEST, digest);
  }

  /**
   * Only a file that has changed is published again, so that a curator's later version stays the
   * latest.
   */
  private void publishRulesets() {
    for (String path : BundledRulesets.files()) {
      String yaml = BundledData.text(path);
      String sha256 = Sha256.of(yaml);
      boolean known = Setting.get(path).map(sha256::equals).orElseGet(() -> rulesets.holds(yaml));
      if (!known) {
        Ruleset ruleset = RulesetReader.read("data/" + path, yaml);
        // Lists of games draw the default reading, so a mistake in it must not get in.
        rulesets.publish(ruleset.defaults().ruleset(), yaml, BUNDLING);
      }
      Setting.put(path, sha256);
    }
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
