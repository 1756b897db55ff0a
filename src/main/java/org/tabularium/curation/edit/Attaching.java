package org.tabularium.curation.edit;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.curation.forms.FieldMerge;
import org.tabularium.curation.forms.FormField;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.forms.RecordLayout;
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
  @Inject Catalogue catalogue;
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

  /**
   * Joins the captions and rights that were typed with the latest, and takes away the scan that
   * {@code remove} names. Returns whether anything changed.
   */
  public boolean describe(String id, FormValues typed, String author) {
    // A form for one scan alone says "yes".
    String removed =
        typed.line("remove").equals("yes") ? typed.line("sha256") : typed.line("remove");
    var attribution =
        new Attribution(author, removed.isEmpty() ? "Described a scan" : "Removed a scan");
    lock.takeForEdit(attribution);
    int latest = catalogue.anyRecord(id).revision();
    FieldMerge merge = merge(id, typed);
    if (merge.clash().isPresent()) {
      throw Conflict.ofChanges();
    }
    editing.change(
        id,
        latest,
        attribution,
        (record, unused) -> {
          RecordLayout.scans().set(record, merge.rows());
          record.scans =
              record.scans.stream().filter(scan -> !scan.sha256().equals(removed)).toList();
          return record;
        });
    return history.of(Kind.RECORD, id).get(0).number() != latest;
  }

  /**
   * Rows of a scan's SHA-256, caption and rights. Scans that the form did not send count as
   * untouched.
   */
  public FieldMerge merge(String id, FormValues typed) {
    FormField<Evidence> field = RecordLayout.scans();
    List<List<String>> latest = field.rowsOf(catalogue.anyRecord(id).evidence());
    if (typed.lineOrNull("sha256") == null) {
      return new FieldMerge(field, latest, latest, FormValues.NOTHING, rows -> rows);
    }
    Map<String, List<String>> byScan = new LinkedHashMap<>();
    // A draft that is older than a scan shows that scan as it is now.
    Stream.concat(
            field.rowsOf(catalogue.anyRecord(id, typed.revision()).evidence()).stream(),
            latest.stream())
        .forEach(row -> byScan.putIfAbsent(row.get(0), row));
    List<List<String>> seen = List.copyOf(byScan.values());
    return new FieldMerge(
        field,
        seen,
        latest,
        typed,
        rows ->
            seen.stream()
                .map(
                    shown ->
                        rows.stream()
                            .filter(row -> row.get(0).equals(shown.get(0)))
                            .findFirst()
                            .orElse(shown))
                .toList());
  }
}
