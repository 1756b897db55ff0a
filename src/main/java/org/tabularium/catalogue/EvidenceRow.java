package org.tabularium.catalogue;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Table;
import java.util.Set;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

/** The present state of a record. */
@Entity
@Table(name = "evidence")
public class EvidenceRow extends PanacheEntityBase {
  @Id String id;
  int revision;

  @JdbcTypeCode(SqlTypes.JSON)
  String document;

  @ElementCollection
  @CollectionTable(name = "evidence_game", joinColumns = @JoinColumn(name = "evidence_id"))
  @Column(name = "game_slug")
  Set<String> games;

  @ElementCollection
  @CollectionTable(name = "evidence_place", joinColumns = @JoinColumn(name = "evidence_id"))
  @Column(name = "place_slug")
  Set<String> places;

  @ElementCollection
  @CollectionTable(name = "evidence_source", joinColumns = @JoinColumn(name = "evidence_id"))
  @Column(name = "source_id")
  Set<String> sources;
}
