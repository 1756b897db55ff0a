package org.tabularium.web.api;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.Spread;
import org.tabularium.search.Suggestion;
import org.tabularium.text.Parameters;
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

  @Inject Search search;
  @Inject SearchRequests requests;

  @GET
  @Path("suggestions")
  public List<Suggestion> suggestions(@Context Parameters parameters) {
    return search.suggest(requests.read(parameters));
  }

  @GET
  @Path("map")
  public OnMap map(@Context Parameters parameters) {
    Spread spread = search.spread(requests.read(parameters));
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
  public InTime timeline(@Context Parameters parameters) {
    SearchRequest request = requests.read(parameters);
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
