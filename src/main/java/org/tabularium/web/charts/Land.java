package org.tabularium.web.charts;

import java.util.List;
import org.tabularium.geography.Atlas;
import org.tabularium.geography.Point;
import org.tabularium.search.Area;
import org.tabularium.search.index.MapPoint;

/** Draws the countries in a viewport, no finer than its pixels. */
public final class Land {
  private static final double FINEST_PIXELS = 1.2;
  private static final int BLEED_PIXELS = 5;

  private Land() {}

  public static String svg(Viewport view) {
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 "
        + view.frame().width
        + " "
        + view.frame().height
        + "'>"
        + "<path fill='#fffdf8' stroke='#c4b598' stroke-width='0.6' stroke-linejoin='round' d='"
        + path(view)
        + "'/></svg>";
  }

  /** As an SVG path. */
  public static String path(Viewport view) {
    var path = new StringBuilder();
    Area shown = view.shown();
    Atlas.bundled()
        .outlines(
            new Point(Viewport.degrees(shown.south()), Viewport.degrees(shown.west())),
            new Point(Viewport.degrees(shown.north()), Viewport.degrees(shown.east())),
            ring -> trace(ring, view, path));
    return path.toString();
  }

  /** Corners outside the frame are moved to its edge, which leaves what is inside as it was. */
  private static void trace(List<Point> ring, Viewport view, StringBuilder path) {
    var steps = new StringBuilder();
    double lastX = Double.NaN;
    double lastY = Double.NaN;
    int corners = 0;
    for (Point corner : ring) {
      double x =
          clamped(view.x(corner.longitude() * MapPoint.UNITS_PER_DEGREE), view.frame().width);
      double y =
          clamped(view.y(corner.latitude() * MapPoint.UNITS_PER_DEGREE), view.frame().height);
      if (corners == 0 || Math.abs(x - lastX) + Math.abs(y - lastY) >= FINEST_PIXELS) {
        steps
            .append(corners++ == 0 ? 'M' : ' ')
            .append(Frame.rounded(x))
            .append(',')
            .append(Frame.rounded(y));
        lastX = x;
        lastY = y;
      }
    }
    if (corners > 2) {
      path.append(steps).append('Z');
    }
  }

  private static double clamped(double pixels, int size) {
    return Math.max(-BLEED_PIXELS, Math.min(size + BLEED_PIXELS, pixels));
  }
}
