package org.tabularium.curation;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.curation.forms.FieldMerge;
import org.tabularium.curation.forms.FormValues;

/** Joins a curator's text with the versions that others have published since they began. */
@ApplicationScoped
@Transactional
public class RulesetJoining {
  /**
   * A text that follows the {@code latest} version.
   *
   * @param meanwhile what others changed; null where nobody did
   */
  public record Joined(
      String yaml, int latest, @Nullable FieldDiff meanwhile, FieldMerge.@Nullable Clash clash) {
    public List<FieldDiff> changes() {
      return Stream.ofNullable(meanwhile).toList();
    }

    public boolean needsALook() {
      return meanwhile != null || clash != null;
    }
  }

  private static final String LABEL = "The ruleset";

  @Inject RulesetLibrary library;

  /** Empty for a text that began from no published version, or has been given another id. */
  public Optional<Joined> join(String id, int seen, FormValues typed) {
    List<Revision> versions = id.matches("[a-z0-9-]+") ? library.versions(id) : List.of();
    if (versions.stream().noneMatch(version -> version.number() == seen)
        || (versions.get(0).number() == seen && typed.all("theirs.yaml").isEmpty())
        || typed
            .raw("yaml")
            .lines()
            .noneMatch(line -> line.matches("id: *[\"']?" + id + "[\"']?(?: .*)?"))) {
      return Optional.empty();
    }
    int latest = versions.get(0).number();
    String before = library.yaml(id, seen);
    String now = library.yaml(id, latest);
    FieldMerge merge = FieldMerge.ofText("yaml", LABEL, before, now, typed);
    return Optional.of(
        new Joined(
            merge.rows().stream().map(row -> row.get(0) + "\n").findFirst().orElse(""),
            latest,
            latest == seen ? null : FieldDiff.of(LABEL, before, now),
            merge.clash().orElse(null)));
  }
}
