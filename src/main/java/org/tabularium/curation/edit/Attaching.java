package org.tabularium.curation.edit;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.stream.Stream;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.scans.Scans;
import org.tabularium.text.Refusal;

/**
 * Adds, describes and removes a record's scans. Each is a revision, and no stored file is ever
 * deleted.
 */
@ApplicationScoped
@Transactional
public class Attaching {
  @Inject Editing editing;
  @Inject Scans scans;
  @Inject History history;
  @Inject WriteLock lock;

  /** Adding undoes nobody's change, so it never conflicts. */
  public void attach(String id, Scans.Checked file, String author) {
    var attribution = new Attribution(author, "Attached a scan");
    lock.takeForEdit(attribution);
    scans.store(file);
    editing.change(
        id,
        history.of(Kind.RECORD, id).get(0).number(),
        attribution,
        (record, merge) -> {
          if (record.scans.stream().anyMatch(scan -> scan.sha256().equals(file.scan.sha256()))) {
            throw new Refusal("This very file is attached to the record already.");
          }
          record.scans = Stream.concat(record.scans.stream(), Stream.of(file.scan)).toList();
          return record;
        });
  }

  /** From {@code caption}, {@code rights}, and {@code remove} where it is to go. */
  public void describe(String id, String sha256, FormValues typed, String author) {
    boolean remove = !typed.line("remove").isEmpty();
    editing.change(
        id,
        typed.revision(),
        new Attribution(author, remove ? "Removed a scan" : "Described a scan"),
        (record, merge) -> {
          record.scans =
              record.scans.stream()
                  .filter(scan -> !remove || !scan.sha256().equals(sha256))
                  .map(
                      scan ->
                          scan.sha256().equals(sha256)
                              ? new Evidence.Scan(
                                  sha256,
                                  scan.fileName(),
                                  scan.mediaType(),
                                  scan.size(),
                                  scan.width(),
                                  scan.height(),
                                  typed.lineOrNull("caption"),
                                  typed.lineOrNull("rights"))
                              : scan)
                  .toList();
          return record;
        });
  }
}
