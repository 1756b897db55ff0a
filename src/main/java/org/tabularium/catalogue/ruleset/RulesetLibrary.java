package org.tabularium.catalogue.ruleset;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.ChangeLog;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetReader;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parameters;
import org.tabularium.text.Sha256;

/** The published rulesets, each in all its versions. */
@ApplicationScoped
@Transactional
public class RulesetLibrary {
  private static final String LATEST =
      """
      from RulesetVersion r
      where r.version = (select max(o.version) from RulesetVersion o where o.rulesetId = r.rulesetId)
      """;
  private static final String BY_ID = " order by r.rulesetId";

  /** The latest version of a ruleset. */
  public record Listing(String id, String name, String game, int version) {}

  record Latest(long row, String id, String name, String game, int version) {
    Listing listing() {
      return new Listing(id, name, game, version);
    }
  }

  private final Map<String, Ruleset> parsed = new ConcurrentHashMap<>();
  private final Map<Long, Set<String>> quotedByRow = new ConcurrentHashMap<>();

  @Inject WriteLock lock;
  @Inject ChangeLog changes;

  public List<Listing> list() {
    return latestRows().stream().map(Latest::listing).toList();
  }

  /** For any record, the rulesets of its games, and then the others that quote it. */
  public Function<Evidence, List<Listing>> offers() {
    List<Latest> rows = latestRows();
    if (!rows.stream().map(Latest::row).allMatch(quotedByRow::containsKey)) {
      RulesetVersion.<RulesetVersion>list("id in ?1", rows.stream().map(Latest::row).toList())
          .forEach(row -> quotedByRow.put(row.id, Set.copyOf(parse(row).quotedRecords())));
    }
    return record ->
        Stream.concat(
                rows.stream().filter(row -> record.games.contains(row.game)),
                rows.stream()
                    .filter(row -> quotedByRow.getOrDefault(row.row, Set.of()).contains(record.id)))
            .distinct()
            .map(Latest::listing)
            .toList();
  }

  /** A version of a ruleset; the latest where {@code version} is null. */
  public Ruleset get(String id, @Nullable Integer version) {
    return RulesetTrial.isTrial(id) ? RulesetTrial.read(id) : parse(stored(id, version));
  }

  /** The latest versions of these, in their order. */
  public List<Ruleset> get(List<Listing> listed) {
    List<String> ids = listed.stream().map(Listing::id).toList();
    return ids.isEmpty()
        ? List.of()
        : RulesetVersion.<RulesetVersion>list(LATEST + " and r.rulesetId in ?1", ids).stream()
            .map(this::parse)
            .sorted(Comparator.comparing(ruleset -> ids.indexOf(ruleset.id())))
            .toList();
  }

  /** The version that a link names. */
  public Ruleset linked(String id, Parameters link) {
    return get(id, Replay.version(link));
  }

  public Replay replay(String id, Parameters link) {
    return Replay.of(linked(id, link), link);
  }

  /** Every version of a ruleset, the latest first. */
  public List<Revision> versions(String id) {
    return RulesetVersion.<RulesetVersion>list("rulesetId = ?1 order by version desc", id).stream()
        .map(row -> new Revision(row.version, row.author, row.reason, row.publishedAt, true))
        .toList();
  }

  /** The latest version of every ruleset. */
  public List<Ruleset> latest() {
    return RulesetVersion.<RulesetVersion>list(LATEST + BY_ID).stream().map(this::parse).toList();
  }

  /** The file of a version, as it was published. */
  public String yaml(String id, @Nullable Integer version) {
    return RulesetTrial.isTrial(id) ? RulesetTrial.held(id).yaml : stored(id, version).yaml;
  }

  /** What other tables know a version by; 0 for a trial, to which none refers. */
  public long rowId(String id, int version) {
    return RulesetTrial.isTrial(id) ? 0 : stored(id, version).id;
  }

  /** Whether this very file is one of the versions. */
  public boolean holds(String yaml) {
    return RulesetVersion.count("sha256", Sha256.of(yaml)) > 0;
  }

  /**
   * Publishes a file, unless it is the latest version already, and returns its version: the one
   * that it states, or the next where that is taken or behind.
   */
  public int publish(Ruleset ruleset, String yaml, Attribution attribution) {
    lock.takeForEdit(attribution);
    String sha256 = Sha256.of(yaml);
    Optional<RulesetVersion> latest = find(ruleset.id(), null);
    if (latest.isPresent() && latest.get().sha256.equals(sha256)) {
      return latest.get().version;
    }
    Game game =
        Game.<Game>findByIdOptional(ruleset.heading().game())
            .orElseGet(() -> Game.named(ruleset.heading().game(), ruleset.name()));
    game.draft = false;
    game.persistAndFlush();

    var row = new RulesetVersion();
    row.rulesetId = ruleset.id();
    row.version = Math.max(ruleset.version(), latest.map(earlier -> earlier.version + 1).orElse(1));
    row.name = ruleset.name();
    row.gameSlug = game.slug;
    row.presentGame = game.presentKey();
    row.author = attribution.author();
    row.reason = attribution.reason();
    row.yaml = yaml;
    row.sha256 = sha256;
    row.publishedAt = Instant.now();
    row.persistAndFlush();
    changes.markRecords(ruleset.quotedRecords());
    latest.ifPresent(earlier -> changes.markRecords(parse(earlier).quotedRecords()));
    return row.version;
  }

  private static List<Latest> latestRows() {
    return RulesetVersion.find(
            "select r.id, r.rulesetId, r.name, r.presentGame, r.version " + LATEST + BY_ID)
        .project(Latest.class)
        .list();
  }

  private Ruleset parse(RulesetVersion stored) {
    return parsed.computeIfAbsent(
        stored.id + " " + stored.presentGame,
        key ->
            RulesetReader.read(stored.rulesetId + ".yaml", stored.yaml)
                .heldAs(stored.rulesetId, stored.version, stored.presentGame));
  }

  private static RulesetVersion stored(String id, @Nullable Integer version) {
    return NotFound.require(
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
