package org.tabularium.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabularium.search.SearchResult.Count;
import org.tabularium.search.index.Era;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.FacetValue;
import org.tabularium.search.index.Snapshot;

/** Sets a tally out by facet. */
final class Counts {
  private static final List<String> ERAS = Era.ALL.stream().map(Era::slug).toList();
  private static final Comparator<Count> COMMONEST_FIRST =
      Comparator.comparingInt(Count::count)
          .reversed()
          .thenComparing(Count::label)
          .thenComparing(Count::value);

  private Counts() {}

  static Map<Facet, List<Count>> of(Snapshot snapshot, FacetCounter tally) {
    Map<Facet, List<Count>> facets = new EnumMap<>(Facet.class);
    Stream.of(Facet.values()).forEach(facet -> facets.put(facet, new ArrayList<>()));
    List<FacetValue> values = snapshot.values();
    for (int number = 0; number < values.size(); number++) {
      if (tally.count(number) > 0) {
        FacetValue value = values.get(number);
        requireNonNull(facets.get(value.facet()))
            .add(new Count(value.value(), value.label(), tally.count(number)));
      }
    }
    facets.replaceAll(
        (facet, counts) ->
            switch (facet) {
              case CONFIDENCE -> cumulative(counts);
              case PERIOD ->
                  counts.stream()
                      .sorted(Comparator.comparingInt(count -> ERAS.indexOf(count.value())))
                      .toList();
              default -> counts.stream().sorted(COMMONEST_FIRST).toList();
            });
    return facets;
  }

  private static List<Count> cumulative(List<Count> exact) {
    exact.sort(Comparator.comparingInt(count -> -Integer.parseInt(count.value())));
    List<Count> counts = new ArrayList<>();
    int sum = 0;
    for (Count count : exact) {
      sum += count.count();
      counts.add(new Count(count.value(), count.label(), sum));
    }
    return counts;
  }
}
