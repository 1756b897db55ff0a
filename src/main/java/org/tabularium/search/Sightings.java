package org.tabularium.search;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.SimpleCollector;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.search.index.Columns;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.FacetValue;
import org.tabularium.search.index.MapPoint;
import org.tabularium.search.index.RecordDocument;
import org.tabularium.search.index.Snapshot;
import org.tabularium.search.index.Years;

/**
 * When and where a search's records attest something.
 *
 * @param sightings of the records that have both years and a spot
 * @param firsts for each country, and each wider place that is all that some record gives
 */
public record Sightings(int total, List<Sighting> sightings, List<First> firsts) {
  public record Sighting(Years years, List<MapPoint> spots) {}

  /** {@code doubts} are its reasons for uncertainty. */
  public record Dated(
      String id,
      String heading,
      String date,
      Years years,
      @Nullable String confidence,
      List<String> doubts) {
    private static final int LONGEST_FIRM_YEARS = 300;

    public boolean loose() {
      return (long) years.to() - years.from() > LONGEST_FIRM_YEARS;
    }
  }

  /**
   * The record whose date ends first, and so the soonest that anything is sure there.
   *
   * @param perhaps a loosely dated one that may be earlier, if there is one
   */
  public record First(Place place, int records, Dated sure, @Nullable Dated perhaps) {}

  /** Gathers them from a search's matches. */
  static final class Gatherer extends SimpleCollector {
    private record Seen(int document, Years years, List<FacetValue> values) {}

    private static final Comparator<Seen> SUREST =
        Comparator.comparingInt((Seen seen) -> seen.years.to())
            .thenComparing(seen -> seen.years.from(), Comparator.reverseOrder());

    private final Snapshot snapshot;
    private final List<Sighting> sightings = new ArrayList<>();
    private final Map<Place, Seen> surest = new HashMap<>();
    private final Map<Place, Seen> soonest = new HashMap<>();
    private final Map<Place, Integer> counts = new HashMap<>();
    private @Nullable Columns columns;
    private int base;

    Gatherer(Snapshot snapshot) {
      this.snapshot = snapshot;
    }

    @Override
    protected void doSetNextReader(LeafReaderContext segment) {
      columns = snapshot.columns(segment);
      base = segment.docBase;
    }

    @Override
    public void collect(int record) {
      Columns own = requireNonNull(columns);
      Years years = own.years(record);
      if (years == null) {
        return;
      }
      if (own.spotCount(record) > 0) {
        sightings.add(
            new Sighting(
                years,
                IntStream.range(0, own.spotCount(record))
                    .mapToObj(i -> own.spot(record, i))
                    .toList()));
      }
      var seen =
          new Seen(
              base + record,
              years,
              Arrays.stream(own.values, own.starts[record], own.starts[record + 1])
                  .mapToObj(snapshot.values()::get)
                  .toList());
      for (Place place : regionsOf(seen)) {
        counts.merge(place, 1, Integer::sum);
        surest.merge(place, seen, BinaryOperator.minBy(SUREST));
        soonest.merge(
            place, seen, BinaryOperator.minBy(Comparator.comparingInt(each -> each.years.from())));
      }
    }

    @Override
    public ScoreMode scoreMode() {
      return ScoreMode.COMPLETE_NO_SCORES;
    }

    Sightings result(int total) throws IOException {
      StoredFields stored = snapshot.searcher().storedFields();
      List<First> firsts = new ArrayList<>();
      for (var region : surest.entrySet()) {
        Seen sure = region.getValue();
        Seen soon = requireNonNull(soonest.get(region.getKey()));
        firsts.add(
            new First(
                region.getKey(),
                counts.getOrDefault(region.getKey(), 0),
                dated(sure, stored),
                soon.years.from() < sure.years.from() ? dated(soon, stored) : null));
      }
      firsts.sort(
          Comparator.comparingInt((First first) -> first.sure.years.to())
              .thenComparing(first -> first.place.slug));
      return new Sightings(total, sightings, firsts);
    }

    private List<Place> regionsOf(Seen seen) {
      List<Place> all =
          snapshot
              .vocabularies()
              .places()
              .all(labelled(seen, Facet.REGION).map(FacetValue::value).toList());
      List<Place> countries = all.stream().filter(Place::isCountry).toList();
      return countries.isEmpty()
          ? all.stream()
              .filter(place -> all.stream().noneMatch(inner -> inner.parents.contains(place.slug)))
              .toList()
          : countries;
    }

    private static Dated dated(Seen seen, StoredFields stored) throws IOException {
      Document fields =
          stored.document(
              seen.document,
              Set.of(RecordDocument.ID, RecordDocument.HEADING, RecordDocument.DATE));
      return new Dated(
          fields.get(RecordDocument.ID),
          fields.get(RecordDocument.HEADING),
          fields.get(RecordDocument.DATE),
          seen.years,
          labelled(seen, Facet.CONFIDENCE).map(FacetValue::value).findFirst().orElse(null),
          labelled(seen, Facet.UNCERTAINTY).map(FacetValue::label).toList());
    }

    private static Stream<FacetValue> labelled(Seen seen, Facet facet) {
      return seen.values.stream().filter(value -> value.facet() == facet);
    }
  }
}
