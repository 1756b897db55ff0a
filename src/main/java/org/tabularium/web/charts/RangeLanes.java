package org.tabularium.web.charts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tabularium.search.index.Years;

/** Packs records' ranges of years into lanes, so that none hides another. */
public record RangeLanes(List<Bar> bars, double height, int roundedTo) {
  private static final int MOST_LANES = 130;
  private static final double MOST_HEIGHT = 260;
  private static final double THICKEST = 12;
  private static final double SHORTEST = 3;

  /** An end that is open, or off the axis, is drawn as a short tail. */
  private static final int TAIL = 16;

  /** Records with the same years. {@code tailFrom} and {@code tailTo} take in any open end. */
  public record Bar(
      double x,
      double y,
      double width,
      double height,
      double tailFrom,
      double tailTo,
      int count,
      String years) {
    public boolean open() {
      return tailFrom < x || tailTo > x + width;
    }

    public double middle() {
      return Frame.rounded(y + height / 2);
    }
  }

  private record Group(
      Years years, int count, double x, double end, double left, double right, int lane) {}

  /** Where there are too many to draw, their ends are rounded outwards until few enough differ. */
  static RangeLanes of(List<Years> all, Axis axis) {
    Map<Years, Integer> distinct = new HashMap<>();
    all.forEach(years -> distinct.merge(years, 1, Integer::sum));
    return Axis.roundSteps()
        .mapToObj(step -> pack(distinct, axis, step))
        .flatMap(Optional::stream)
        .findFirst()
        .orElseThrow();
  }

  private static Optional<RangeLanes> pack(Map<Years, Integer> distinct, Axis axis, int step) {
    Map<Years, Integer> counts =
        new TreeMap<>(
            Comparator.comparingInt(Years::firstKnown)
                .thenComparingInt(Years::from)
                .thenComparingInt(Years::to));
    distinct.forEach((years, count) -> counts.merge(rounded(years, step), count, Integer::sum));
    List<Group> groups = new ArrayList<>();
    List<Double> laneEnds = new ArrayList<>();
    for (var entry : counts.entrySet()) {
      Years years = entry.getKey();
      double x = axis.x(years.firstKnown());
      boolean offAxis = years.lastKnown() < axis.first() || years.firstKnown() >= axis.end();
      double end = offAxis ? x : Math.max(x + SHORTEST, axis.x(years.lastKnown() + 1L));
      double left = x - (years.from() < axis.first() ? TAIL : 0);
      double right = end + (years.to() >= axis.end() ? TAIL : 0);
      int lane =
          IntStream.range(0, laneEnds.size())
              .filter(each -> laneEnds.get(each) + 1 <= left)
              .findFirst()
              .orElse(laneEnds.size());
      if (lane == MOST_LANES) {
        return Optional.empty();
      }
      if (lane == laneEnds.size()) {
        laneEnds.add(0.0);
      }
      laneEnds.set(lane, right);
      groups.add(new Group(years, entry.getValue(), x, end, left, right, lane));
    }
    double pitch = Math.min(THICKEST, MOST_HEIGHT / Math.max(1, laneEnds.size()));
    return Optional.of(
        new RangeLanes(
            groups.stream().map(group -> bar(group, pitch)).toList(),
            Frame.rounded(pitch * laneEnds.size()),
            step));
  }

  private static Bar bar(Group group, double pitch) {
    Years years = group.years();
    return new Bar(
        group.x(),
        Frame.rounded(group.lane() * pitch),
        Frame.rounded(group.end() - group.x()),
        Frame.rounded(pitch * 0.7),
        Frame.rounded(group.left()),
        group.right() > group.end() ? Frame.rounded(group.right()) : group.x(),
        group.count(),
        Axis.label(years.firstKnown(), years.lastKnown())
            + (years.openStart() ? " or earlier" : years.openEnd() ? " or later" : ""));
  }

  private static Years rounded(Years years, int step) {
    return new Years(
        years.openStart() ? years.from() : Math.floorDiv(years.from(), step) * step,
        years.openEnd() ? years.to() : Math.floorDiv(years.to(), step) * step + step - 1);
  }
}
