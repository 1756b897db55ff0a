package org.tabularium.catalogue;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Note;
import org.tabularium.language.Splitter;
import org.tabularium.storage.Sql;
import org.tabularium.text.Words;

/**
 * Who wrote each note of some records. A note belongs to whoever first put those words in the
 * record's history, so no edit or restore can give it to another.
 */
final class NoteAuthors {
  private static final double LEAST_LIKENESS = 0.6;

  private final Map<List<String>, Note> firsts = new HashMap<>();
  private final Map<String, List<Note>> previous = new HashMap<>();

  NoteAuthors(List<Evidence> records, Sql sql) {
    List<String> ids =
        records.stream()
            .filter(record -> !record.notes.isEmpty())
            .map(record -> record.id)
            .toList();
    if (!ids.isEmpty()) {
      sql.rows(
              """
              select cast(jsonb_build_object('id', evidence_id) || (select jsonb_object_agg(key, value) from jsonb_each(shown)
                where key in ('notes', 'signedNotes', 'credits', 'firstCredit')) as text), made_at
              from evidence_revision, coalesce(redacted, document) as shown
              where evidence_id = any(?) and shown -> 'notes' is not null order by revision
              """,
              ids)
          .forEach(
              row ->
                  learn(
                      Evidence.fromJson(row.text(0)),
                      LocalDate.ofInstant(row.instant(1), ZoneOffset.UTC)));
    }
  }

  List<Note> of(Evidence record) {
    return record.notes.stream()
        .map(text -> firsts.getOrDefault(key(record, text), received(text)).withText(text))
        .toList();
  }

  private void learn(Evidence revision, LocalDate made) {
    revision.signedNotes.forEach(note -> firsts.putIfAbsent(key(revision, note.text()), note));
    Evidence.Credit credit = revision.credits.getOrDefault("notes", revision.firstCredit);
    List<Note> gone =
        previous.getOrDefault(revision.id, List.of()).stream()
            .filter(note -> !revision.notes.contains(note.text()))
            .toList();
    for (String text : revision.notes) {
      firsts.computeIfAbsent(
          key(revision, text),
          unseen ->
              credit != null && credit.editorial()
                  ? written(text, credit.name(), made, gone)
                  : received(text));
    }
    previous.put(revision.id, of(revision));
  }

  /** One that is much like a note which it replaces is that note, edited. */
  private static Note written(String text, String by, LocalDate made, List<Note> gone) {
    return gone.stream()
        .filter(old -> Splitter.likeness(old.text(), text) >= LEAST_LIKENESS)
        .max(Comparator.comparingDouble(old -> Splitter.likeness(old.text(), text)))
        .map(
            old ->
                new Note(
                    text,
                    old.author(),
                    old.date(),
                    Stream.concat(old.editedBy().stream(), Stream.of(by))
                        .filter(name -> !name.equals(old.author()))
                        .distinct()
                        .toList()))
        .orElse(new Note(text, by, made.toString(), List.of()));
  }

  private static Note received(String text) {
    return new Note(text, null, null, List.of());
  }

  private static List<String> key(Evidence record, String text) {
    return List.of(record.id, Words.squeeze(text));
  }
}
