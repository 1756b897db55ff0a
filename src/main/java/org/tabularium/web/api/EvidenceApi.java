package org.tabularium.web.api;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.translate.LookupTranslator;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.json.EvidenceJson;
import org.tabularium.catalogue.json.RecordCodec;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.SearchResult;
import org.tabularium.text.Parameters;
import org.tabularium.web.VisibleCatalogue;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class EvidenceApi {
  /** The most values that are listed of one facet. */
  public static final int MOST_VALUES = 1_000;

  private static final LookupTranslator HTML =
      new LookupTranslator(Map.of("&", "&amp;", "<", "&lt;", ">", "&gt;", "\"", "&quot;"));

  /** {@code snippet} is HTML: escaped text, with each match in a {@code mark} element. */
  public record Hit(
      String id,
      String title,
      String heading,
      @Nullable String type,
      @Nullable String date,
      @Nullable String place,
      List<String> rulesets,
      String snippet,
      String snippetField) {}

  public record Found(
      int total,
      int page,
      int size,
      @Nullable String didYouMean,
      List<Hit> hits,
      Map<String, List<SearchResult.Count>> facets) {}

  @Inject Catalogue catalogue;
  @Inject Search search;
  @Inject SearchRequests requests;

  @Inject VisibleCatalogue visible;

  @GET
  @Path("evidence")
  public Found find(@Context Parameters parameters) {
    SearchRequest request = requests.read(parameters);
    SearchResult result = search.find(request);
    Map<String, List<SearchResult.Count>> facets = new LinkedHashMap<>();
    result
        .facets()
        .forEach(
            (facet, counts) ->
                facets.put(
                    facet.parameter, counts.subList(0, Math.min(counts.size(), MOST_VALUES))));
    return new Found(
        result.total(),
        request.page(),
        request.size(),
        result.correction(),
        result.hits().stream().map(EvidenceApi::hit).toList(),
        facets);
  }

  @GET
  @Path("evidence/{id}")
  public EvidenceJson get(@RestPath String id, @Context Parameters parameters) {
    return RecordCodec.write(
        visible.record(id, VisibleCatalogue.revisionIn(parameters)), catalogue);
  }

  private static Hit hit(SearchResult.Hit hit) {
    String snippet =
        hit.snippet().parts().stream()
            .map(
                part ->
                    part.matched()
                        ? "<mark>" + HTML.translate(part.text()) + "</mark>"
                        : HTML.translate(part.text()))
            .collect(joining());
    return new Hit(
        hit.id(),
        hit.title(),
        hit.heading(),
        hit.type(),
        hit.date(),
        hit.place(),
        hit.rulesets(),
        snippet,
        hit.snippet().field());
  }
}
