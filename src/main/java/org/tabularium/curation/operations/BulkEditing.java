package org.tabularium.curation.operations;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.quote.QuotingClauses;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.forms.Links;
import org.tabularium.ingest.Progress;
import org.tabularium.ingest.merge.CuratorMerge;
import org.tabularium.ingest.merge.FieldValues;
import org.tabularium.text.NotFound;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Changes many records alike, as one operation. */
@ApplicationScoped
@Transactional
public class BulkEditing {
  @Inject Catalogue catalogue;
  @Inject Entries entries;
  @Inject EvidenceStore store;
  @Inject Operations operations;
  @Inject RulesetLibrary rulesets;

  /** Returns the operation. {@code typed} has the fields of the form at {@code /curate/records}. */
  public int change(List<String> ids, FormValues typed, String author, Progress progress) {
    var attribution =
        new Attribution(
            author,
            "Changed with other records: "
                + Editing.attribution(author, typed.line("reason")).reason());
    int operation = operations.begin(attribution, null);
    Set<String> held = store.held(ids);
    ids.stream()
        .filter(id -> !held.contains(id))
        .findFirst()
        .ifPresent(
            id -> {
              throw new NotFound("record", id);
            });
    var edit = new BulkEdit(typed, new Links(entries));
    var merge = new CuratorMerge(catalogue);
    var quoting = new QuotingClauses(rulesets);
    List<String> remarks = new ArrayList<>();
    int changed =
        store.revise(
            ids,
            attribution,
            done -> progress.reached((double) done / ids.size(), done),
            batch ->
                stored -> {
                  Evidence edited = edit.appliedTo(stored.copy());
                  if (stored.published() && !edited.published()) {
                    remarks.addAll(quoting.warningsOf(stored, edited));
                  }
                  return FieldValues.differences(stored, edited).isEmpty()
                      ? stored
                      : merge.credited(stored, edited, author).orElse(stored);
                });
    if (changed == 0) {
      throw new Refusal(
          "That would change nothing in the " + Words.count(ids.size(), "record") + " chosen.");
    }
    if (changed < ids.size()) {
      remarks.add(
          0,
          "Of the "
              + Words.count(ids.size(), "record")
              + " chosen, "
              + Words.count(ids.size() - changed, "record")
              + " needed no change.");
    }
    operations.end(operation, remarks);
    return operation;
  }
}
