package org.tabularium.web.pages.browse;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.language.Splitter;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.crowd.Costly;
import org.tabularium.web.pages.cite.Metadata;
import org.tabularium.web.pages.search.Paging;

/** The list of sources, and each one's page. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class SourcePages {
  private static final int SOURCES_ON_A_PAGE = 50;
  private static final int RECORDS_OF_A_SOURCE = 200;

  enum Order {
    NAME,
    RECORDS
  }

  @Inject Catalogue catalogue;
  @Inject Search search;
  @Inject VisibleCatalogue visible;

  @GET
  @Path("sources")
  @Costly
  public TemplateInstance sources(@Context Parameters parameters) {
    String typed = Objects.requireNonNullElse(parameters.one("q"), "");
    Order order = parameters.choice("sort", Order.NAME);
    Map<String, Integer> counts = search.overview().countsByValue(Facet.SOURCE);
    List<Source> found =
        catalogue.sources().stream()
            .filter(
                source ->
                    Splitter.beginsWords(
                        typed, Words.joined(" ", source.citation, source.author, source.title)))
            .map(source -> Map.entry(Splitter.key(source.citation), source))
            .sorted(Map.Entry.comparingByKey())
            .map(Map.Entry::getValue)
            .sorted(
                Comparator.comparingInt(
                    source -> order == Order.NAME ? 0 : -counts.getOrDefault(source.id, 0)))
            .toList();
    int page = SearchRequests.page(parameters);
    return Templates.sources(
        found.stream().skip((page - 1L) * SOURCES_ON_A_PAGE).limit(SOURCES_ON_A_PAGE).toList(),
        found.size(),
        counts,
        typed,
        order == Order.RECORDS,
        Paging.of(page, SOURCES_ON_A_PAGE, found.size(), parameters, "/sources"));
  }

  @GET
  @Path("sources/{id}")
  public TemplateInstance source(@RestPath String id, @Context Parameters parameters) {
    Source source = visible.source(id);
    SearchRequest request =
        SearchRequest.within(Facet.SOURCE, id)
            .paged(SearchRequest.Order.DATE, SearchRequests.page(parameters), RECORDS_OF_A_SOURCE);
    SearchResult found = search.find(request);
    Map<String, String> pages = new HashMap<>();
    for (LinkedRecord record :
        catalogue.records(found.hits().stream().map(SearchResult.Hit::id).toList())) {
      record.sources().stream()
          .filter(cited -> cited.source().id.equals(id) && cited.pages() != null)
          .forEach(cited -> pages.put(record.id(), cited.place()));
    }
    return Templates.source(
        source,
        Metadata.of(source),
        found,
        found.counts(Facet.GAME),
        pages,
        Paging.of(request, found.total(), parameters, "/sources/" + id),
        catalogue.gamesCiting(source));
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance source(
        Source source,
        Metadata metadata,
        SearchResult found,
        List<SearchResult.Count> attestedGames,
        Map<String, String> pages,
        Paging paging,
        List<Game> citingGames);

    static native TemplateInstance sources(
        List<Source> sources,
        Integer total,
        Map<String, Integer> counts,
        String typed,
        boolean byRecords,
        Paging paging);
  }
}
