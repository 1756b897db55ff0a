package org.tabularium.storage;

import java.io.IOException;
import java.io.InputStream;

/** The parts that the database keeps a file in, so that none is held in memory whole. */
public final class FileParts {
  private static final int BYTES = 1 << 20;

  public static final int SLICE_BYTES = BYTES / 8;

  private FileParts() {}

  /** {@code from} is a multiple of {@link #SLICE_BYTES}. */
  public static byte[] slice(Sql sql, String sha256, int from) {
    return sql.one(
            "select substr(bytes, ?, ?) from stored_part where sha256 = ? and number = ?",
            from % BYTES + 1,
            SLICE_BYTES,
            sha256,
            from / BYTES)
        .bytes(0);
  }

  public static void store(Sql sql, String sha256, InputStream content) throws IOException {
    byte[] part = content.readNBytes(BYTES);
    for (int number = 0; part.length > 0; number++) {
      sql.execute("insert into stored_part values (?, ?, ?)", sha256, number, part);
      part = content.readNBytes(BYTES);
    }
  }
}
