package org.tabularium.curation.edit;

import org.jspecify.annotations.Nullable;
import org.tabularium.curation.forms.Form;
import org.tabularium.text.Refusal;

/** A form that must go back to its curator. The cause, if any, says what kind of refusal it met. */
public final class Unsaved extends RuntimeException {
  public final transient Form form;

  Unsaved(Form form, @Nullable Refusal cause) {
    super(null, cause, false, false);
    this.form = form;
  }
}
