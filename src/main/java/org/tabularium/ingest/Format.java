package org.tabularium.ingest;

import org.jspecify.annotations.Nullable;

/** One kind of file that records come in. */
interface Format {
  /** What a reader finds, in the order of the file. */
  interface Sink {
    void record(Incoming record);

    /** A record that cannot be read. The others are unaffected. */
    void reject(int line, @Nullable String id, String cause);

    /** Something wrong with the file that costs no record that it holds. */
    void warn(int line, String cause);
  }

  String name();

  boolean recognises(TextFile file);

  /** {@code collection} begins the id of any record that has no well-known one. */
  void read(TextFile file, String collection, Sink sink);
}
