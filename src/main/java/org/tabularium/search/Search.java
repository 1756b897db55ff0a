package org.tabularium.search;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.search.Collector;
import org.apache.lucene.search.FieldDoc;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.SimpleCollector;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.lucene.search.TopFieldCollector;
import org.apache.lucene.search.TopFieldCollectorManager;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.index.Columns;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.MapPoint;
import org.tabularium.search.index.RecordDocument;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.search.index.Snapshot;
import org.tabularium.search.index.Text;
import org.tabularium.search.index.Vocabularies;
import org.tabularium.search.index.Years;
import org.tabularium.search.query.Expression;
import org.tabularium.search.query.Queries;
import org.tabularium.search.query.QueryReader;
import org.tabularium.text.Identifiers;

/** Finds records, and counts them by facet. It never asks the database. */
@ApplicationScoped
public class Search {
  private record Overview(Snapshot of, SearchResult counts) {}

  @Inject SearchIndex index;
  private volatile @Nullable Overview overview;

  public SearchResult find(SearchRequest request) {
    Expression expression = QueryReader.read(request.text());
    return index.read(
        snapshot -> {
          long first = (request.page() - 1L) * request.size();
          int records = snapshot.searcher().getIndexReader().numDocs();
          TopFieldCollector ranking =
              request.size() == 0 || first >= records
                  ? null
                  : new TopFieldCollectorManager(
                          sort(request),
                          (int) Math.min(records, first + request.size()),
                          Integer.MAX_VALUE)
                      .newCollector();
          FacetCounter tally = tally(snapshot, request, ranking);
          List<SearchResult.Hit> hits = new ArrayList<>();
          if (ranking != null) {
            var snippets = new Snippets(expression);
            StoredFields stored = snapshot.searcher().storedFields();
            for (ScoreDoc ranked : ranking.topDocs((int) first, request.size()).scoreDocs) {
              hits.add(hit(stored.document(ranked.doc), snippets));
            }
          }
          String correction = tally.total() == 0 ? correction(snapshot, request, expression) : null;
          return new SearchResult(tally.total(), hits, Counts.of(snapshot, tally), correction);
        });
  }

  /** The whole catalogue's counts, which are kept until the index changes. */
  public SearchResult overview() {
    return index.read(
        snapshot -> {
          Overview known = overview;
          if (known == null || !known.of().equals(snapshot)) {
            known = new Overview(snapshot, find(SearchRequest.everything()));
            overview = known;
          }
          return known.counts();
        });
  }

  /** Of every record found, in the request's order. */
  public List<String> ids(SearchRequest request) {
    return index.read(
        snapshot -> {
          TopFieldCollector ranking =
              new TopFieldCollectorManager(
                      sort(request),
                      Math.max(1, tally(snapshot, request, null).total()),
                      Integer.MAX_VALUE)
                  .newCollector();
          tally(snapshot, request, ranking);
          // Every order ends with the id.
          return Stream.of(ranking.topDocs().scoreDocs)
              .map(ranked -> ((FieldDoc) ranked).fields)
              .map(keys -> ((BytesRef) keys[keys.length - 1]).utf8ToString())
              .toList();
        });
  }

  /** With an area in force, only the spots inside it. */
  public Spread spread(SearchRequest request) {
    List<List<MapPoint>> spots = new ArrayList<>();
    List<Years> years = new ArrayList<>();
    Area area = request.area();
    return index.read(
        snapshot -> {
          var gatherer =
              new SimpleCollector() {
                private @Nullable Columns columns;

                @Override
                protected void doSetNextReader(LeafReaderContext segment) {
                  columns = snapshot.columns(segment);
                }

                @Override
                public void collect(int record) {
                  Columns own = requireNonNull(columns);
                  Optional.ofNullable(own.years(record)).ifPresent(years::add);
                  if (own.spotCount(record) > 0) {
                    spots.add(
                        IntStream.range(0, own.spotCount(record))
                            .mapToObj(i -> own.spot(record, i))
                            .filter(spot -> area == null || area.contains(spot))
                            .toList());
                  }
                }

                @Override
                public ScoreMode scoreMode() {
                  return ScoreMode.COMPLETE_NO_SCORES;
                }
              };
          return new Spread(tally(snapshot, request, gatherer).total(), spots, years);
        });
  }

  public Sightings sightings(SearchRequest request) {
    return index.read(
        snapshot -> {
          var gatherer = new Sightings.Gatherer(snapshot);
          return gatherer.result(tally(snapshot, request, gatherer).total());
        });
  }

