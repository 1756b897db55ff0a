package org.tabularium.search.index;

import java.util.List;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.geography.Point;

/**
 * Where a record stands on a map, in whole units, so that a link to an area takes in just the spots
 * that were counted in it.
 *
 * @param exact whether it is a find-spot, and not the middle of a named place
 */
public record MapPoint(int north, int east, boolean exact) {
  public static final int UNITS_PER_DEGREE = 100_000;

  static List<MapPoint> of(LinkedRecord record) {
    return record.points().stream()
        .map(point -> at(point, !record.evidence().points.isEmpty()))
        .toList();
  }

  public static MapPoint at(Point point, boolean exact) {
    return new MapPoint(units(point.latitude()), units(point.longitude()), exact);
  }

  public static int units(double degrees) {
    return (int) Math.round(degrees * UNITS_PER_DEGREE);
  }

  static MapPoint unpack(long packed) {
    return new MapPoint((int) (packed >> 32), (int) packed >> 1, (packed & 1) == 1);
  }

  long packed() {
    return (long) north << 32 | Integer.toUnsignedLong(east << 1 | (exact ? 1 : 0));
  }
}
