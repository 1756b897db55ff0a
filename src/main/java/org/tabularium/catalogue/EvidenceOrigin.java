package org.tabularium.catalogue;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;

/** A record's text as it was received, and the file that it came in. Never altered. */
@Entity
public class EvidenceOrigin extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  Long id;

  public String evidenceId;
  public String fileName;

  @Column(name = "file_sha256")
  public String fileSha256;

  public String format;
  public int line;
  public String text;
  public Instant receivedAt;
}
