package org.tabularium.web.charts;

import org.tabularium.search.Area;
import org.tabularium.search.index.MapPoint;

/**
 * The part of the world that a frame shows. Degrees of longitude are narrowed as they are at its
 * middle.
 */
public record Viewport(Area shown, Frame frame) {
  private static final double LEAST_DEGREES = 0.02;
  private static final double DEGREES_AROUND_A_POINT = 12;
  private static final double MARGIN_PIXELS = 28;

  /** An area of one point is shown with the country round it. */
  static Viewport around(Area spots, Frame frame) {
    double north = degrees(spots.north() + spots.south()) / 2;
    double east = degrees(spots.east() + spots.west()) / 2;
    double narrowing = Math.max(0.5, Math.cos(Math.toRadians(north)));
    double perPixel =
        Math.max(
            (spots.isPoint() ? DEGREES_AROUND_A_POINT : LEAST_DEGREES) / frame.height,
            Math.max(
                degrees(spots.north() - spots.south()) / (frame.height - 2 * MARGIN_PIXELS),
                degrees(spots.east() - spots.west())
                    * narrowing
                    / (frame.width - 2 * MARGIN_PIXELS)));
    double halfHeight = perPixel * frame.height / 2;
    double halfWidth = perPixel * frame.width / 2 / narrowing;
    return new Viewport(
        new Area(
            MapPoint.units(east - halfWidth),
            MapPoint.units(north - halfHeight),
            MapPoint.units(east + halfWidth),
            MapPoint.units(north + halfHeight)),
        frame);
  }

  static double degrees(double units) {
    return units / MapPoint.UNITS_PER_DEGREE;
  }

  double x(double eastUnits) {
    return (eastUnits - shown.west()) * frame.width / Math.max(1, shown.east() - shown.west());
  }

  double y(double northUnits) {
    return (shown.north() - northUnits) * frame.height / Math.max(1, shown.north() - shown.south());
  }

  /** The address of the land to draw under it. */
  public String land() {
    return "/map/land.svg?frame=" + frame.key() + "&area=" + shown.text();
  }
}
