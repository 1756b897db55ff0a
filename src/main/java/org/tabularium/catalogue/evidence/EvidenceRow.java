package org.tabularium.catalogue.evidence;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** The present state of a record. */
@Entity
@Table(name = "evidence")
public class EvidenceRow extends PanacheEntityBase {
  @Id public String id;
  public int revision;
  boolean published;

  @JdbcTypeCode(SqlTypes.JSON)
  public String document;
}
