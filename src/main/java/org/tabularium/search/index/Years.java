package org.tabularium.search.index;

import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateRange;

/** A record's years. An open end is the least or the greatest int. */
public record Years(int from, int to) {
  /** Null where the record has no year. */
  static @Nullable Years of(@Nullable DateRange date) {
    if (date == null || (date.from() == null && date.to() == null)) {
      return null;
    }
    return new Years(
        date.from() == null ? Integer.MIN_VALUE : date.from().year(),
        date.to() == null ? Integer.MAX_VALUE : date.to().year());
  }

  static Years unpack(long packed) {
    return new Years((int) (packed >> 32), (int) packed);
  }

  long packed() {
    return (long) from << 32 | Integer.toUnsignedLong(to);
  }

  public boolean overlaps(int first, int last) {
    return from <= last && to >= first;
  }

  public boolean openStart() {
    return from == Integer.MIN_VALUE;
  }

  public boolean openEnd() {
    return to == Integer.MAX_VALUE;
  }

  public int firstKnown() {
    return openStart() ? to : from;
  }

  public int lastKnown() {
    return openEnd() ? from : to;
  }
}
