package org.tabularium.rules.kinship;

import java.util.List;
import org.tabularium.rules.Board;

/** Lays one board over another, at any size and turned any way, to see whether it fits inside. */
final class Overlay {
  private static final double TOLERANCE = 0.05;

  private final Board small;
  private final Board large;
  private final List<List<Integer>> strokes;

  private Overlay(Board small, Board large) {
    this.small = small;
    this.large = large;
    this.strokes = small.runs(2);
  }

  /**
   * Whether every point of {@code small} falls on a point of {@code large}, and every line along a
   * line.
   */
  static boolean fits(Board small, Board large) {
    var overlay = new Overlay(small, large);
    if (small.style() != large.style() || overlay.strokes.isEmpty()) {
      return false;
    }
    for (Board.Line line : large.lines()) {
      for (int from : line.points()) {
        for (int to : line.points()) {
          if (from != to
              && (overlay.fitsAt(large.point(from), large.point(to), 1)
                  || overlay.fitsAt(large.point(from), large.point(to), -1))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /**
   * Tries the small board with its first stroke on these two points, mirrored where {@code hand} is
   * -1.
   */
  private boolean fitsAt(Board.Point from, Board.Point to, int hand) {
    Board.Point origin = small.point(strokes.get(0).get(0));
    double ux = small.point(strokes.get(0).get(1)).x() - origin.x();
    double uy = small.point(strokes.get(0).get(1)).y() - origin.y();
    double vx = to.x() - from.x();
    double vy = to.y() - from.y();
    int[] images = new int[small.size()];
    // From the far end, where a wrong fit shows soonest.
    for (int point = small.size() - 1; point >= 0; point--) {
      double dx = small.point(point).x() - origin.x();
      double dy = small.point(point).y() - origin.y();
      double along = (dx * ux + dy * uy) / (ux * ux + uy * uy);
      double aside = hand * (dy * ux - dx * uy) / (ux * ux + uy * uy);
      images[point] =
          pointAt(from.x() + along * vx - aside * vy, from.y() + along * vy + aside * vx);
      if (images[point] < 0) {
        return false;
      }
    }
    return strokes.stream()
        .allMatch(
            stroke ->
                large.lines().stream()
                    .anyMatch(
                        line ->
                            line.points().contains(images[stroke.get(0)])
                                && line.points().contains(images[stroke.get(1)])));
  }

  private int pointAt(double x, double y) {
    for (int point = 0; point < large.size(); point++) {
      if (Math.abs(large.point(point).x() - x) < TOLERANCE
          && Math.abs(large.point(point).y() - y) < TOLERANCE) {
        return point;
      }
    }
    return -1;
  }
}
