package org.tabularium.geography;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** Finds the present-day country that a point lies in, or just off. */
public final class Atlas {
  /** The map smooths coasts and leaves out islets, so a point at sea may really be on land. */
  private static final double FARTHEST_OFFSHORE_KM = 60;

  private static final double BORDER_ERROR_KM = 2;
  private static final double KM_PER_DEGREE = 111;
  private static @Nullable Atlas bundled;

  /**
   * Countries are ISO 3166 codes.
   *
   * @param offshoreKm 0 on land
   * @param across a country so near that the map may have the point on the wrong side of the border
   */
  public record Position(String country, double offshoreKm, @Nullable String across) {}

  private final STRtree lands = new STRtree();
  private final IdentityHashMap<Outlines.Land, IndexedPointInAreaLocator> interiors =
      new IdentityHashMap<>();
  private final IdentityHashMap<Outlines.Land, IndexedFacetDistance> coasts =
      new IdentityHashMap<>();

  private Atlas() {
    Outlines.read().forEach(land -> lands.insert(land.shape().getEnvelopeInternal(), land));
    lands.build();
  }

  /** The map is read when it is first needed. */
  public static synchronized Atlas bundled() {
    if (bundled == null) {
      bundled = new Atlas();
    }
    return bundled;
  }

  /** Empty on the high seas, on land that is no one country's, and between two coasts. */
  public synchronized Optional<Position> locate(Point point) {
    List<Coordinate> turns =
        Stream.of(0, 360, -360)
            .map(turn -> new Coordinate(point.longitude() + turn, point.latitude()))
            .toList();
    return turns.stream()
        .flatMap(
            spot ->
                within(new Envelope(spot))
                    .filter(land -> contains(land, spot))
                    .map(land -> new Position(land.country(), 0, across(land, spot))))
        .findFirst()
        .or(() -> nearestCoast(turns))
        .filter(position -> !position.country().isEmpty());
  }

  /** Gives the outer ring of every piece of land that may reach into a box. */
  public void outlines(Point southWest, Point northEast, Consumer<List<Point>> each) {
    for (int turn : new int[] {0, 360, -360}) {
      within(
              new Envelope(
                  southWest.longitude() + turn,
                  northEast.longitude() + turn,
                  southWest.latitude(),
                  northEast.latitude()))
          .map(land -> land.shape().getExteriorRing().getCoordinateSequence())
          .forEach(
              ring ->
                  each.accept(
                      IntStream.range(0, ring.size())
                          .mapToObj(i -> new Point(ring.getY(i), ring.getX(i) - turn))
                          .toList()));
    }
  }

  private @Nullable String across(Outlines.Land home, Coordinate spot) {
    double reach = BORDER_ERROR_KM / KM_PER_DEGREE;
    var around = new Envelope(spot);
    around.expandBy(reach);
    return within(around)
        .filter(land -> !land.country().equals(home.country()))
        .filter(
            land ->
                coast(land).isWithinDistance(land.shape().getFactory().createPoint(spot), reach))
        .map(Outlines.Land::country)
        .findFirst()
        .orElse(null);
  }

  private IndexedFacetDistance coast(Outlines.Land land) {
    return coasts.computeIfAbsent(land, unseen -> new IndexedFacetDistance(land.shape()));
  }

  private Optional<Position> nearestCoast(List<Coordinate> turns) {
    Map<String, Double> distances = new HashMap<>();
    for (Coordinate spot : turns) {
      double reach = 2 * FARTHEST_OFFSHORE_KM / KM_PER_DEGREE;
      var around = new Envelope(spot);
      around.expandBy(reach / Math.max(0.1, Math.cos(Math.toRadians(spot.y))), reach);
      within(around)
          .forEach(land -> distances.merge(land.country(), kilometres(land, spot), Math::min));
    }
    List<Position> nearest =
        distances.entrySet().stream()
            .map(coast -> new Position(coast.getKey(), coast.getValue(), null))
            .sorted(Comparator.comparingDouble(Position::offshoreKm))
            .toList();
    return nearest.stream()
        .findFirst()
        .filter(first -> first.offshoreKm() <= FARTHEST_OFFSHORE_KM)
        .filter(
            first -> nearest.size() == 1 || nearest.get(1).offshoreKm() > 2 * first.offshoreKm());
  }

  private Stream<Outlines.Land> within(Envelope box) {
    List<?> found = lands.query(box);
    return found.stream().map(Outlines.Land.class::cast);
  }

  private boolean contains(Outlines.Land land, Coordinate spot) {
    return interiors
            .computeIfAbsent(land, unseen -> new IndexedPointInAreaLocator(land.shape()))
            .locate(spot)
        != Location.EXTERIOR;
  }

  private double kilometres(Outlines.Land land, Coordinate spot) {
    Coordinate shore = coast(land).nearestPoints(land.shape().getFactory().createPoint(spot))[0];
    return new Point(spot.y, spot.x).kilometresTo(new Point(shore.y, shore.x));
  }
}
