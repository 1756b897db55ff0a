package org.tabularium.curation;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.Sql;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.selfplay.BundledComparisons;
import org.tabularium.selfplay.Comparison;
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

  private final Sql sql;
  private final RulesetLibrary library;

  Comparisons(EntityManager entities, RulesetLibrary library) {
    this.sql = new Sql(entities);
    this.library = library;
  }

  /** Those that ship come first, and then the curators', the latest first. */
  public List<Run> of(Ruleset ruleset) {
    List<Run> runs = new ArrayList<>();
    BundledComparisons.of(digest(ruleset))
        .forEach((name, run) -> runs.add(new Run(name, run.heldAs(ruleset.version()), null, null)));
    sql.rows(
            """
            select run.id, run.document, run.author, run.finished_at
            from comparison run join ruleset_version held on held.id = run.ruleset_version_id
            where held.ruleset_id = ? and held.version = ? order by run.id desc
            """,
            ruleset.id(),
            ruleset.version())
        .forEach(
            row ->
                runs.add(
                    new Run(
                        row.text(0), Comparison.read(row.text(1)), row.text(2), row.instant(3))));
    return runs;
  }

  /** The run with this id, or with none, the first if there is any. */
  public static Optional<Run> choose(List<Run> runs, @Nullable String id) {
    Optional<Run> chosen =
        runs.stream().filter(run -> id == null || run.id().equals(id)).findFirst();
    if (id != null && chosen.isEmpty()) {
      throw new NotHeld("run of self-play, for this version of the ruleset, called", id);
    }
    return chosen;
  }

  public String digest(Ruleset ruleset) {
    return Sha256.of(library.yaml(ruleset.id(), ruleset.version()));
  }

  /** Returns the run's id. */
  public String add(Comparison comparison, String author) {
    String json = comparison.json();
    return sql.one(
            """
            insert into comparison (ruleset_version_id, document, sha256, author, finished_at)
            select id, ?, ?, ?, now() from ruleset_version where ruleset_id = ? and version = ?
            returning id
            """,
            json,
            Sha256.of(json),
            author,
            comparison.ruleset(),
            comparison.version())
        .text(0);
  }

  public void remove(String id) {
    sql.rows("delete from comparison where cast(id as text) = ?", id);
  }
}
