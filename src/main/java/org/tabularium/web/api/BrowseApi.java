package org.tabularium.web.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.Spread;
import org.tabularium.search.Suggestion;
import org.tabularium.web.QueryString;
import org.tabularium.web.charts.Frame;
import org.tabularium.web.charts.MapChart;
import org.tabularium.web.charts.Timeline;

/** Other views of a search than its list. The map and the timeline take the search's parameters. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class BrowseApi {
  /** {@code area}, as a filter, gives the cluster's records. */
  public record Cluster(String area, int exact, int inexact, @Nullable String place) {}

  public record OnMap(int total, int unplaced, List<Cluster> clusters) {}

  public record Step(int from, int to, int count) {}

  public record InTime(int total, int undated, List<Step> steps) {}

  private final Search search;
  private final SearchRequests requests;

  BrowseApi(Search search, SearchRequests requests) {
    this.search = search;
    this.requests = requests;
  }

  @GET
  @Path("suggestions")
  public List<Suggestion> suggestions(UriInfo uri) {
    return search.suggest(requests.read(QueryString.of(uri)));
  }

  @GET
  @Path("map")
  public OnMap map(UriInfo uri) {
    Spread spread = search.spread(requests.read(QueryString.of(uri)));
    MapChart map = MapChart.of(spread, search.vocabularies().places(), Frame.WIDE);
    return new OnMap(
        spread.total(),
        map.unplaced(),
        map.marks().stream()
            .map(mark -> new Cluster(mark.area(), mark.exact(), mark.inexact(), mark.place()))
            .toList());
  }

  @GET
  @Path("timeline")
  public InTime timeline(UriInfo uri) {
    SearchRequest request = requests.read(QueryString.of(uri));
    Spread spread = search.spread(request);
    Timeline timeline = Timeline.of(spread, request.fromYear(), request.toYear(), Frame.WIDE);
    return new InTime(
        spread.total(),
        timeline.undated(),
        timeline.steps().stream()
            .map(step -> new Step(step.from(), step.to(), step.count()))
            .toList());
  }
}
