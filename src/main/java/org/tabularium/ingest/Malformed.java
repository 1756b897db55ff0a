package org.tabularium.ingest;

import org.tabularium.text.Refusal;

/** Why one record of a file cannot be read, and on which line. */
final class Malformed extends Refusal {
  final int line;

  Malformed(int line, String cause) {
    super(cause);
    this.line = line;
  }
}
