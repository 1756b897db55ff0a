package org.tabularium.web.charts;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.Spread;
import org.tabularium.search.index.Years;
import org.tabularium.text.Words;

/**
 * A search's records in time: how many fall in each step of years, and under that, their ranges.
 */
public record Timeline(
    Axis axis, List<Step> steps, List<Tick> ticks, RangeLanes ranges, int undated) {
  private static final int COLUMN_HEIGHT = 70;
  private static final int LEAST_PIXELS_A_TICK = 62;
  private static final int ABOVE_RANGES = 116;

  /**
   * The records whose ranges overlap these years, which is what the years give as a filter.
   *
   * @param open those of them that reach these years only by an open end
   */
  public record Step(int from, int to, int count, int open, double x, double width, double height) {
    public String description() {
      return years()
          + ": "
          + Words.count(count, "record")
          + (open == 0 ? "" : ", " + open + " of them only by an open date");
    }

    public double openHeight() {
      return Frame.rounded(height * open / count);
    }

    public String years() {
      return Axis.label(from, to);
    }

    public double top() {
      return Frame.rounded(COLUMN_HEIGHT - height);
    }

    public double middle() {
      return Frame.rounded(x + width / 2);
    }

    public String figure() {
      return count < 1_000 ? String.valueOf(count) : count / 1_000 + "k";
    }
  }

  public record Tick(double x, String label, boolean era) {}

  public double height() {
    return ABOVE_RANGES + ranges.height() + 4;
  }

  /** The axis runs over the records' years, and no further than {@code from} and {@code to}. */
  public static Timeline of(
      Spread spread, @Nullable Integer from, @Nullable Integer to, Frame frame) {
    List<Years> all = spread.years();
    int least = requireNonNullElse(from, Integer.MIN_VALUE);
    int most = requireNonNullElse(to, Integer.MAX_VALUE);
    IntUnaryOperator limited = year -> Math.max(least, Math.min(most, year));
    Axis axis =
        Axis.over(
            limited.applyAsInt(all.stream().mapToInt(Years::firstKnown).min().orElse(1)),
            limited.applyAsInt(all.stream().mapToInt(Years::lastKnown).max().orElse(1)),
            frame);
    return new Timeline(
        axis,
        steps(all, axis, limited),
        ticks(axis),
        RangeLanes.of(all, axis),
        spread.total() - all.size());
  }

  private static List<Step> steps(List<Years> all, Axis axis, IntUnaryOperator limited) {
    int[] counts = new int[axis.steps()];
    int[] open = new int[axis.steps()];
    for (Years years : all) {
      int first = (Math.max(years.from(), axis.first()) - axis.first()) / axis.step();
      int last = (Math.min(years.to(), axis.end() - 1) - axis.first()) / axis.step();
      for (int i = first; i <= last; i++) {
        int start = axis.first() + i * axis.step();
        boolean known =
            years.firstKnown() <= limited.applyAsInt(start + axis.step() - 1)
                && years.lastKnown() >= limited.applyAsInt(start);
        counts[i]++;
        open[i] += known ? 0 : 1;
      }
    }
    int tallest = IntStream.of(counts).max().orElse(0);
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < counts.length; i++) {
      int start = axis.first() + i * axis.step();
      int from = limited.applyAsInt(start == 0 ? 1 : start);
      int to = limited.applyAsInt(start + axis.step() - 1);
      if (counts[i] > 0 && from <= to) {
        steps.add(
            new Step(
                from,
                to,
                counts[i],
                open[i],
                axis.x(from),
                Frame.rounded(Math.max(2, axis.x(to + 1L) - axis.x(from) - 1)),
                Frame.rounded(Math.max(1.5, (double) COLUMN_HEIGHT * counts[i] / tallest))));
      }
    }
    return steps;
  }

  private static List<Tick> ticks(Axis axis) {
    int every =
        Axis.roundSteps()
            .filter(
                years ->
                    years % axis.step() == 0
                        && (long) years * axis.length()
                            >= (long) LEAST_PIXELS_A_TICK * (axis.end() - axis.first()))
            .findFirst()
            .orElse(axis.step());
    return IntStream.rangeClosed(0, axis.steps())
        .map(i -> axis.first() + i * axis.step())
        .filter(year -> year % every == 0)
        .mapToObj(year -> new Tick(axis.x(year), Axis.label(year), year == 0))
        .toList();
  }
}
