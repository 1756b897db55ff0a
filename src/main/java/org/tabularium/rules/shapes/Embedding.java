package org.tabularium.rules.shapes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Lays one shape's lines along another's, point on point, so that straight lines stay straight and
 * turns keep their hand. Graph libraries match only whole sets of lines, and know nothing of
 * angles.
 */
final class Embedding {
  private static final int UNPLACED = -1;
  private static final int LEFT_OUT = -2;

  /** In place of a hand, where a point does not fit. */
  private static final int MISFIT = 2;

  /** In degrees. A wider angle is a straight line. */
  private static final double STRAIGHT = 170;

  /** Stretching may bend an angle wider than this the other way. */
  private static final double WIDEST_TURN = 130;

  /** Where so many lines meet, a triangle's side may run on into a diagonal, or just miss it. */
  private static final int JUNCTION = 5;

  /** Counts down the placings that a search may try. */
  static final class Budget {
    int left;

    Budget(int placings) {
      this.left = placings;
    }
  }

  private final Shape small;
  private final Shape large;
  private final boolean byAngles;
  private final Budget budget;
  private final List<Integer> order = new ArrayList<>();
  private final int[] images;
  private final boolean[] taken;

  /** How many more of the large shape's points a line may run over. */
  private int passes;

  private boolean passing;

  /** Without {@code byAngles}, only which points are joined counts. */
  Embedding(Shape small, Shape large, boolean byAngles, Budget budget) {
    this.small = small;
    this.large = large;
    this.byAngles = byAngles;
    this.budget = budget;
    this.images = new int[small.points().size()];
    this.taken = new boolean[large.points().size()];
    Arrays.fill(images, UNPLACED);
    // The point that is most tied to those before it comes next, so that a wrong start fails soon.
    // Of two that are tied alike, the one with more lines comes first.
    int[] ties = new int[images.length];
    Arrays.setAll(ties, point -> small.around(point).size());
    for (int count = 0; count < images.length; count++) {
      int next = 0;
      for (int point = 1; point < ties.length; point++) {
        next = ties[point] > ties[next] ? point : next;
      }
      order.add(next);
      ties[next] = Integer.MIN_VALUE;
      small.around(next).keySet().forEach(neighbour -> ties[neighbour] += ties.length);
    }
  }

  /**
   * By each of the small shape's points, the large one's. Empty unless at most so many lines miss.
   */
  Map<Integer, Integer> find(int misses) {
    Map<Integer, Integer> found = new HashMap<>();
    if (place(0, misses, 0)) {
      order.stream()
          .filter(point -> images[point] >= 0)
          .forEach(point -> found.put(point, images[point]));
    }
    return found;
  }

  /**
   * Where a line has worn away, the lines that it met run on with no point. At most so many are
   * passed over.
   */
  Map<Integer, Integer> findPassing(int most) {
    passes = most;
    passing = true;
    return find(0);
  }

  /** {@code hand} is 1 or -1 once a turn has shown whether the shape is mirrored. */
  private boolean place(int index, int misses, int hand) {
    if (index == order.size()) {
      return true;
    }
    int point = order.get(index);
    List<Integer> earlier =
        small.around(point).keySet().stream()
            .filter(neighbour -> images[neighbour] != UNPLACED)
            .toList();
    for (int image : candidates(earlier, misses)) {
      if (taken[image] || large.around(image).size() + misses < small.around(point).size()) {
        continue;
      }
      if (budget.left-- <= 0) {
        return false;
      }
      images[point] = image;
      List<Integer> covered = new ArrayList<>(List.of(image));
      int missed = 0;
      for (int neighbour : earlier) {
        Shape.Run run = images[neighbour] < 0 ? null : large.runsFrom(image).get(images[neighbour]);
        if (run == null || !isLaid(point, neighbour)) {
          missed++;
        } else {
          covered.addAll(run.between());
        }
      }
      if (missed > misses
          || covered.size() - 1 > passes
          || covered.stream().anyMatch(each -> taken[each])) {
        continue;
      }
      int settled = byAngles ? hand(point, earlier, hand) : hand;
      covered.forEach(each -> taken[each] = true);
      passes -= covered.size() - 1;
      if (settled != MISFIT && place(index + 1, misses - missed, settled)) {
        return true;
      }
      passes += covered.size() - 1;
      covered.forEach(each -> taken[each] = false);
    }
    images[point] = LEFT_OUT;
    if (!earlier.isEmpty()
        && earlier.size() <= misses
        && budget.left-- > 0
        && place(index + 1, misses - earlier.size(), hand)) {
      return true;
    }
    images[point] = UNPLACED;
    return false;
  }

  private Collection<Integer> candidates(List<Integer> earlier, int misses) {
    if (earlier.isEmpty()) {
      return IntStream.range(0, taken.length).boxed().toList();
    }
    Set<Integer> all = new LinkedHashSet<>();
    earlier.stream()
        .filter(neighbour -> images[neighbour] >= 0)
        .limit(misses + 1)
        .forEach(neighbour -> all.addAll(reach(images[neighbour])));
    return all;
  }

  private boolean isLaid(int one, int other) {
    return images[one] >= 0 && images[other] >= 0 && reach(images[one]).contains(images[other]);
  }

  private Set<Integer> reach(int point) {
    return passing ? large.runsFrom(point).keySet() : large.around(point).keySet();
  }

  /** The hand that the new point's angles show. */
  private int hand(int point, List<Integer> earlier, int known) {
    int hand = known;
    for (int neighbour : earlier) {
      for (int third : small.around(neighbour).keySet()) {
        hand = third == point ? hand : hand(point, neighbour, third, hand);
      }
      for (int other : earlier) {
        hand = other <= neighbour ? hand : hand(neighbour, point, other, hand);
      }
    }
    return hand;
  }

  private int hand(int from, int at, int to, int known) {
    if (known == MISFIT || !isLaid(from, at) || !isLaid(at, to)) {
      return known;
    }
    boolean curved = isCurved(small, from, at, to);
    boolean theirsCurved = isCurved(large, images[from], images[at], images[to]);
    if (curved || theirsCurved) {
      return curved && !theirsCurved ? MISFIT : known;
    }
    double own = small.angle(from, at, to);
    double theirs = large.angle(images[from], images[at], images[to]);
    double least = Math.min(Math.abs(own), Math.abs(theirs));
    double most = Math.max(Math.abs(own), Math.abs(theirs));
    if (least > STRAIGHT
        || (most > WIDEST_TURN && least > 90 && small.around(at).size() >= JUNCTION)) {
      return known;
    }
    int shown = (int) Math.signum(own * theirs);
    return most > STRAIGHT || shown == -known ? MISFIT : shown;
  }

  private static boolean isCurved(Shape shape, int from, int at, int to) {
    return requireNonNull(shape.runsFrom(at).get(from)).curved()
        || requireNonNull(shape.runsFrom(at).get(to)).curved();
  }
}
