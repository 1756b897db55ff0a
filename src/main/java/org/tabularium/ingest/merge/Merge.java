package org.tabularium.ingest.merge;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.text.Words;

/**
 * Lays a file's version of a record over the stored one, field by field. A file may correct what it
 * gave before and fill any gap. It replaces another file's value only when told to overwrite, an
 * editor's never, and it blanks nothing.
 */
final class Merge {
  private final Evidence stored;
  private final Map<String, JsonNode> values;
  private final Map<String, Evidence.Credit> credits;
  private final Map<String, String> notes;
  private final Consumer<String> conflicts;

  Merge(Evidence stored, Consumer<String> conflicts) {
    this.stored = stored;
    this.values = FieldValues.of(stored);
    this.credits = new TreeMap<>(stored.credits);
    this.notes = new TreeMap<>(stored.dataNotes);
    this.conflicts = conflicts;
    // Places without a credit follow from the location.
    if (!credits.containsKey("places")) {
      values.remove("places");
    }
  }

  /** The credits that a new record needs beside its first one. */
  static Map<String, Evidence.Credit> creditsOfNew(Evidence offered, Evidence.Credit origin) {
    Map<String, Evidence.Credit> credits = new TreeMap<>(offered.credits);
    if (!credits.isEmpty()) {
      credits.keySet().retainAll(FieldValues.of(offered).keySet());
    }
    if (!offered.places.isEmpty()) {
      credits.putIfAbsent("places", origin);
    }
    return credits;
  }

  /** Drops what an earlier program read into this very text, and this one does not. */
  Merge withoutMisread(Evidence offered, Evidence.Credit origin, Predicate<String> saidOnlyThis) {
    Set<String> given = FieldValues.of(offered).keySet();
    for (String name : List.copyOf(values.keySet())) {
      Evidence.Credit holder = credits.getOrDefault(name, stored.firstCredit);
      boolean noteDiffers = !Objects.equals(notes.get(name), offered.dataNotes.get(name));
      if ((!given.contains(name) || (noteDiffers && !name.equals("places")))
          && holder != null
          && holder.isSameOrigin(origin)
          && saidOnlyThis.test(holder.name())) {
        values.remove(name);
        credits.remove(name);
        notes.remove(name);
      }
    }
    return this;
  }

  Evidence fromFile(Evidence offered, Evidence.Credit origin, boolean overwrite) {
    FieldValues.of(offered)
        .forEach(
            (name, value) -> {
              if (takes(name, value, origin, overwrite)) {
                set(name, value, offered.credits.getOrDefault(name, origin));
                Optional.ofNullable(offered.dataNotes.get(name))
                    .ifPresent(note -> notes.put(name, note));
              }
            });
    // A note that says a field is missing holds for as long as it is.
    offered.dataNotes.forEach(
        (name, note) -> {
          if (!values.containsKey(name)) {
            notes.putIfAbsent(name, note);
          }
        });
    Evidence result = result();
    result.signedNotes =
        Stream.concat(
                stored.signedNotes.stream(),
                offered.signedNotes.stream()
                    .filter(
                        note ->
                            result.notes.contains(note.text())
                                && !stored.notes.contains(note.text())))
            .toList();
    return result;
  }

  /**
   * Applies all that one editor says of the record, and withdraws what that editor no longer says.
   */
  Evidence fromEditor(Evidence additions, Evidence.Credit editor) {
    stored.credits.forEach(
        (name, credit) -> {
          if (credit.equals(editor)) {
            values.remove(name);
            credits.remove(name);
          }
        });
    FieldValues.of(additions)
        .forEach(
            (name, value) -> {
              if (!credits.containsKey(name) || !credits.get(name).editorial()) {
                set(name, value, editor);
              }
            });
    return result();
  }

  private boolean takes(String name, JsonNode value, Evidence.Credit origin, boolean overwrite) {
    JsonNode held = values.get(name);
    Evidence.Credit holder =
        credits.getOrDefault(name, requireNonNullElse(stored.firstCredit, origin));
    if (held == null) {
      // An editor may have emptied the field on purpose.
      return !credits.containsKey(name) || !holder.editorial();
    }
    List<String> theirs = FieldValues.meaning(name, value);
    List<String> ours = FieldValues.meaning(name, held);
    boolean set = FieldValues.isSet(name);
    boolean mayReplace = !holder.editorial() && (overwrite || holder.isSameOrigin(origin));
    if (set ? Set.copyOf(theirs).equals(Set.copyOf(ours)) : theirs.equals(ours)) {
      return name.equals("sources") && !holder.editorial() && addsPages(value, held, mayReplace);
    }
    if (mayReplace || (set && !holder.editorial() && theirs.containsAll(ours))) {
      return true;
    }
    if (!set || !ours.containsAll(theirs)) {
      conflicts.accept(
          difference(name, theirs, ours)
              + (holder.editorial()
                  ? " that " + holder.name() + " set is kept"
                  : " from " + holder.name() + " is kept; --overwrite replaces it"));
    }
    return false;
  }

  /** Whether the same sources come with pages that are new, or that may replace those held. */
  private static boolean addsPages(JsonNode offered, JsonNode held, boolean mayReplace) {
    Set<String> theirs = Set.copyOf(offered.findValuesAsText("pages"));
    Set<String> ours = Set.copyOf(held.findValuesAsText("pages"));
    return !ours.containsAll(theirs) && (mayReplace || theirs.containsAll(ours));
  }

  private void set(String name, JsonNode value, Evidence.Credit credit) {
    values.put(name, value);
    credits.put(name, credit);
    notes.remove(name);
  }

  private Evidence result() {
    Evidence result = FieldValues.replacing(stored, values);
    result.credits = credits;
    result.dataNotes = notes;
    return result;
  }

  /** Both values, from the word at which they part. */
  private static String difference(String name, List<String> offered, List<String> held) {
    String theirs = String.join("; ", offered);
    String ours = String.join("; ", held);
    int from =
        theirs.lastIndexOf(' ', Arrays.mismatch(theirs.toCharArray(), ours.toCharArray()) - 1) + 1;
    return name.replaceFirst("^(?:fields|social)\\.", "")
        + " has "
        + Words.quoted(theirs.substring(from))
        + " here, but the "
        + Words.quoted(ours.substring(from));
  }
}
