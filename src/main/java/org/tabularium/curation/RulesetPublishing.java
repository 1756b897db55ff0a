package org.tabularium.curation;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.quote.ReferenceCheck;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.catalogue.ruleset.RulesetTrial;
import org.tabularium.curation.edit.Conflict;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.rules.format.RulesetText;
import org.tabularium.rules.statement.InvalidRuleset;
import org.tabularium.text.Mistake;

/** Checks a curator's ruleset against the archive, lets it be tried, and publishes it. */
@ApplicationScoped
@Transactional(dontRollbackOn = InvalidRuleset.class)
public class RulesetPublishing {
  /** {@code source} is the line's own text. */
  public record Fault(int line, String complaint, String source) {}

  /**
   * What a check found.
   *
   * @param trial the id to play it by; null where it has faults
   * @param latest the published version that it would follow, or 0
   */
  public record Verdict(
      List<Fault> faults,
      @Nullable Ruleset ruleset,
      @Nullable String trial,
      int quotations,
      int latest,
      boolean newGame,
      List<String> unchecked,
      List<RulesetText.Outline> clauses) {}

  @Inject Catalogue catalogue;
  @Inject RulesetLibrary library;
  @Inject WriteLock lock;

  public Verdict check(String yaml, String author) {
    try {
      Ruleset ruleset = RulesetReader.check("ruleset", yaml);

      ReferenceCheck references = ReferenceCheck.inArchive(ruleset, catalogue, library);
      return new Verdict(
          List.of(),
          ruleset,
          RulesetTrial.keep(yaml, author),
          references.quotationsFound(),
          library.versions(ruleset.id()).stream().mapToInt(Revision::number).max().orElse(0),
          Game.findById(ruleset.heading().game()) == null,
          references.unchecked(),
          outline(yaml));
    } catch (InvalidRuleset invalid) {
      List<String> lines = yaml.lines().toList();
      return new Verdict(
          invalid.mistakes().stream()
              .map(
                  mistake ->
                      new Fault(
                          mistake.line(),
                          mistake.complaint(),
                          mistake.line() >= 1 && mistake.line() <= lines.size()
                              ? lines.get(mistake.line() - 1)
                              : ""))
              .distinct()
              .toList(),
          null,
          null,
          0,
          0,
          false,
          List.of(),
          outline(yaml));
    }
  }

  private static List<RulesetText.Outline> outline(String yaml) {
    try {
      return RulesetText.outline(yaml);
    } catch (Mistake amongTheFaults) {
      return List.of();
    }
  }

  /**
   * Returns the version. {@code seen} is the version of this id that the curator began from, or 0.
   */
  public int publish(Ruleset ruleset, String yaml, int seen, Attribution attribution) {
    lock.takeForEdit(attribution);
    List<Revision> versions = library.versions(ruleset.id());
    if (!versions.isEmpty() && versions.get(0).number() != seen) {
      throw new Conflict(
          "Version "
              + versions.get(0).number()
              + " of "
              + ruleset.id()
              + ", by "
              + versions.get(0).author()
              + ", is not the one that you began from. Nothing was published. Give yours another"
              + " id, or publish again to follow that version, whose rules yours then replace.");
    }
    return library.publish(ruleset, yaml, attribution);
  }
}
