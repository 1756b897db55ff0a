package org.tabularium.web.charts;

import java.util.stream.IntStream;
import org.tabularium.dates.Day;

/** A run of equal steps of years, from {@code first} up to but not including {@code end}. */
public record Axis(int first, int end, int step, Frame frame) {
  static final int MARGIN = 26;
  private static final int LEAST_PIXELS_A_STEP = 24;

  /** Round numbers of years, the least first. */
  static IntStream roundSteps() {
    return IntStream.of(1, 10, 100, 1_000, 10_000, 100_000)
        .flatMap(scale -> IntStream.of(scale, 2 * scale, 5 * scale));
  }

  static Axis over(int from, int to, Frame frame) {
    return roundSteps()
        .mapToObj(
            step ->
                new Axis(
                    Math.floorDiv(from, step) * step,
                    (Math.floorDiv(to, step) + 1) * step,
                    step,
                    frame))
        .filter(axis -> axis.steps() * LEAST_PIXELS_A_STEP <= axis.length())
        .findFirst()
        .orElseThrow();
  }

  int steps() {
    return (end - first) / step;
  }

  public int left() {
    return MARGIN;
  }

  public int length() {
    return frame.width - 2 * MARGIN;
  }

  /** Where a year begins. One off the axis is at its edge. */
  double x(long year) {
    return Frame.rounded(
        MARGIN
            + (double) (Math.max(first, Math.min(end, year)) - first) * length() / (end - first));
  }

  /** There is no year 0, so a step from it begins with 1. */
  static String label(int year) {
    return year == 0 ? "1 CE" : Day.yearLabel(year);
  }

  static String label(int from, int to) {
    return from == to ? label(from) : label(from) + " to " + label(to);
  }
}
