package org.tabularium.ingest;

/** Hears how far an import has come. */
public interface Progress {
  Progress UNHEARD = (share, records) -> {};

  /** {@code share} runs from 0 to 1, over all the files. */
  void reached(double share, int records);
}
