package org.tabularium.catalogue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.text.Sha256;

/** The published rulesets, each in all its versions. */
@ApplicationScoped
@Transactional
public class RulesetLibrary {
  private static final String LATEST =
      """
      from RulesetVersion r
      where r.version = (select max(o.version) from RulesetVersion o where o.rulesetId = r.rulesetId)
      order by r.rulesetId
      """;

  /** The latest version of a ruleset. */
  public record Listing(String id, String name, String game, int version) {}

  private final EntityManager entities;
  private final Map<Long, Ruleset> parsed = new ConcurrentHashMap<>();

  RulesetLibrary(EntityManager entities) {
    this.entities = entities;
  }

  public List<Listing> list() {
    return entities
        .createQuery("select r.rulesetId, r.name, r.gameSlug, r.version " + LATEST, Listing.class)
        .getResultList();
  }

  /** A version of a ruleset; the latest where {@code version} is null. */
  public Ruleset get(String id, @Nullable Integer version) {
    return parse(stored(id, version));
  }

  /** The latest version of every ruleset. */
  public List<Ruleset> latest() {
    return entities.createQuery("select r " + LATEST, RulesetVersion.class).getResultList().stream()
        .map(this::parse)
        .toList();
  }

  /** The file of a version, as it was published. */
  public String yaml(String id, @Nullable Integer version) {
    return stored(id, version).yaml;
  }

  /**
   * Publishes a file that this archive has not held before. It gets the version that it states, or
   * the next one where that is taken.
   */
  public void publish(String file, String yaml) {
    String sha256 = Sha256.of(yaml);
    if (RulesetVersion.count("sha256", sha256) > 0) {
      return;
    }
    Ruleset ruleset = RulesetReader.read(file, yaml);
    if (Game.findByIdOptional(ruleset.heading().game()).isEmpty()) {
      Game.named(ruleset.heading().game(), ruleset.name()).persistAndFlush();
    }
    boolean taken = find(ruleset.id(), ruleset.version()).isPresent();
    var row = new RulesetVersion();
    row.rulesetId = ruleset.id();
    row.version = taken ? stored(ruleset.id(), null).version + 1 : ruleset.version();
    row.name = ruleset.name();
    row.gameSlug = ruleset.heading().game();
    row.yaml = yaml;
    row.sha256 = sha256;
    row.publishedAt = Instant.now();
    row.persist();
  }

  private Ruleset parse(RulesetVersion stored) {
    return parsed.computeIfAbsent(
        stored.id,
        key ->
            RulesetReader.read(stored.rulesetId + ".yaml", stored.yaml).asVersion(stored.version));
  }

  private static RulesetVersion stored(String id, @Nullable Integer version) {
    return NotHeld.require(
        version == null ? "ruleset" : "version " + version + " of the ruleset",
        id,
        () -> find(id, version));
  }

  private static Optional<RulesetVersion> find(String id, @Nullable Integer version) {
    return version == null
        ? RulesetVersion.<RulesetVersion>find("rulesetId = ?1 order by version desc", id)
            .firstResultOptional()
        : RulesetVersion.<RulesetVersion>find("rulesetId = ?1 and version = ?2", id, version)
            .firstResultOptional();
  }
}
