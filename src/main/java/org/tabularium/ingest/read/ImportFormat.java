package org.tabularium.ingest.read;

import java.io.IOException;

/** Reads one kind of file that records come in. */
public interface ImportFormat {

  boolean recognises(InputFile file, ReadOptions options) throws IOException;

  /**
   * Throws a {@link Refusal} where the file as a whole cannot be trusted, as when it is cut short.
   */
  void read(InputFile file, ReadOptions options, Sink sink) throws IOException;
}
