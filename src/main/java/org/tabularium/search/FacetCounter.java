package org.tabularium.search;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Collector;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.ScoreMode;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.index.Columns;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.Snapshot;
import org.tabularium.search.index.Years;

/**
 * Applies a request's filters to each match of its words, and counts every facet, in one pass. A
 * record that fails one facet alone is counted for that facet, which keeps its other values on
 * offer.
 */
final class FacetCounter implements Collector {
  /**
   * A value's entry has its facet's bit where it is wanted, and that bit shifted by this where it
   * is barred.
   */
  private static final int BARRED = 16;

  private final Snapshot snapshot;
  private final SearchRequest request;
  private final @Nullable Collector passing;
  private final int[] choices;
  private final int[] facetBits;
  private final int[] counts;
  private int required;
  private int total;

  /** {@code passing} is given each record that passes every filter. */
  FacetCounter(Snapshot snapshot, SearchRequest request, @Nullable Collector passing) {
    this.snapshot = snapshot;
    this.request = request;
    this.passing = passing;
    this.counts = new int[snapshot.values().size()];
    this.choices = new int[counts.length];
    this.facetBits =
        request.filters().isEmpty()
            ? choices
            : snapshot.values().stream().mapToInt(value -> value.facet().bit()).toArray();
    request.filters().forEach((facet, values) -> values.forEach(value -> choose(facet, value)));
  }

  int total() {
    return total;
  }

  /** By the values' numbers. */
  int count(int number) {
    return counts[number];
  }

  @Override
  public ScoreMode scoreMode() {
    return passing != null && passing.scoreMode().needsScores()
        ? ScoreMode.COMPLETE
        : ScoreMode.COMPLETE_NO_SCORES;
  }

  @Override
  public LeafCollector getLeafCollector(LeafReaderContext segment) throws IOException {
    Columns columns = snapshot.columns(segment);
    LeafCollector next = passing == null ? null : passing.getLeafCollector(segment);
    boolean limited =
        request.fromYear() != null || request.toYear() != null || request.area() != null;
    boolean filtered = !request.filters().isEmpty();
    return new LeafCollector() {
      @Override
      public void setScorer(Scorable scorer) throws IOException {
        if (next != null) {
          next.setScorer(scorer);
        }
      }

      @Override
      public void collect(int record) throws IOException {
        int from = columns.starts[record];
        int to = columns.starts[record + 1];
        if ((limited && !isWithinLimits(columns, record))
            || (filtered && !passesFacets(columns.values, from, to))) {
          return;
        }
        for (int i = from; i < to; i++) {
          counts[columns.values[i]]++;
        }
        total++;
        if (next != null) {
          next.collect(record);
        }
      }
    };
  }

  private boolean passesFacets(int[] values, int from, int to) {
    int met = 0;
    for (int i = from; i < to; i++) {
      met |= choices[values[i]];
    }
    int barred = met >>> BARRED;
    int failed = (required & ~met) | barred;
    if (Integer.bitCount(failed) == 1) {
      // Choosing a sibling leaves an exclusion in force, so a barred record counts only for what
      // bars it.
      boolean all = barred == 0 || failed == Facet.CONFIDENCE.bit();
      for (int i = from; i < to; i++) {
        if (facetBits[values[i]] == failed && (all || choices[values[i]] >>> BARRED != 0)) {
          counts[values[i]]++;
        }
      }
    }
    return failed == 0;
  }

  private boolean isWithinLimits(Columns columns, int record) {
    if (request.fromYear() != null || request.toYear() != null) {
      Years years = columns.years(record);
      if (years == null
          || !years.overlaps(
              requireNonNullElse(request.fromYear(), Integer.MIN_VALUE),
              requireNonNullElse(request.toYear(), Integer.MAX_VALUE))) {
        return false;
      }
    }
    Area area = request.area();
    for (int i = 0; area != null && i < columns.spotCount(record); i++) {
      if (area.contains(columns.spot(record, i))) {
        return true;
      }
    }
    return area == null;
  }

  private void choose(Facet facet, String choice) {
    boolean barred = choice.startsWith("-");
    String value = choice.substring(barred ? 1 : 0);
    required |= barred ? 0 : facet.bit();
    Stream<String> meant =
        facet == Facet.CONFIDENCE
            ? IntStream.rangeClosed(Integer.parseInt(value), 100).mapToObj(String::valueOf)
            : Stream.of(value);
    meant
        .mapToInt(each -> snapshot.numberOf(facet, each))
        .filter(number -> number >= 0)
        .forEach(number -> choices[number] |= facet.bit() << (barred ? BARRED : 0));
  }
}