  /** Completes the request's words, and counts under its filters. */
  public List<Suggestion> suggest(SearchRequest request) {
    return index.read(
        snapshot ->
            new Suggestions(snapshot, words -> tally(snapshot, request.withText(words), null))
                .of(request.text()));
  }

  public Vocabularies vocabularies() {
    return index.read(Snapshot::vocabularies);
  }

  /** The value that a slug, a name or an alias stands for: "mancala" is "sowing". */
  public String valueOf(Facet facet, String typed) {
    return index.read(
        snapshot -> {
          String slug = Identifiers.slugOrHash(typed);
          Optional<? extends org.tabularium.catalogue.entry.Term> term =
              facet == Facet.REGION
                  ? snapshot.vocabularies().places().resolve(typed)
                  : facet == Facet.GAME_TYPE
                      ? snapshot.vocabularies().gameTypes().resolve(typed)
                      : Optional.empty();
          return term.map(found -> found.slug)
              .or(
                  () ->
                      Optional.ofNullable(
                          snapshot.vocabularies().merged().getOrDefault(facet, Map.of()).get(slug)))
              .or(
                  () ->
                      Stream.of(typed, slug)
                          .filter(value -> snapshot.numberOf(facet, value) >= 0)
                          .findFirst())
              .or(() -> snapshot.valueNamed(facet, slug))
              .orElse(slug);
        });
  }

  /** What a value is called, even where the present search has no record with it. */
  public String labelOf(Facet facet, String value) {
    return index.read(
        snapshot -> {
          int number = snapshot.numberOf(facet, value);
          return number < 0 ? value : snapshot.values().get(number).label();
        });
  }

  @SuppressWarnings(
      "deprecation") // The searcher has one thread, so a manager of collectors adds nothing.
  private static FacetCounter tally(
      Snapshot snapshot, SearchRequest request, @Nullable Collector passing) throws IOException {
    var tally = new FacetCounter(snapshot, request, passing);
    snapshot.searcher().search(Queries.of(QueryReader.read(request.text()), request.text()), tally);
    return tally;
  }

  private static @Nullable String correction(
      Snapshot snapshot, SearchRequest request, Expression expression) throws IOException {
    for (String corrected :
        new Spelling(snapshot.searcher())
            .candidates(QueryReader.tidy(request.text()), expression)) {
      if (tally(snapshot, request.withText(corrected), null).total() > 0) {
        return corrected;
      }
    }
    return null;
  }

  private static SearchResult.Hit hit(Document stored, Snippets snippets) {
    return new SearchResult.Hit(
        stored.get(RecordDocument.ID),
        stored.get(RecordDocument.TITLE),
        stored.get(RecordDocument.HEADING),
        stored.get(RecordDocument.TYPE),
        stored.get(RecordDocument.DATE),
        stored.get(RecordDocument.OPEN_ENDED) != null,
        stored.get(RecordDocument.PLACE),
        List.of(stored.getValues(RecordDocument.RULESET)),
        snippets.of(Stream.of(stored.getValues(RecordDocument.TEXT)).map(Text::decode).toList()));
  }

  private static Sort sort(SearchRequest request) {
    var earliest = new SortField(RecordDocument.FIRST_DAY, SortField.Type.LONG);
    earliest.setMissingValue(Long.MAX_VALUE);
    var latest = new SortField(RecordDocument.LAST_DAY, SortField.Type.LONG, true);
    latest.setMissingValue(Long.MIN_VALUE);
    var id = new SortField(RecordDocument.ID, SortField.Type.STRING);
    if (request.order() == SearchRequest.Order.RELEVANCE
        && (request.fromYear() != null || request.toYear() != null)) {
      // An open range overlaps the years, but is the weakest evidence for them.
      return new Sort(
          new SortField(RecordDocument.OPEN_ENDED, SortField.Type.LONG),
          SortField.FIELD_SCORE,
          earliest,
          id);
    }
    return switch (request.order()) {
      case RELEVANCE ->
          request.text().isBlank()
              ? new Sort(earliest, id)
              : new Sort(SortField.FIELD_SCORE, earliest, id);
      case DATE -> new Sort(earliest, id);
      case LATEST -> new Sort(latest, id);
      case TITLE ->
          new Sort(new SortField(RecordDocument.HEADING, SortField.Type.STRING), earliest, id);
    };
  }
}
