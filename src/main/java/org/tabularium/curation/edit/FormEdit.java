package org.tabularium.curation.edit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.curation.forms.FieldMerge;
import org.tabularium.curation.forms.Form;
import org.tabularium.curation.forms.FormField;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.forms.Links;
import org.tabularium.curation.forms.Section;
import org.tabularium.text.Refusal;

/**
 * Joins what a curator typed with the latest revision. Only the fields that they changed are set,
 * so the rest keep their credit.
 */
final class FormEdit<T> {
  private final Editor<T> editor;
  private final Links links;
  private final @Nullable String key;
  private final int latest;
  private final List<Section<T>> layout;
  private final T edited;
  private final Form form;

  FormEdit(Editor<T> editor, Links links, Kind kind, @Nullable String key, int latest) {
    this.links = links;
    this.editor = editor;
    this.key = key;
    this.latest = latest;
    this.layout = editor.layout();
    this.edited = at(latest);
    this.form =
        new Form(
            kind,
            key,
            key == null ? "New " + kind.noun : editor.nameOf(key, latest),
            latest,
            layout,
            edited);
  }

  Form form() {
    return form;
  }

  Form take(FormValues typed) {
    T seen = key == null ? editor.blank() : at(typed.revision());
    T saved = at(latest);
    long opened =
        typed.line("opened").matches("\\d{1,18}") ? Long.parseLong(typed.line("opened")) : 0;
    for (FormField<T> part : Section.partsOf(layout)) {
      if (part.write() == null || part.rowsIn(typed).isEmpty()) {
        continue;
      }
      List<List<String>> seenRows = links.present(part, part.rowsOf(seen), 0, List.of());
      List<List<String>> savedRows = links.present(part, part.rowsOf(saved), 0, List.of());
      var merge =
          new FieldMerge(
              part,
              seenRows,
              savedRows,
              typed,
              rows -> links.present(part, rows, opened, seenRows));
      merge.clash().ifPresent(clash -> form.clashes.put(part.name(), clash));
      if (!merge.rows().equals(savedRows)) {
        set(part, merge.rows());
      }
    }
    editor.openedAt(seen);
    form.reason = typed.line("reason");
    if (key != null && typed.revision() != latest) {
      form.meanwhile =
          FieldDiff.between(layout, seen, saved).stream().filter(FieldDiff::changed).toList();
    }
    form.warnings = editor.warnings(saved, edited);
    return form;
  }

  String save(Attribution attribution) {
    return editor.save(at(latest), latest, edited, attribution);
  }

  private void set(FormField<T> part, List<List<String>> rows) {
    form.fill(part, rows);
    try {
      part.set(edited, rows);
    } catch (Refusal wrong) {
      form.errors.put(part.name(), wrong.reason());
    }
  }

  private T at(int revision) {
    return key == null ? editor.blank() : editor.at(key, revision);
  }
}
