package org.tabularium.curation.threeway;

import java.util.function.Function;

/**
 * Two changes joined. Both results hold all that does not clash, and where something does, each has
 * its own side's version.
 */
public record Merged<T>(T mine, T theirs) {
  /** Of a value that has no parts. */
  public static <T> Merged<T> whole(T base, T mine, T theirs) {
    return mine.equals(base)
        ? agreed(theirs)
        : theirs.equals(base) ? agreed(mine) : new Merged<>(mine, theirs);
  }

  public static <T> Merged<T> agreed(T value) {
    return new Merged<>(value, value);
  }

  public boolean clashes() {
    return !mine.equals(theirs);
  }

  public <R> Merged<R> map(Function<T, R> conversion) {
    return new Merged<>(conversion.apply(mine), conversion.apply(theirs));
  }
}
