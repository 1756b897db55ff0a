package org.tabularium.curation;

import org.tabularium.text.Refusal;

/** A refusal that belongs beside one field of a form. */
final class Objection extends Refusal {
  final String field;

  Objection(String field, String reason) {
    super(reason);
    this.field = field;
  }
}
