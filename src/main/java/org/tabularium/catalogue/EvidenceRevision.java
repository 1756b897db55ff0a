package org.tabularium.catalogue;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.List;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A record as one change left it. Its document is never altered. */
@Entity
public class EvidenceRevision extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  Long id;

  String evidenceId;
  public int revision;

  @JdbcTypeCode(SqlTypes.JSON)
  @Column(updatable = false)
  String document;

  /** What is shown instead, where the document holds a private value. */
  @JdbcTypeCode(SqlTypes.JSON)
  @Nullable String redacted;

  boolean published;

  String author;
  String reason;
  Instant madeAt;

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
}
