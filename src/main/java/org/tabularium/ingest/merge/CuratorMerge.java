package org.tabularium.ingest.merge;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.Dates;

/**
 * Makes a curator's change into a record that can be stored, by the rules that imports go by. For
 * one transaction.
 */
public final class CuratorMerge {
  private final RecordMerger merger;

  public CuratorMerge(Catalogue catalogue) {
    this.merger = new RecordMerger(catalogue, false);
  }

  /**
   * Lays over {@code stored} what differs between two accounts of it, so that the rest stays
   * exactly as it is.
   */
  public Evidence changedAs(Evidence stored, UnlinkedRecord was, UnlinkedRecord is) {
    RecordLimits.require(is);
    merger.prepare(List.of(), List.of(), List.of(was, is));
    Stream.of(was, is).forEach(merger::link);
    Map<String, JsonNode> values = FieldValues.of(stored);
    Map<String, JsonNode> offered = FieldValues.of(is.evidence);
    FieldValues.differences(was.evidence, is.evidence)
        .forEach(name -> values.compute(name, (same, held) -> offered.get(name)));
    return FieldValues.replacing(stored, values);
  }

  /** Works out again a record's places and all else that follows from its values. */
  public Evidence derived(Evidence record) {
    merger.derive(record);
    return record;
  }

  /**
   * Credits the editor with each value that differs, and works out what follows. Empty where none
   * does.
   */
  public Optional<Evidence> credited(Evidence stored, Evidence edited, String editor) {
    Set<String> changed = FieldValues.differences(stored, edited);

    Evidence record = edited.copy();
    record.firstCredit = requireNonNullElse(stored.firstCredit, Evidence.Credit.editor(editor));
    record.credits = new TreeMap<>(stored.credits);
    record.dataNotes = new TreeMap<>(stored.dataNotes);
    changed.forEach(name -> record.credits.put(name, Evidence.Credit.editor(editor)));
    record.dataNotes.keySet().removeAll(changed);
    if (changed.contains("date") && record.date != null && record.date.precision() == null) {
      Optional.ofNullable(Dates.read(record.date.text(), DateOrder.UNKNOWN).note())
          .ifPresent(note -> record.note("date", note));
    }
    merger.derive(record);
    if (record.notKnown.equals(stored.notKnown) && changed.remove("notKnown")) {
      record.credits.compute("notKnown", (name, added) -> stored.credits.get(name));
    }
    if (changed.isEmpty() && record.places.equals(stored.places)) {
      return Optional.empty();
    }
    var whole = new UnlinkedRecord();
    whole.evidence = record;
    RecordLimits.require(whole);
    merger.storeNewLinks(record);
    return Optional.of(record);
  }
}
