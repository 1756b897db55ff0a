package org.tabularium.web.charts;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tabularium.search.Area;
import org.tabularium.search.index.MapPoint;

/** Spots that are too near one another to be drawn apart. No two clusters' areas meet. */
final class Cluster {
  private static final int CELL_PIXELS = 12;
  private static final int LEAST_PIXELS_APART = 27;

  Area area;
  int exact;
  int inexact;
  private double sumEast;
  private double sumNorth;
  private int spots;
  private Cluster home = this;

  private Cluster(MapPoint first) {
    this.area = Area.at(first);
  }

  /** A record counts once in each cluster that it has a spot in. */
  static List<Cluster> of(List<List<MapPoint>> records, Viewport view) {
    Map<Integer, Cluster> cells = new TreeMap<>();
    records.forEach(
        spots ->
            spots.forEach(
                spot ->
                    cells
                        .computeIfAbsent(cell(spot, view), unseen -> new Cluster(spot))
                        .add(spot)));
    List<Cluster> clusters = new ArrayList<>(cells.values());
    while (joinNearest(clusters, view)) {}
    for (List<MapPoint> spots : records) {
      boolean exact = spots.get(0).exact();
      spots.stream()
          .map(spot -> requireNonNull(cells.get(cell(spot, view))).outermost())
          .distinct()
          .forEach(
              cluster -> {
                cluster.exact += exact ? 1 : 0;
                cluster.inexact += exact ? 0 : 1;
              });
    }
    return clusters;
  }

  double x(Viewport view) {
    return view.x(sumEast / spots);
  }

  double y(Viewport view) {
    return view.y(sumNorth / spots);
  }

  private static int cell(MapPoint spot, Viewport view) {
    return ((int) (view.x(spot.east()) / CELL_PIXELS)) * view.frame().height
        + (int) (view.y(spot.north()) / CELL_PIXELS);
  }

  private void add(MapPoint spot) {
    area = area.contains(spot) ? area : area.and(Area.at(spot));
    sumEast += spot.east();
    sumNorth += spot.north();
    spots++;
  }

  /** Joins each cluster to its nearest neighbour, if that is too near. False where none is. */
  private static boolean joinNearest(List<Cluster> clusters, Viewport view) {
    for (Cluster cluster : clusters) {
      Cluster nearest = null;
      double least = LEAST_PIXELS_APART;
      for (Cluster other : cluster.isAbsorbed() ? List.<Cluster>of() : clusters) {
        if (!other.equals(cluster) && !other.isAbsorbed()) {
          double apart =
              cluster.area.meets(other.area)
                  ? 0
                  : distance(cluster.x(view) - other.x(view), cluster.y(view) - other.y(view));
          if (apart < least) {
            least = apart;
            nearest = other;
          }
        }
      }
      if (nearest != null) {
        cluster.absorb(nearest);
      }
    }
    return clusters.removeIf(Cluster::isAbsorbed);
  }

  private static double distance(double across, double down) {
    return Math.sqrt(across * across + down * down);
  }

  private void absorb(Cluster other) {
    area = area.and(other.area);
    sumEast += other.sumEast;
    sumNorth += other.sumNorth;
    spots += other.spots;
    other.home = this;
  }

  private boolean isAbsorbed() {
    return !home.equals(this);
  }

  private Cluster outermost() {
    return isAbsorbed() ? home.outermost() : this;
  }
}
