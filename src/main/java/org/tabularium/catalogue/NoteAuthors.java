package org.tabularium.catalogue;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Note;
import org.tabularium.storage.Sql;
import org.tabularium.text.Words;

/**
 * Who wrote each note of some records. A note belongs to whoever first put those words in the
 * record's history, so no edit or restore can give it to another.
 */
final class NoteAuthors {
  private final Map<List<String>, Note> firsts = new HashMap<>();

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
        .map(
            text -> {
              Note first = firsts.getOrDefault(key(record, text), new Note(text, null, null));
              return new Note(text, first.author(), first.date());
            })
        .toList();
  }

  private void learn(Evidence revision, LocalDate made) {
    revision.signedNotes.forEach(note -> firsts.putIfAbsent(key(revision, note.text()), note));
    Evidence.Credit credit =
        revision.credits.getOrDefault(
            "notes",
            requireNonNullElse(revision.firstCredit, new Evidence.Credit(false, "", null)));
    for (String text : revision.notes) {
      firsts.putIfAbsent(
          key(revision, text),
          credit.editorial()
              ? new Note(text, credit.name(), made.toString())
              : new Note(text, null, null));
    }
  }

  private static List<String> key(Evidence record, String text) {
    return List.of(record.id, Words.squeeze(text));
  }
}
