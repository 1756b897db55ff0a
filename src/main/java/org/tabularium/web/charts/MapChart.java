package org.tabularium.web.charts;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.search.Area;
import org.tabularium.search.Spread;
import org.tabularium.search.index.MapPoint;
import org.tabularium.text.Words;

/** A search's records on a map. {@code unplaced} have neither coordinates nor a known place. */
public record MapChart(Viewport view, List<Mark> marks, int unplaced) {
  private static final Area WORLD = Area.parse("-170,-50,180,70");

  /**
   * Records that lie close together. Its area, as a filter, gives just these.
   *
   * @param exact those at a find-spot
   * @param inexact those known only by the name of a place, and drawn at its middle
   * @param place that name, where it is the same for them all
   */
  public record Mark(
      double x,
      double y,
      int exact,
      int inexact,
      String area,
      boolean single,
      @Nullable String place) {
    public int count() {
      return exact + inexact;
    }

    public double radius() {
      return Frame.rounded(Math.min(14, 8 + 2.2 * Math.log10(count())));
    }

    public String kind() {
      return inexact == 0 ? "exact" : exact == 0 ? "inexact" : "mixed";
    }

    public String figure() {
      return count() < 1_000 ? String.valueOf(count()) : count() / 1_000 + "k";
    }

    public String description() {
      String named =
          Words.count(inexact, "record")
              + (place == null ? " placed by name only" : " from somewhere in " + place);
      String found =
          Words.count(exact, "record") + (single ? " at one find-spot" : " at find-spots");
      return exact == 0 ? named : inexact == 0 ? found : found + ", and " + named;
    }
  }

  public static MapChart of(Spread spread, Tree<Place> places, Frame frame) {
    return of(spread, places, around(spread.spots(), frame));
  }

  /** What shows all these spots. */
  public static Viewport around(List<List<MapPoint>> spots, Frame frame) {
    return Viewport.around(
        spots.stream().flatMap(List::stream).map(Area::at).reduce(Area::and).orElse(WORLD), frame);
  }

  public static MapChart of(Spread spread, Tree<Place> places, Viewport view) {
    Map<Area, String> names = new HashMap<>();
    for (Place place : places.all()) {
      place
          .middle()
          .map(middle -> Area.at(MapPoint.at(middle, false)))
          .ifPresent(
              middle -> names.merge(middle, place.name, (one, other) -> one + " or " + other));
    }
    return new MapChart(
        view,
        Cluster.of(spread.spots(), view).stream()
            .map(
                cluster ->
                    new Mark(
                        Frame.rounded(cluster.x(view)),
                        Frame.rounded(cluster.y(view)),
                        cluster.exact,
                        cluster.inexact,
                        cluster.area.text(),
                        cluster.area.isPoint(),
                        names.get(cluster.area)))
            .sorted(Comparator.comparingInt(Mark::count).reversed())
            .toList(),
        spread.total() - spread.spots().size());
  }
}
