package org.tabularium.curation.edit;

import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Mergeable;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.curation.forms.EntryLayouts;
import org.tabularium.curation.forms.Links;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** What saving a game, a source and a place have in common. */
abstract class EntryEditor<T extends Entry> implements Editor<T> {
  final Entries entries;
  final EntryLayouts layouts;
  private final Class<T> type;

  EntryEditor(Class<T> type, Entries entries) {
    this.type = type;
    this.entries = entries;
    this.layouts = new EntryLayouts(new Links(entries));
  }

  /** Checks what was typed, and works out what follows from it, such as a new entry's key. */
  abstract void complete(T before, T after, boolean isNew, Attribution attribution);

  @Override
  public T at(String key, int revision) {
    return entries.at(type, key, revision);
  }

  @Override
  public String nameOf(String key, int revision) {
    return at(key, revision).usualName();
  }

  @Override
  public T restored(T past, T current) {
    if (past.merged()) {
      throw new Refusal("That revision is a merge. Merge the two again instead.");
    }
    if (past instanceof Mergeable restored) {
      restored.draft = !current.published();
    }
    return past;
  }

  @Override
  public String save(T before, int revision, T after, Attribution attribution) {
    if (after.merged()) {
      throw new Refusal(
          "This has been merged into "
              + Kind.of(type).address(after.presentKey())
              + ". Edit that instead.");
    }
    complete(before, after, revision == 0, attribution);
    if (after instanceof Mergeable entry && entry.draft && entries.isInPublicUse(entry)) {
      throw new FieldError(
          "draft", "A published record or ruleset links to it, so it cannot be a draft.");
    }
    entries.save(after);
    return after.key();
  }

  /** Refuses a new entry's slug where another has it. */
  String free(String slug) {
    Kind kind = Kind.of(type);
    if (entries.holds(kind, slug)) {
      throw new FieldError(
          "name",
          "The archive has this %s already, at %s. If yours is another, add a word that tells them apart."
              .formatted(kind.noun, kind.address(slug)));
    }
    return slug;
  }

  static void require(String field, String text, int longest) {
    if (text.isEmpty() || text.length() > longest) {
      throw new FieldError(
          field, "Give a " + field + " of 1 to " + Words.count(longest, "character") + ".");
    }
  }
}
