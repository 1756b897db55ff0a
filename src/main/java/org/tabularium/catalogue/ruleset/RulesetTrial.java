package org.tabularium.catalogue.ruleset;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.text.NotFound;

/** An unpublished ruleset, playable by whoever has its random id. */
@Entity
public class RulesetTrial extends PanacheEntityBase {
  /** No published ruleset's id can begin so. */
  private static final String PREFIX = "_";

  private static final Duration KEPT = Duration.ofDays(30);

  @Id String id;
  String yaml;
  String author;
  Instant savedAt;

  /** Returns its id. {@code yaml} has been checked. */
  public static String keep(String yaml, String author) {
    delete("savedAt < ?1", Instant.now().minus(KEPT));
    var trial =
        RulesetTrial.<RulesetTrial>find("yaml = ?1 and author = ?2", yaml, author)
            .firstResultOptional()
            .orElseGet(RulesetTrial::new);
    trial.id = requireNonNullElse(trial.id, PREFIX + UUID.randomUUID());
    trial.yaml = yaml;
    trial.author = author;
    trial.savedAt = Instant.now();
    trial.persist();
    return trial.id;
  }

  public static boolean isTrial(String id) {
    return id.startsWith(PREFIX);
  }

  static RulesetTrial held(String id) {
    return NotFound.require("ruleset", id, () -> RulesetTrial.<RulesetTrial>findByIdOptional(id));
  }

  static Ruleset read(String id) {
    Ruleset ruleset = RulesetReader.read("trial.yaml", held(id).yaml);
    return ruleset.heldAs(id, ruleset.version(), ruleset.heading().game());
  }
}
