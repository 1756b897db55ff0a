package org.tabularium.geography;

/** A spot on the earth, in degrees north and east. */
public record Point(double latitude, double longitude) {
  private static final double EARTH_RADIUS_KM = 6371;

  public double kilometresTo(Point other) {
    double north = Math.sin(Math.toRadians(other.latitude - latitude) / 2);
    double east = Math.sin(Math.toRadians(other.longitude - longitude) / 2);
    double narrowing =
        Math.cos(Math.toRadians(latitude)) * Math.cos(Math.toRadians(other.latitude));
    return 2
        * EARTH_RADIUS_KM
        * Math.asin(Math.sqrt(Math.min(1, north * north + narrowing * east * east)));
  }
}
