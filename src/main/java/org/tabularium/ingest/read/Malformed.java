package org.tabularium.ingest.read;

import org.tabularium.text.Refusal;

/** Why a record or a file cannot be read, and on which line. */
public final class Malformed extends Refusal {
  public final int line;

  public Malformed(int line, String cause) {
    super(cause);
    this.line = line;
  }
}
