package org.tabularium.computer;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A curator's finished run of self-play. */
@Entity
@Table(name = "comparison")
public class StoredRun extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  Long id;

  long rulesetVersionId;
  String document;
  String sha256;
  String author;
  Instant finishedAt;
}
