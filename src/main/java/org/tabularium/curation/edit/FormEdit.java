package org.tabularium.curation.edit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.curation.forms.Form;
import org.tabularium.curation.forms.FormField;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.forms.Section;
import org.tabularium.text.Refusal;

/**
 * Lays what a curator typed over the latest revision. Only the fields that they changed are set, so
 * the rest keep their credit, and somebody else's changes to them are not undone.
 */
final class FormEdit<T> {
  private final Editor<T> editor;
  private final @Nullable String key;
  private final int latest;
  private final List<Section<T>> layout;
  private final T edited;
  private final Form form;

  FormEdit(Editor<T> editor, Kind kind, @Nullable String key, int latest) {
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
    for (FormField<T> part : Section.partsOf(layout)) {
      part.rowsIn(typed)
          .filter(rows -> part.write() != null && !rows.equals(part.rowsOf(seen)))
          .ifPresent(rows -> set(part, rows));
    }
    form.reason = typed.line("reason");
    if (key != null && typed.revision() != latest) {
      form.meanwhile =
          FieldDiff.between(layout, seen, at(latest)).stream().filter(FieldDiff::changed).toList();
    }
    form.warnings = editor.warnings(at(latest), edited);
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
