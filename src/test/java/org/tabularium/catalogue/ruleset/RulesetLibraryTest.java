package org.tabularium.catalogue.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.quote.ReferenceCheck;
import org.tabularium.catalogue.quote.TracedClause;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.ingest.seed.Seeder;
import org.tabularium.rules.PositionText;
import org.tabularium.rules.Rules;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.storage.ArchiveSettings;
import org.tabularium.text.BundledData;

@QuarkusTest
class RulesetLibraryTest {
  private static final String ORIGINAL = BundledData.text("rulesets/tapatan.yaml");
  private static final String EDITED = ORIGINAL.replace("hand: 3", "hand: 4");

  @Inject RulesetLibrary library;
  @Inject Catalogue catalogue;
  @Inject EvidenceStore store;
  @Inject Seeder seeder;
  @Inject ArchiveSettings settings;

  private int publish(String yaml) {
    return library.publish(
        RulesetReader.check("edited.yaml", yaml), yaml, new Attribution("tester", "A test"));
  }

  private int hand(Integer version) {
    Rules rules = library.get("tapatan", version).defaults().rules();
    return PositionText.read(rules.board(), 2, rules.display().write(rules.start()))
        .waiting()
        .get(0);
  }

  @Test
  @TestTransaction
  void anEditMakesANewVersionAndOldOnesKeepTheirRules() {
    assertThat(List.of(publish(ORIGINAL), publish(EDITED), publish(EDITED), publish(ORIGINAL)))
        .containsExactly(1, 2, 2, 3);
    assertThat(List.of(hand(1), hand(2), hand(3), hand(null))).containsExactly(3, 4, 3, 3);
    assertThat(library.yaml("tapatan", 2)).isEqualTo(EDITED);
  }

  @Test
  @TestTransaction
  void aLaterReleaseReplacesALocalVersionOnlyWhereItsOwnFileChanged() {
    publish(EDITED);
    settings.put("bundled-data", "an earlier release");
    seeder.seed(true);
    assertThat(library.get("tapatan", null).version()).isEqualTo(2);

    settings.put("bundled-data", "an earlier release");
    settings.put("rulesets/tapatan.yaml", "an earlier file");
    seeder.seed(true);
    assertThat(List.of(library.get("tapatan", null).version(), hand(2), hand(3)))
        .containsExactly(3, 4, 3);
    assertThat(catalogue.record("DLP.Evidence.1800").revision()).isEqualTo(1);
  }

  @Test
  @TestTransaction
  void wordsThatAnEditRemovedAreTracedToTheRevisionThatHeldThem() {
    Evidence record = store.find(List.of("DLP.Evidence.1803")).get("DLP.Evidence.1803").evidence();
    record.content = "Something else.";
    store.save(List.of(new EvidenceStore.Change(record, 2, "A test")), "tester");
    Ruleset ruleset = library.get("rongmei-naga-hunt-game", null);
    Quote caption = ruleset.clauses().get(0).quotes().get(0);
    TracedClause.Ground ground = QuotedRecords.of(List.of(ruleset), catalogue).ground(caption);
    assertThat(ground.changed()).isTrue();
    assertThat(ground.found().revision()).isEqualTo(1);
    assertThatThrownBy(() -> ReferenceCheck.inArchive(ruleset, catalogue, library))
        .hasMessageContaining("does not hold \"Tiger and Men.\"");
  }
}
