package org.tabularium.catalogue.entry;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import java.util.List;
import org.tabularium.catalogue.revision.StoredRevision;

/** A game, source or place as one change left it. A trigger writes these. */
@Entity
public class EntryRevision extends StoredRevision {
  String kind;

  @Column(name = "key")
  String entryKey;

  /** The latest first. */
  public static List<EntryRevision> of(Kind kind, String key) {
    return list("kind = ?1 and entryKey = ?2 order by revision desc", kind.noun, key);
  }

  public <T extends Entry> T entry(Class<T> type) {
    return EntryColumns.read(document, type);
  }

  @Override
  protected boolean wasPublished() {
    return entry(Kind.fromString(kind + "s").type()).published();
  }
}
