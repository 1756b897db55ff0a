package org.tabularium.web.pages.board;

import java.util.List;
import org.tabularium.rules.Board;

/** Where a board's points fall in an SVG, with the nearest two {@value #UNIT} units apart. */
final class Layout {
  static final int UNIT = 60;
  static final int MARGIN = 56;

  /** The height of a row of trays, above the board and below it. */
  static final int TRAY = 76;

  private static final int TRAY_WIDTH = 110;

  /** The width of a store, at each end of the board. */
  private static final int STORE = 64;

  private final Board board;
  private final boolean flipped;
  private final java.util.DoubleSummaryStatistics across;
  private final java.util.DoubleSummaryStatistics up;
  private final double scale;
  final long left;
  final long top;
  final long stores;

  Layout(Board board, int traysInARow, boolean stores, boolean flipped) {
    this.board = board;
    this.flipped = flipped;
    this.across = board.points().stream().mapToDouble(Board.Point::x).summaryStatistics();
    this.up = board.points().stream().mapToDouble(Board.Point::y).summaryStatistics();
    board.lines().stream()
        .filter(line -> line.curved() && line.ring())
        .forEach(this::makeRoomForRing);
    double nearest = Double.MAX_VALUE;
    for (int one = 0; one < board.size(); one++) {
      for (int other = 0; other < one; other++) {
        nearest =
            Math.min(
                nearest,
                Math.hypot(
                    board.point(one).x() - board.point(other).x(),
                    board.point(one).y() - board.point(other).y()));
      }
    }
    this.scale = UNIT / nearest;
    this.stores = stores ? STORE : 0;
    this.left =
        Math.max(MARGIN, ((long) TRAY_WIDTH * traysInARow - span(across)) / 2) + this.stores;
    this.top = (long) MARGIN + (traysInARow > 0 ? TRAY : 0);
  }

  long width() {
    return span(across) + 2 * left;
  }

  long height() {
    return span(up) + 2 * top;
  }

  private long span(java.util.DoubleSummaryStatistics coordinates) {
    return Math.round((coordinates.getMax() - coordinates.getMin()) * scale);
  }

  /** A place in the picture as it is drawn, from its place where the board is not turned round. */
  long turned(long coordinate, long extent) {
    return flipped ? extent - coordinate : coordinate;
  }

  /** The middle of the store at the left (-1) or the right (1). */
  long storeX(int end) {
    return turned(end < 0 ? left - stores : width() - left + stores, width());
  }

  /** Every line of the board, as one SVG path. */
  String lines() {
    var path = new StringBuilder();
    for (Board.Line line : board.lines()) {
      List<Board.Point> points = line.points().stream().map(board::point).toList();
      path.append('M').append(at(points.get(0)));
      for (int i = 1; i < points.size(); i++) {
        int middle = Math.min(i, points.size() - 2);
        path.append(
                line.curved()
                    ? arc(points.get(middle - 1), points.get(middle), points.get(middle + 1))
                    : "L")
            .append(at(points.get(i)));
      }
    }
    return path.toString();
  }

  /** A circle bulges out between its points, the more so the fewer they are. */
  private void makeRoomForRing(Board.Line ring) {
    List<Board.Point> points = ring.points().stream().skip(1).map(board::point).toList();
    double x = points.stream().mapToDouble(Board.Point::x).average().orElseThrow();
    double y = points.stream().mapToDouble(Board.Point::y).average().orElseThrow();
    double radius =
        points.stream()
            .mapToDouble(point -> Math.hypot(point.x() - x, point.y() - y))
            .min()
            .orElseThrow();
    for (int way : new int[] {-1, 1}) {
      across.accept(x + way * radius);
      up.accept(y + way * radius);
    }
  }

  /**
   * The command for an arc of the circle through three points, or for a line where they are in one.
   */
  private String arc(Board.Point a, Board.Point b, Board.Point c) {
    double turn = (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    if (Math.abs(turn) < 1e-3) {
      return "L";
    }
    double sides =
        Math.hypot(b.x() - a.x(), b.y() - a.y())
            * Math.hypot(c.x() - b.x(), c.y() - b.y())
            * Math.hypot(c.x() - a.x(), c.y() - a.y());
    long radius = Math.round(scale * sides / (2 * Math.abs(turn)));
    return "A" + radius + " " + radius + " 0 0 " + (turn > 0 ? "0 " : "1 ");
  }

  private String at(Board.Point point) {
    return x(point) + " " + y(point);
  }

  long x(Board.Point point) {
    return left
        + Math.round((flipped ? across.getMax() - point.x() : point.x() - across.getMin()) * scale);
  }

  long y(Board.Point point) {
    return top + Math.round((flipped ? point.y() - up.getMin() : up.getMax() - point.y()) * scale);
  }
}
