package org.tabularium.search.index;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the facets' values across all segments. A number is never reused, so searches can read
 * while the index's one writer adds more.
 */
final class FacetValues {
  private final Map<String, Integer> numbers = new ConcurrentHashMap<>();
  private final List<FacetValue> values = new ArrayList<>();

  /** The latest names are kept, since a game or a source may have been renamed. */
  int number(FacetValue value) {
    int number =
        numbers.computeIfAbsent(key(value.facet(), value.value()), unseen -> values.size());
    if (number == values.size()) {
      values.add(value);
    } else {
      values.set(number, value);
    }
    return number;
  }

  /** Negative where no record has had the value. */
  int find(Facet facet, String value) {
    return numbers.getOrDefault(key(facet, value), -1);
  }

  List<FacetValue> copy() {
    return List.copyOf(values);
  }

  private static String key(Facet facet, String value) {
    return facet.parameter + "=" + value;
  }
}
