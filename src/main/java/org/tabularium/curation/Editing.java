package org.tabularium.curation;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Act;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Entries;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.EvidenceStore;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.Kind;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.WriteLock;
import org.tabularium.curation.forms.Difference;
import org.tabularium.curation.forms.Form;
import org.tabularium.curation.forms.Links;
import org.tabularium.curation.forms.RecordLayout;
import org.tabularium.curation.forms.Typed;
import org.tabularium.ingest.Revising;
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

  private final Catalogue catalogue;
  private final Entries entries;
  private final History history;
  private final EvidenceStore store;
  private final RulesetLibrary rulesets;

  private final WriteLock lock;

  Editing(
      Catalogue catalogue,
      Entries entries,
      History history,
      EvidenceStore store,
      RulesetLibrary rulesets,
      WriteLock lock) {
    this.catalogue = catalogue;
    this.entries = entries;
    this.history = history;
    this.store = store;
    this.rulesets = rulesets;

    this.lock = lock;
  }

  public static Act act(String author, String reason) {
    if (reason.isBlank() || reason.length() > LONGEST_REASON || !Limits.isStorable(reason)) {
      throw new Objection(
          "reason",
          "Say why, in at most "
              + Words.count(LONGEST_REASON, "character")
              + ". The history keeps it.");
    }
    return new Act(author, reason);
  }

  /** {@code key} is null for something new. */
  public Form open(Kind kind, @Nullable String key) {
    return new Sheet<>(subject(kind), kind, key, latest(kind, key)).form();
  }

  /** Returns the key, or throws {@link Unsaved}. */
  public String save(Kind kind, @Nullable String key, Typed typed, String author) {
    Refusal obstacle = null;
    try {
      lock.takeForEdit(new Act(author, ""));
    } catch (Busy busy) {
      obstacle = busy;
    }
    var sheet = new Sheet<>(subject(kind), kind, key, latest(kind, key));
    Form form = sheet.take(typed);
    try {
      if (obstacle != null) {
        throw obstacle;
      }
      if (key != null) {
        Conflict.unlessLatest(typed.revision(), history.of(kind, key));
      }
      Act act = act(author, key == null && form.reason.isEmpty() ? "Created" : form.reason);
      if (form.errors.isEmpty() && (form.warnings.isEmpty() || !typed.line("agreed").isEmpty())) {
        lock.attribute(act);
        return sheet.save(act);
      }
    } catch (Objection objection) {
      form.errors.put(objection.field, objection.reason());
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
  public Saved restore(Kind kind, String key, int revision, int seen, Act act) {
    lock.takeForEdit(act);
    Conflict.unlessLatest(seen, history.of(kind, key));
    return restore(subject(kind), key, revision, seen, act);
  }

  /** Changes a record, or with a null id, makes one. */
  public Saved change(
      @Nullable String id, int seen, Act act, BiFunction<Evidence, Revising, Evidence> change) {
    lock.takeForEdit(act);
    RecordSubject records = records();
    if (id != null) {
      Conflict.unlessLatest(seen, history.of(Kind.RECORD, id));
    }
    Evidence before = id == null ? records.blank() : records.at(id, seen);
    return save(records, before, seen, change.apply(before.copy(), records.revising), act);
  }

  /** A scan may have been removed for what it shows, so only curators compare scans. */
  public List<Difference> compare(
      Kind kind, String key, int earlier, int later, boolean withScans) {
    return compare(subject(kind), key, earlier, later).stream()
        .filter(difference -> withScans || !difference.label().equals(RecordLayout.SCANS))
        .toList();
  }

  public String nameOf(Kind kind, String key, int revision) {
    return subject(kind).nameOf(key, revision);
  }

  public List<Links.Offer> offers(Kind kind, String typed) {
    return new Links(entries).offers(kind, typed);
  }

  private static <T> List<Difference> compare(
      Subject<T> subject, String key, int earlier, int later) {
    return Difference.between(subject.layout(), subject.at(key, earlier), subject.at(key, later));
  }

  private static <T> Saved restore(
      Subject<T> subject, String key, int revision, int latest, Act act) {
    T current = subject.at(key, latest);
    T restored = subject.restored(subject.at(key, revision), current);
    return save(subject, current, latest, restored, act);
  }

  private static <T> Saved save(Subject<T> subject, T before, int revision, T after, Act act) {
    List<String> warnings = subject.warnings(before, after);
    return new Saved(subject.save(before, revision, after, act), warnings);
  }

  private int latest(Kind kind, @Nullable String key) {
    return key == null ? 0 : history.of(kind, key).get(0).number();
  }

  private Subject<?> subject(Kind kind) {
    return switch (kind) {
      case RECORD -> records();
      case GAME -> new GameEditor(entries, catalogue);
      case SOURCE -> new SourceEditor(entries);
      case PLACE -> new PlaceEditor(entries, catalogue);
    };
  }

  private RecordSubject records() {
    return new RecordSubject(catalogue, store, rulesets, new Links(entries));
  }
}
