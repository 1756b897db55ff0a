package org.tabularium.search;

import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.document.Document;
import org.apache.lucene.facet.FacetResult;
import org.apache.lucene.facet.FacetsCollector;
import org.apache.lucene.facet.FacetsCollectorManager;
import org.apache.lucene.facet.LabelAndValue;
import org.apache.lucene.facet.StringDocValuesReaderState;
import org.apache.lucene.facet.StringValueFacetCounts;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;

/** Finds records, and counts them by facet. */
@ApplicationScoped
public class Search {
  private final SearchIndex index;

  Search(SearchIndex index) {
    this.index = index;
  }

  public SearchResult find(SearchRequest request) {
    Query text = Queries.text(request.text());
    Query query = Queries.filtered(text, request, null);
    return index.read(
        searcher -> {
          FacetsCollector matches = searcher.search(query, new FacetsCollectorManager());
          int total =
              matches.getMatchingDocs().stream().mapToInt(segment -> segment.totalHits).sum();
          Map<Facet, List<SearchResult.Count>> facets = new EnumMap<>(Facet.class);
          for (Facet facet : Facet.values()) {
            // A facet is counted without its own filter, so that its other values stay on offer.
            facets.put(
                facet,
                count(
                    searcher,
                    facet,
                    request.filters().containsKey(facet)
                        ? searcher.search(
                            Queries.filtered(text, request, facet), new FacetsCollectorManager())
                        : matches));
          }
          return new SearchResult(
              total, page(searcher, query, new Snippets(text), request, total), facets);
        });
  }

  private static List<SearchResult.Hit> page(
      IndexSearcher searcher, Query query, Snippets snippets, SearchRequest request, int total)
      throws IOException {
    long first = (request.page() - 1L) * request.size();
    List<SearchResult.Hit> hits = new ArrayList<>();
    if (first < total) {
      ScoreDoc[] ranked =
          searcher.search(
                  query, (int) Math.min(total, first + request.size()), sort(request.order()))
              .scoreDocs;
      for (int i = (int) first; i < ranked.length; i++) {
        Document stored = searcher.storedFields().document(ranked[i].doc);
        hits.add(
            new SearchResult.Hit(
                stored.get(RecordDocument.ID),
                stored.get(RecordDocument.TITLE),
                stored.get(RecordDocument.HEADING),
                stored.get(RecordDocument.TYPE),
                stored.get(RecordDocument.DATE),
                stored.get(RecordDocument.PLACE),
                List.of(stored.getValues(RecordDocument.RULESET)),
                snippets.of(stored)));
      }
    }
    return hits;
  }

  private static Sort sort(SearchRequest.Order order) {
    var date = new SortField(RecordDocument.DATE_ORDER, SortField.Type.LONG);
    date.setMissingValue(Long.MAX_VALUE);
    var id = new SortField(RecordDocument.ID, SortField.Type.STRING);
    return switch (order) {
      case RELEVANCE -> new Sort(SortField.FIELD_SCORE, date, id);
      case DATE -> new Sort(date, id);
      case TITLE ->
          new Sort(new SortField(RecordDocument.HEADING, SortField.Type.STRING), date, id);
    };
  }

  private static List<SearchResult.Count> count(
      IndexSearcher searcher, Facet facet, FacetsCollector matches) throws IOException {
    if (searcher.getIndexReader().maxDoc() == 0) {
      return List.of();
    }
    var values = new StringDocValuesReaderState(searcher.getIndexReader(), facet.countField());
    FacetResult counted =
        new StringValueFacetCounts(values, matches).getAllChildren(facet.countField());
    Map<String, SearchResult.Count> counts = new HashMap<>();
    for (LabelAndValue entry : counted.labelValues) {
      int cut = entry.label.indexOf(Facet.SEPARATOR);
      var count =
          new SearchResult.Count(
              entry.label.substring(0, cut),
              entry.label.substring(cut + 1),
              entry.value.intValue());
      // "Rules text" and "Rules Text" are one value with two labels.
      counts.merge(
          count.value(),
          count,
          (one, other) ->
              new SearchResult.Count(one.value(), one.label(), one.count() + other.count()));
    }
    return counts.values().stream()
        .sorted(
            Comparator.comparingInt(SearchResult.Count::count)
                .reversed()
                .thenComparing(SearchResult.Count::label))
        .toList();
  }
}
