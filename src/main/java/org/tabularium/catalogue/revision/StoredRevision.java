package org.tabularium.catalogue.revision;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import java.time.Instant;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** Something as one change left it. Its document is never altered. */
@MappedSuperclass
public abstract class StoredRevision extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  long id;

  public int revision;

  @JdbcTypeCode(SqlTypes.JSON)
  @Column(updatable = false)
  protected String document = "";

  String author = "";
  String reason = "";
  Instant madeAt = Instant.EPOCH;

  public Revision summary() {
    return new Revision(revision, author, reason, madeAt, wasPublished());
  }

  protected abstract boolean wasPublished();
}
