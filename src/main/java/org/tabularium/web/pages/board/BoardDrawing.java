package org.tabularium.web.pages.board;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Commentary;
import org.tabularium.rules.Position;
import org.tabularium.rules.Rules;
import org.tabularium.rules.format.Variant;

/** A position laid out for SVG, with the nearest two points {@value #UNIT} units apart. */
public final class BoardDrawing {
  private static final int UNIT = 60;
  private static final int MARGIN = 56;
  private static final int LABEL_OFFSET = 44;

  /** A point. {@code side} is 1 or 2, or 0 where it is empty; {@code number} is what it scores. */
  public record Spot(String name, long x, long y, int side, int height, @Nullable Integer number) {}

  /** A column's letter or a row's number. */
  public record Label(String text, long x, long y) {}

  private final Rules rules;
  private final Board board;
  private final Position position;
  private final boolean flipped;
  private final java.util.DoubleSummaryStatistics across;
  private final java.util.DoubleSummaryStatistics up;
  private final double scale;

  public BoardDrawing(Rules rules, Position position, boolean flipped) {
    this.rules = rules;
    this.board = rules.board();
    this.position = position;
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
  }

  static BoardDrawing atStart(Variant variant) {
    return new BoardDrawing(variant.rules(), variant.rules().start(), false);
  }

  public long width() {
    return Math.round((across.getMax() - across.getMin()) * scale) + 2 * MARGIN;
  }

  public long height() {
    return Math.round((up.getMax() - up.getMin()) * scale) + 2 * MARGIN;
  }

  public boolean squares() {
    return board.squares();
  }

  public List<Spot> spots() {
    return IntStream.range(0, board.size())
        .mapToObj(
            at -> {
              Board.Point point = board.point(at);
              int side = position.isEmpty(at) ? 0 : position.holds(0, at) ? 1 : 2;
              return new Spot(
                  point.name(),
                  x(point),
                  y(point),
                  side,
                  position.height(at),
                  rules.settings().numbers.get(at));
            })
        .toList();
  }

  /** Every line of the board, as one SVG path. */
  public String lines() {
    var path = new StringBuilder();
    for (Board.Line line : board.squares() ? List.<Board.Line>of() : board.lines()) {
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

  /**
   * Letters and numbers for the edges. None where names do not fall into clear columns and rows.
   */
  public List<Label> labels() {
    List<Label> letters =
        board.points().stream()
            .map(
                point ->
                    new Label(
                        point.name().substring(0, 1), x(point), height() - MARGIN + LABEL_OFFSET))
            .distinct()
            .toList();
    List<Label> numbers =
        board.points().stream()
            .map(point -> new Label(point.name().substring(1), MARGIN - LABEL_OFFSET, y(point)))
            .distinct()
            .toList();
    return legible(letters) && legible(numbers)
        ? Stream.concat(letters.stream(), numbers.stream()).toList()
        : List.of();
  }

  /** The position in words, for those who cannot see it. */
  public String description() {
    return Stream.of(0, 1)
        .map(
            side -> {
              String points =
                  spots().stream()
                      .filter(spot -> spot.side() == side + 1)
                      .map(spot -> (spot.height() > 1 ? spot.height() + " on " : "") + spot.name())
                      .collect(joining(", "));
              return Commentary.tally(rules, position, side)
                  + (points.isEmpty() ? "" : " (" + points + ")");
            })
        .collect(
            joining(
                ". ",
                "A board of " + board.size() + (squares() ? " squares. " : " points. "),
                "."));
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

  private static boolean legible(List<Label> labels) {
    return labels.stream()
        .allMatch(
            one ->
                labels.stream()
                    .allMatch(
                        other ->
                            one.equals(other)
                                || (!one.text().equals(other.text())
                                    && Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y())
                                        >= UNIT / 4)));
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

  private long x(Board.Point point) {
    return MARGIN
        + Math.round((flipped ? across.getMax() - point.x() : point.x() - across.getMin()) * scale);
  }

  private long y(Board.Point point) {
    return MARGIN
        + Math.round((flipped ? point.y() - up.getMin() : up.getMax() - point.y()) * scale);
  }
}
