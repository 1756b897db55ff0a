package org.tabularium.storage;

import java.io.IOException;
import java.io.InputStream;

/** Cuts a file into the parts that the database keeps. */
public final class FileParts {
  private static final int BYTES = 1 << 20;

  /** Takes each part, numbered from 0. */
  public interface Taker<E extends Exception> {
    void take(int number, byte[] bytes) throws E;
  }

  private FileParts() {}

  public static <E extends Exception> void split(InputStream content, Taker<E> taker)
      throws IOException, E {
    byte[] part = content.readNBytes(BYTES);
    for (int number = 0; part.length > 0; number++) {
      taker.take(number, part);
      part = content.readNBytes(BYTES);
    }
  }
}
