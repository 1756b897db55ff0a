package org.tabularium.search;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.index.Facet;

/**
 * One page of hits, with counts over them all. {@code correction} is a respelling that would find
 * some.
 */
public record SearchResult(
    int total, List<Hit> hits, Map<Facet, List<Count>> facets, @Nullable String correction) {
  /** A record in a list. */
  public record Hit(
      String id,
      String title,
      String heading,
      @Nullable String type,
      @Nullable String date,
      boolean openEnded,
      @Nullable String place,
      List<String> rulesets,
      Snippet snippet) {}

  /** How many records a value would give, with the other facets' choices in force. */
  public record Count(String value, String label, int count) {}

  public List<Count> counts(Facet facet) {
    return facets.getOrDefault(facet, List.of());
  }

  /** By value. One that no record has is absent. */
  public Map<String, Integer> countsByValue(Facet facet) {
    return counts(facet).stream().collect(toMap(Count::value, Count::count));
  }

  public int count(Facet facet, String value) {
    return counts(facet).stream()
        .filter(count -> count.value().equals(value))
        .mapToInt(Count::count)
        .sum();
  }
}
