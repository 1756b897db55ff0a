package org.tabularium.catalogue;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** A record as one change left it. Never altered. */
@Entity
public class EvidenceRevision extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  Long id;

  String evidenceId;
  int revision;

  @JdbcTypeCode(SqlTypes.JSON)
  String document;

  String author;
  String reason;
  Instant madeAt;
}
