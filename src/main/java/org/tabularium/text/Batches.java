package org.tabularium.text;

import java.util.List;
import java.util.stream.IntStream;

/** Cuts a long list into short ones. */
public final class Batches {
  private Batches() {}

  public static <T> List<List<T>> of(List<T> all, int size) {
    return IntStream.iterate(0, from -> from < all.size(), from -> from + size)
        .mapToObj(from -> all.subList(from, Math.min(all.size(), from + size)))
        .toList();
  }
}
