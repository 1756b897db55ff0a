package org.tabularium.web.crowd;

import java.nio.ByteBuffer;
import org.tabularium.text.Parts;

/**
 * A body that is sent only as fast as it is read.
 *
 * @param length in bytes, or negative where it is not known
 * @param weight about how many bytes of memory it holds while it is open
 */
public record Download(Kind kind, long length, long weight, Parts parts) {
  static final int SLICE_BYTES = 64 << 10;

  /** Each has its own threads and memory, so that one kind cannot crowd out another. */
  public enum Kind {
    SCAN,
    EXPORT,
    PAGE
  }

  /** Of a body that is held anyway. */
  static Download shared(byte[] body) {
    return of(body, Math.min(body.length, SLICE_BYTES));
  }

  static Download of(byte[] body, long weight) {
    var rest = ByteBuffer.wrap(body);
    return new Download(
        Kind.PAGE,
        body.length,
        weight,
        () -> {
          byte[] slice = new byte[Math.min(SLICE_BYTES, rest.remaining())];
          rest.get(slice);
          return slice.length == 0 ? null : slice;
        });
  }
}
