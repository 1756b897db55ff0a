package org.tabularium.search.index;

import java.util.List;
import java.util.Optional;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Place;

/**
 * Where a record stands on a map, in whole units, so that a link to an area takes in just the spots
 * that were counted in it.
 *
 * @param exact whether it is a find-spot, and not the middle of a named place
 */
public record Spot(int north, int east, boolean exact) {
  public static final int UNITS_PER_DEGREE = 100_000;

  /** A record's own points, and its places' middles where it has none. */
  static List<Spot> of(LinkedRecord record) {
    if (!record.evidence().points.isEmpty()) {
      return record.evidence().points.stream()
          .map(point -> new Spot(units(point.latitude()), units(point.longitude()), true))
          .toList();
    }
    return record.places().stream().flatMap(place -> middleOf(place).stream()).toList();
  }

  public static Optional<Spot> middleOf(Place place) {
    return place.latitude == null || place.longitude == null
        ? Optional.empty()
        : Optional.of(new Spot(units(place.latitude), units(place.longitude), false));
  }

  public static int units(double degrees) {
    return (int) Math.round(degrees * UNITS_PER_DEGREE);
  }

  static Spot unpack(long packed) {
    return new Spot((int) (packed >> 32), (int) packed >> 1, (packed & 1) == 1);
  }

  long packed() {
    return (long) north << 32 | Integer.toUnsignedLong(east << 1 | (exact ? 1 : 0));
  }
}
