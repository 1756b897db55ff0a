package org.tabularium.web.pages.sketch;

import static java.util.stream.Collectors.joining;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.tabularium.rules.Board;
import org.tabularium.rules.shapes.Likeness;
import org.tabularium.rules.shapes.Shape;

/** A shape for SVG, with what it shares with another picked out. */
public final class ShapeDrawing {
  private static final double SIZE = 240;
  private static final double MARGIN = 3;
  private static final double LARGEST_STEP = 40;

  /** A square or a hole. */
  public record Cell(long x, long y, long size, boolean shared) {
    public long left() {
      return x - size / 2;
    }

    public long top() {
      return y - size / 2;
    }

    public long radius() {
      return Math.max(2, size * 2 / 5);
    }
  }

  private final Shape shape;
  private final Likeness likeness;
  private final DoubleSummaryStatistics across;
  private final DoubleSummaryStatistics up;
  private final double step;
  private final double scale;

  /** Of the likeness's sketch. */
  ShapeDrawing(Likeness likeness) {
    this.likeness = likeness;
    this.shape = likeness.sketch();
    this.across = shape.points().stream().mapToDouble(Board.Point::x).summaryStatistics();
    this.up = shape.points().stream().mapToDouble(Board.Point::y).summaryStatistics();
    this.step = shape.step();
    this.scale =
        Math.min(
            LARGEST_STEP / step,
            SIZE / (step + Math.max(across.getMax() - across.getMin(), up.getMax() - up.getMin())));
  }

  public long width() {
    return x(across.getMax()) + x(across.getMin());
  }

  public long height() {
    return y(up.getMin()) + y(up.getMax());
  }

  public boolean squares() {
    return shape.board.squares();
  }

  public List<Cell> cells() {
    return shape.drawn()
        ? List.of()
        : IntStream.range(0, shape.points().size())
            .mapToObj(
                i ->
                    new Cell(
                        x(shape.points().get(i).x()),
                        y(shape.points().get(i).y()),
                        Math.round(step * scale),
                        likeness.laid().containsKey(i)))
            .toList();
  }

  /** A path of the lines that are shared, or of the rest. */
  public String lines(boolean shared) {
    return !shape.drawn()
        ? ""
        : shape.edges().stream()
            .filter(line -> (likeness.otherKind() || likeness.isLaid(line)) == shared)
            .map(line -> "M" + place(line.from()) + "L" + place(line.to()))
            .collect(joining());
  }

  private String place(int point) {
    return x(shape.points().get(point).x()) + "," + y(shape.points().get(point).y());
  }

  private long x(double place) {
    return Math.round(MARGIN + (place - across.getMin() + step / 2) * scale);
  }

  private long y(double place) {
    return Math.round(MARGIN + (up.getMax() - place + step / 2) * scale);
  }
}
