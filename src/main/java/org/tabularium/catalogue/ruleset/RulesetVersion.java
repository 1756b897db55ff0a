package org.tabularium.catalogue.ruleset;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;

/** A ruleset file as it was published. Never altered, so that links keep their rules. */
@Entity
public class RulesetVersion extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  Long id;

  String rulesetId;
  int version;
  String name;
  String gameSlug;

  /** That game, or the one that it has been merged into. */
  @org.hibernate.annotations.Formula(
      "(select coalesce(g.merged_into, g.slug) from game g where g.slug = game_slug)")
  String presentGame;

  String yaml;
  String sha256;
  String author;
  String reason;
  Instant publishedAt;
}
