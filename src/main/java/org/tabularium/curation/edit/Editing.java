package org.tabularium.curation.edit;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.curation.forms.Form;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.forms.Links;
import org.tabularium.curation.forms.RecordLayout;
import org.tabularium.ingest.merge.CuratorMerge;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Busy;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Opens, saves, compares and restores anything that has a history. */
@ApplicationScoped
@Transactional
public class Editing {
  private static final int LONGEST_REASON = 1_000;

  /** What a change left, and what it did elsewhere. */
  public record Saved(String key, List<String> warnings) {}

  @Inject Catalogue catalogue;
  @Inject Entries entries;
  @Inject History history;
  @Inject EvidenceStore store;
  @Inject RulesetLibrary rulesets;

  @Inject WriteLock lock;

  public static Attribution attribution(String author, String reason) {
    if (reason.isBlank() || reason.length() > LONGEST_REASON || !Limits.isStorable(reason)) {
      throw new FieldError(
          "reason",
          "Say why, in at most "
              + Words.count(LONGEST_REASON, "character")
              + ". The history keeps it.");
    }
    return new Attribution(author, reason);
  }

  /** {@code key} is null for something new. */
  public Form open(Kind kind, @Nullable String key) {
    return new FormEdit<>(editor(kind), kind, key, latest(kind, key)).form();
  }

  /** Returns the key, or throws {@link Unsaved}. */
  public String save(Kind kind, @Nullable String key, FormValues typed, String author) {
    Refusal obstacle = null;
    try {
      lock.takeForEdit(new Attribution(author, ""));
    } catch (Busy busy) {
      obstacle = busy;
    }
    var edit = new FormEdit<>(editor(kind), kind, key, latest(kind, key));
    Form form = edit.take(typed);
    try {
      if (obstacle != null) {
        throw obstacle;
      }
      if (key != null) {
        Conflict.unlessLatest(typed.revision(), history.of(kind, key));
      }
      Attribution attribution =
          attribution(author, key == null && form.reason.isEmpty() ? "Created" : form.reason);
      if (form.errors.isEmpty() && (form.warnings.isEmpty() || !typed.line("agreed").isEmpty())) {
        lock.attribute(attribution);
        return edit.save(attribution);
      }
    } catch (FieldError wrong) {
      form.errors.put(wrong.field, wrong.reason());
    } catch (Refusal refusal) {
      form.trouble = refusal.reason();
      throw new Unsaved(form, refusal);
    }
    throw new Unsaved(form, null);
  }

  /**
   * Makes a new revision that is like an earlier one. {@code seen} is the latest that the curator
   * knew of.
   */
  public Saved restore(Kind kind, String key, int revision, int seen, Attribution attribution) {
    lock.takeForEdit(attribution);
    Conflict.unlessLatest(seen, history.of(kind, key));
    return editor(kind).restore(key, revision, seen, attribution);
  }

  /** Changes a record, or with a null id, makes one. */
  public Saved change(
      @Nullable String id,
      int seen,
      Attribution attribution,
      BiFunction<Evidence, CuratorMerge, Evidence> change) {
    lock.takeForEdit(attribution);
    RecordEditor records = records();
    if (id != null) {
      Conflict.unlessLatest(seen, history.of(Kind.RECORD, id));
    }
    Evidence before = id == null ? records.blank() : records.at(id, seen);
    return records.saveAndWarn(
        before, seen, change.apply(before.copy(), records.merge), attribution);
  }

  /** A scan may have been removed for what it shows, so only curators compare scans. */
  public List<FieldDiff> compare(Kind kind, String key, int earlier, int later, boolean withScans) {
    return editor(kind).compare(key, earlier, later).stream()
        .filter(difference -> withScans || !difference.label().equals(RecordLayout.SCANS))
        .toList();
  }

  public String nameOf(Kind kind, String key, int revision) {
    return editor(kind).nameOf(key, revision);
  }

  public List<Links.Offer> offers(Kind kind, String typed) {
    return new Links(entries).offers(kind, typed);
  }

  private int latest(Kind kind, @Nullable String key) {
    return key == null ? 0 : history.of(kind, key).get(0).number();
  }

  private Editor<?> editor(Kind kind) {
    return switch (kind) {
      case RECORD -> records();
      case GAME -> new GameEditor(entries, catalogue);
      case SOURCE -> new SourceEditor(entries);
      case PLACE -> new PlaceEditor(entries, catalogue);
    };
  }

  private RecordEditor records() {
    return new RecordEditor(catalogue, store, rulesets, new Links(entries));
  }
}
