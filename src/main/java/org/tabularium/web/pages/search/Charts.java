package org.tabularium.web.pages.search;

import java.util.List;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.Spread;
import org.tabularium.text.Parameters;
import org.tabularium.web.charts.Frame;
import org.tabularium.web.charts.MapChart;
import org.tabularium.web.charts.Timeline;

/** A search's map and timeline, with the link that each mark and step leads to. */
public final class Charts {
  private final Parameters parameters;
  private final SearchRequest request;
  private final Spread spread;
  private final Tree<Place> places;

  public Charts(Parameters parameters, SearchRequest request, Search search) {
    this.parameters = parameters;
    this.request = request;
    this.spread = search.spread(request);
    this.places = search.vocabularies().places();
  }

  public int unplaced() {
    return spread.total() - spread.spots().size();
  }

  public int undated() {
    return spread.total() - spread.years().size();
  }

  /** None where no record has a place. */
  public List<MapChart> maps() {
    return Stream.of(Frame.values())
        .filter(frame -> !spread.spots().isEmpty())
        .map(frame -> MapChart.of(spread, places, frame))
        .toList();
  }

  /** None where no record has a year. */
  public List<Timeline> timelines() {
    return Stream.of(Frame.values())
        .filter(frame -> !spread.years().isEmpty())
        .map(frame -> Timeline.of(spread, request.fromYear(), request.toYear(), frame))
        .toList();
  }

  /** A mark that cannot come apart any further leads to the list of its records. */
  public String linkTo(MapChart.Mark mark) {
    return parameters
        .with("area", mark.area())
        .with("view", mark.single() ? "" : "map")
        .link(SearchView.PATH);
  }

  public String linkDuring(Timeline.Step step) {
    return timelineParameters()
        .with("from", String.valueOf(step.from()))
        .with("to", String.valueOf(step.to()))
        .link(SearchView.PATH);
  }

  /** What a drag adds its years to. */
  public String timelineLink() {
    return timelineParameters().link(SearchView.PATH);
  }

  private Parameters timelineParameters() {
    return parameters.with("view", "timeline");
  }
}
