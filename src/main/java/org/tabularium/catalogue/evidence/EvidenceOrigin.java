package org.tabularium.catalogue.evidence;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A record's text as it was received, and the file that it came in. The text is never altered. */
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

  /** True where it may hold a private value, and null until that has been looked for. */
  public @Nullable Boolean withheld;

  public boolean readersMaySee() {
    return Boolean.FALSE.equals(withheld);
  }
}
