package org.tabularium.computer;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.selfplay.BundledComparisons;
import org.tabularium.selfplay.Comparison;
import org.tabularium.text.NotFound;
import org.tabularium.text.Sha256;

/** The finished runs of self-play: those that ship with the program, and those of curators. */
@ApplicationScoped
@Transactional
public class Comparisons {
  /**
   * A run of one version of a ruleset. One that ships has a word for its id, and no author or time.
   */
  public record Run(
      String id, Comparison comparison, @Nullable String author, @Nullable Instant madeAt) {}

  @Inject RulesetLibrary library;

  /** Those that ship come first, and then the curators', the latest first. */
  public List<Run> of(Ruleset ruleset) {
    List<Run> runs = new ArrayList<>();
    BundledComparisons.of(digest(ruleset))
        .forEach((name, run) -> runs.add(new Run(name, run.heldAs(ruleset.version()), null, null)));
    for (StoredRun run :
        StoredRun.<StoredRun>list(
            "rulesetVersionId = ?1 order by id desc",
            library.rowId(ruleset.id(), ruleset.version()))) {
      runs.add(
          new Run(run.id.toString(), Comparison.read(run.document), run.author, run.finishedAt));
    }
    return runs;
  }

  /** The run with this id, or with none, the first if there is any. */
  public static Optional<Run> choose(List<Run> runs, @Nullable String id) {
    Optional<Run> chosen =
        runs.stream().filter(run -> id == null || run.id().equals(id)).findFirst();
    if (id != null && chosen.isEmpty()) {
      throw new NotFound("run of self-play, for this version of the ruleset, called", id);
    }
    return chosen;
  }

  public String digest(Ruleset ruleset) {
    return Sha256.of(library.yaml(ruleset.id(), ruleset.version()));
  }

  /** Returns the run's id. */
  public String add(Comparison comparison, String author) {
    var run = new StoredRun();
    run.rulesetVersionId = library.rowId(comparison.ruleset(), comparison.version());
    run.document = comparison.json();
    run.sha256 = Sha256.of(run.document);
    run.author = author;
    run.finishedAt = Instant.now();
    run.persist();
    return run.id.toString();
  }

  public void remove(String id) {
    StoredRun.deleteById(Long.valueOf(id));
  }
}
