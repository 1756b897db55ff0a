package org.tabularium.catalogue.evidence;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Entity;
import java.util.List;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.revision.StoredRevision;

/** A record as one change left it. */
@Entity
public class EvidenceRevision extends StoredRevision {
  String evidenceId;

  /** What is shown in place of a document that holds a private value. */
  @JdbcTypeCode(SqlTypes.JSON)
  @Nullable String redacted;

  boolean published;

  /** The latest first. */
  public static List<EvidenceRevision> of(String id) {
    return list("evidenceId = ?1 order by revision desc", id);
  }

  public Evidence evidence() {
    return Evidence.fromJson(requireNonNullElse(redacted, document));
  }

  public void redact(Evidence shown) {
    redacted = shown.toJson();
    published = shown.published();
  }

  @Override
  protected boolean wasPublished() {
    return published;
  }
}
