package org.tabularium.curation.edit;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.revision.WriteLock;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.curation.forms.Form;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.forms.Links;
import org.tabularium.ingest.merge.CuratorMerge;
import org.tabularium.ingest.places.Placer;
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

  /** What to tell a curator of a save. {@code operation} is 0 unless other things changed too. */
  public record Outcome(String key, boolean changed, String news, int operation) {}

  @Inject Catalogue catalogue;
  @Inject Entries entries;
  @Inject History history;
  @Inject EvidenceStore store;
  @Inject RulesetLibrary rulesets;

  @Inject WriteLock lock;
  @Inject Operations operations;
  @Inject Replacing replacing;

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
    return edit(kind, key, latest(kind, key)).form();
  }

  /** The form for something new, with some values in it. */
  public Form begin(Kind kind, FormValues given) {
    return edit(kind, null, 0).take(given);
  }

  /** Joins what was typed with whatever others have saved meanwhile, or throws {@link Unsaved}. */
  public Outcome save(Kind kind, @Nullable String key, FormValues typed, String author) {
    Refusal obstacle = null;
    try {
      lock.takeForEdit(new Attribution(author, ""));
    } catch (Busy busy) {
      obstacle = busy;
    }
    int latest = latest(kind, key);
    FormEdit<?> edit = edit(kind, key, latest);
    Form form = edit.take(typed);
    try {
      if (obstacle != null) {
        throw obstacle;
      }
      if (!form.clashes.isEmpty()) {
        throw Conflict.ofChanges();
      }
      Attribution attribution =
          attribution(author, key == null && form.reason.isEmpty() ? "Created" : form.reason);
      if (form.errors.isEmpty() && (form.warnings.isEmpty() || !typed.line("agreed").isEmpty())) {
        lock.attribute(attribution);
        String joined =
            key == null || form.meanwhile.isEmpty()
                ? ""
                : ", together with what "
                    + othersSince(kind, key, typed.revision())
                    + " saved meanwhile";
        return outcome(
            kind, latest, "Saved" + joined + ".", attribution, () -> edit.save(attribution));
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
   * knew of. Throws {@link Unagreed} where it needs their agreement.
   */
  public Outcome restore(
      Kind kind, String key, int revision, int seen, boolean agreed, Attribution attribution) {
    lock.takeForEdit(attribution);
    Conflict.unlessLatest(seen, history.of(kind, key));
    return outcome(
        kind,
        seen,
        "Restored revision " + revision + ".",
        attribution,
        () -> editor(kind, new Links(entries)).restore(key, revision, seen, agreed, attribution));
  }

  /** Changes a record, or with a null id, makes one. */
  public Saved change(
      @Nullable String id,
      int seen,
      Attribution attribution,
      BiFunction<Evidence, CuratorMerge, Evidence> change) {
    lock.takeForEdit(attribution);
    var records = new RecordEditor(catalogue, store, rulesets, new Links(entries));
    if (id != null) {
      Conflict.unlessLatest(seen, history.of(Kind.RECORD, id));
    }
    Evidence before = id == null ? records.blank() : records.at(id, seen);
    Evidence after = change.apply(before.copy(), records.merge);
    List<String> warnings = records.warnings(before, after);
    return new Saved(records.save(before, seen, after, attribution), warnings);
  }

  public List<FieldDiff> compare(
      Kind kind, String key, int earlier, int later, boolean forCurator) {
    return editor(kind, new Links(entries)).compare(key, earlier, later, forCurator);
  }

  public String nameOf(Kind kind, String key, int revision) {
    return editor(kind, new Links(entries)).nameOf(key, revision);
  }

  public List<Links.Offer> offers(Kind kind, String typed) {
    return new Links(entries).offers(kind, typed);
  }

  private int latest(Kind kind, @Nullable String key) {
    return key == null ? 0 : history.of(kind, key).get(0).number();
  }

  /** Saves, and where a place's names have changed, places the records that they concern. */
  private Outcome outcome(
      Kind kind, int latest, String news, Attribution attribution, Supplier<String> save) {
    Placer before = kind == Kind.PLACE ? replacing.placer() : null;
    String key = save.get();
    if (latest(kind, key) == latest) {
      return new Outcome(key, false, "Nothing was different, so no revision was made.", 0);
    }
    List<String> affected = before == null ? List.of() : replacing.affected(before);
    if (affected.isEmpty()) {
      return new Outcome(key, true, news, 0);
    }
    var following =
        new Attribution(
            attribution.author(), "Placed by the names of " + key + ": " + attribution.reason());
    int operation = operations.begin(following, null);
    operations.include(operation, kind, key);
    int placed = replacing.place(affected, following);
    operations.end(operation, List.of());
    return new Outcome(
        key,
        true,
        news
            + " That changed the place of "
            + Words.count(placed, "record")
            + ", and can be undone.",
        operation);
  }

  private String othersSince(Kind kind, String key, int seen) {
    return Words.series(
        history.of(kind, key).stream()
            .filter(revision -> revision.number() > seen)
            .map(Revision::author)
            .distinct()
            .toList(),
        "and");
  }

  private FormEdit<?> edit(Kind kind, @Nullable String key, int latest) {
    var links = new Links(entries);
    String opened = entries.mark();
    FormEdit<?> edit = new FormEdit<>(editor(kind, links), links, kind, key, latest);
    edit.form().opened = opened;
    return edit;
  }

  private Editor<?> editor(Kind kind, Links links) {
    return switch (kind) {
      case RECORD -> new RecordEditor(catalogue, store, rulesets, links);
      case GAME -> new GameEditor(entries, catalogue);
      case SOURCE -> new SourceEditor(entries);
      case PLACE -> new PlaceEditor(entries, catalogue);
    };
  }
}
