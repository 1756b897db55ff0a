package org.tabularium.search.index;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SortedNumericDocValues;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * One segment's facets, years and spots in plain arrays, which a search runs through for every
 * match.
 */
public final class Columns {
  /**
   * The numbers of record {@code n}'s facet values run from {@code starts[n]} up to {@code starts[n
   * + 1]}.
   */
  public final int[] starts;

  public final int[] values;

  private final long[] years;
  private final int[] spotStarts;
  private final long[] spots;

  Columns(LeafReader segment, FacetValues numbering) throws IOException {
    int records = segment.maxDoc();
    this.starts = new int[records + 1];
    this.values = readValues(segment, numbering, starts);
    this.years = new long[records];
    this.spotStarts = new int[records + 1];
    NumericDocValues dated = DocValues.getNumeric(segment, RecordDocument.YEARS);
    SortedNumericDocValues placed = DocValues.getSortedNumeric(segment, RecordDocument.SPOTS);
    LongStream.Builder all = LongStream.builder();
    for (int record = 0; record < records; record++) {
      years[record] = dated.advanceExact(record) ? dated.longValue() : 0;
      int count = placed.advanceExact(record) ? placed.docValueCount() : 0;
      for (int i = 0; i < count; i++) {
        all.add(placed.nextValue());
      }
      spotStarts[record + 1] = spotStarts[record] + count;
    }
    this.spots = all.build().toArray();
  }

  /** Null where the record has none. There is no year 0, so 0 stands for that. */
  public @Nullable Years years(int record) {
    return years[record] == 0 ? null : Years.unpack(years[record]);
  }

  public int spotCount(int record) {
    return spotStarts[record + 1] - spotStarts[record];
  }

  public MapPoint spot(int record, int index) {
    return MapPoint.unpack(spots[spotStarts[record] + index]);
  }

  private static int[] readValues(LeafReader segment, FacetValues numbering, int[] starts)
      throws IOException {
    SortedSetDocValues stored = DocValues.getSortedSet(segment, RecordDocument.FACETS);
    Bits live = segment.getLiveDocs();
    int[] numbers = new int[Math.toIntExact(stored.getValueCount())];
    Arrays.fill(numbers, -1);
    IntStream.Builder all = IntStream.builder();
    Set<Integer> own = new HashSet<>();
    for (int record = 0; record < segment.maxDoc(); record++) {
      int count =
          (live == null || live.get(record)) && stored.advanceExact(record)
              ? stored.docValueCount()
              : 0;
      own.clear();
      for (int i = 0; i < count; i++) {
        int local = (int) stored.nextOrd();
        if (numbers[local] < 0) {
          numbers[local] =
              numbering.number(FacetValue.decode(stored.lookupOrd(local).utf8ToString()));
        }
        // "Rules text" and "Rules Text" are one value, and count once.
        if (own.add(numbers[local])) {
          all.add(numbers[local]);
        }
      }
      starts[record + 1] = starts[record] + own.size();
    }
    return all.build().toArray();
  }
}
