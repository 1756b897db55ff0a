package org.tabularium.text;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A long output that is made a little at a time, as it is taken. */
@FunctionalInterface
public interface Parts {
  /** Null after the last. */
  byte @Nullable [] next();

  default void writeTo(OutputStream out) throws IOException {
    for (byte[] part = next(); part != null; part = next()) {
      out.write(part);
    }
  }
}
