package org.tabularium.search;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One page of hits, with counts over them all. */
public record SearchResult(int total, List<Hit> hits, Map<Facet, List<Count>> facets) {
  /** A record in a list. */
  public record Hit(
      String id,
      String title,
      String heading,
      @Nullable String type,
      @Nullable String date,
      @Nullable String place,
      List<String> rulesets,
      Snippet snippet) {}

  /** How many records a value would give, with the other facets' choices in force. */
  public record Count(String value, String label, int count) {}

  public List<Count> counts(Facet facet) {
    return facets.getOrDefault(facet, List.of());
  }

  public int count(Facet facet, String value) {
    return counts(facet).stream()
        .filter(count -> count.value().equals(value))
        .mapToInt(Count::count)
        .sum();
  }
}
