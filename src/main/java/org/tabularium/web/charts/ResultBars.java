package org.tabularium.web.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tabularium.selfplay.Length;
import org.tabularium.selfplay.Result;
import org.tabularium.selfplay.Share;

/**
 * One reading's row in the charts of self-play. Places are percentages of the row's width, so the
 * drawing stretches and its text does not.
 *
 * @param outcomes side 1's wins from the left, then the draws and any further sides, and side 2's
 *     wins up to the right
 * @param intervals under the inner end of each side's wins
 * @param lengths from the 10th percentile to the 90th, on a scale that all readings share
 */
public record ResultBars(
    List<Segment> outcomes, List<Span> intervals, Span lengths, String median, int longest) {
  /** A narrower segment has no room for its figure. */
  private static final double LABELLED = 0.06;

  /** A stretch of a row. */
  public record Span(String from, String to, String width, String middle) {
    static Span of(double from, double to) {
      return new Span(place(from), place(to), place(to - from), place((from + to) / 2));
    }
  }

  /** {@code kind} is a class of the style sheet. */
  public record Segment(String kind, Span span, String label) {
    static Segment of(String kind, double from, Share share) {
      return new Segment(
          kind,
          Span.of(from, from + share.share()),
          share.share() < LABELLED ? "" : Share.percent(share.share()));
    }
  }

  public static ResultBars of(Result result, List<Result> all) {
    Share first = result.wins().get(0);
    Share second = result.wins().get(1);
    Length length = result.length();
    int longest =
        roundedUp(all.stream().mapToInt(each -> each.length().high()).max().orElseThrow());
    List<Segment> outcomes =
        new ArrayList<>(
            List.of(
                Segment.of("first", 0, first), Segment.of("drawn", first.share(), result.draws())));
    double filled = first.share() + result.draws().share();
    for (int side = 2; side < result.wins().size(); side++) {
      outcomes.add(Segment.of("side-" + (side + 1), filled, result.wins().get(side)));
      filled += result.wins().get(side).share();
    }
    outcomes.add(Segment.of("second", 1 - second.share(), second));
    return new ResultBars(
        outcomes,
        List.of(Span.of(first.low(), first.high()), Span.of(1 - second.high(), 1 - second.low())),
        Span.of((double) length.low() / longest, (double) length.high() / longest),
        place((double) length.median() / longest),
        longest);
  }

  private static int roundedUp(int turns) {
    int step = turns < 100 ? 10 : 50;
    return (turns / step + 1) * step;
  }

  private static String place(double fraction) {
    return String.format(Locale.ROOT, "%.2f%%", 100 * fraction);
  }
}
