package org.tabularium.curation.edit;

import org.tabularium.text.Refusal;

/** A refusal that belongs beside one field of a form. */
final class FieldError extends Refusal {
  final String field;

  FieldError(String field, String reason) {
    super(reason);
    this.field = field;
  }
}
