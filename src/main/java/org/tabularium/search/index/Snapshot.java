package org.tabularium.search.index;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.IndexSearcher;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Identifiers;

/** The index as one commit left it. It does not change, whatever is indexed meanwhile. */
public final class Snapshot {
  final DirectoryReader reader;

  private final IndexSearcher searcher;
  private final Vocabularies vocabularies;
  private final FacetValues numbering;
  private final List<FacetValue> values;
  private final Map<Facet, Map<String, String>> byName = new ConcurrentHashMap<>();
  private final Map<Object, Columns> columns = new HashMap<>();

  /** Segments that {@code earlier} had too are not read again. */
  Snapshot(DirectoryReader reader, Vocabularies vocabularies, @Nullable Snapshot earlier)
      throws IOException {
    this.reader = reader;
    this.vocabularies = vocabularies;
    this.searcher = new IndexSearcher(reader);
    // Filters are applied from the columns, so the cache would hold nothing of use.
    searcher.setQueryCache(null);
    this.numbering = earlier == null ? new FacetValues() : earlier.numbering;
    for (LeafReaderContext segment : reader.leaves()) {
      Columns known = earlier == null ? null : earlier.columns.get(key(segment));
      columns.put(key(segment), known != null ? known : new Columns(segment.reader(), numbering));
    }
    this.values = numbering.copy();
  }

  /** Differs for each commit. */
  public long version() {
    return reader.getVersion();
  }

  /** The value that goes by a name, given as a slug. */
  public Optional<String> valueNamed(Facet facet, String slug) {
    return Optional.ofNullable(byName.computeIfAbsent(facet, this::names).get(slug));
  }

  public IndexSearcher searcher() {
    return searcher;
  }

  public Vocabularies vocabularies() {
    return vocabularies;
  }

  public Columns columns(LeafReaderContext segment) {
    return requireNonNull(columns.get(key(segment)));
  }

  /** By their numbers. Some may have no record left. */
  public List<FacetValue> values() {
    return values;
  }

  /** Negative where no record has the value. */
  public int numberOf(Facet facet, String value) {
    int number = numbering.find(facet, value);
    return number < values.size() ? number : -1;
  }

  private Map<String, String> names(Facet facet) {
    Map<String, String> names = new HashMap<>();
    values.stream()
        .filter(value -> value.facet() == facet)
        .forEach(
            value ->
                value
                    .names()
                    .forEach(
                        name -> names.putIfAbsent(Identifiers.slugOrHash(name), value.value())));
    return names;
  }

  private static Object key(LeafReaderContext segment) {
    return segment.reader().getCoreCacheHelper().getKey();
  }
}
