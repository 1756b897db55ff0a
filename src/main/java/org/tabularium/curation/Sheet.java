package org.tabularium.curation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Act;
import org.tabularium.catalogue.Kind;
import org.tabularium.curation.forms.Difference;
import org.tabularium.curation.forms.Form;
import org.tabularium.curation.forms.Part;
import org.tabularium.curation.forms.Section;
import org.tabularium.curation.forms.Typed;
import org.tabularium.text.Refusal;

/**
 * Lays what a curator typed over the latest revision. Only the fields that they changed are set, so
 * the rest keep their credit, and somebody else's changes to them are not undone.
 */
final class Sheet<T> {
  private final Subject<T> subject;
  private final @Nullable String key;
  private final int latest;
  private final List<Section<T>> layout;
  private final T edited;
  private final Form form;

  Sheet(Subject<T> subject, Kind kind, @Nullable String key, int latest) {
    this.subject = subject;
    this.key = key;
    this.latest = latest;
    this.layout = subject.layout();
    this.edited = at(latest);
    this.form =
        new Form(
            kind,
            key,
            key == null ? "New " + kind.noun : subject.nameOf(key, latest),
            latest,
            layout,
            edited);
  }

  Form form() {
    return form;
  }

  Form take(Typed typed) {
    T seen = key == null ? subject.blank() : at(typed.revision());
    for (Part<T> part : Section.partsOf(layout)) {
      part.rowsIn(typed)
          .filter(rows -> part.write() != null && !rows.equals(part.rowsOf(seen)))
          .ifPresent(rows -> set(part, rows));
    }
    form.reason = typed.line("reason");
    if (key != null && typed.revision() != latest) {
      form.meanwhile =
          Difference.between(layout, seen, at(latest)).stream()
              .filter(Difference::changed)
              .toList();
    }
    form.warnings = subject.warnings(at(latest), edited);
    return form;
  }

  String save(Act act) {
    return subject.save(at(latest), latest, edited, act);
  }

  private void set(Part<T> part, List<List<String>> rows) {
    form.fill(part, rows);
    try {
      part.set(edited, rows);
    } catch (Refusal wrong) {
      form.errors.put(part.name(), wrong.reason());
    }
  }

  private T at(int revision) {
    return key == null ? subject.blank() : subject.at(key, revision);
  }
}
