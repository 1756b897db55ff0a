package org.tabularium.rules.shapes;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tabularium.rules.Board;
import org.tabularium.text.Words;

/**
 * How a sketch is like a board.
 *
 * @param closeness from 0 to 1: the share of the larger that the two have in common
 * @param laid for each of the sketch's points that has one, its point on the board
 * @param otherKind whether one has squares, holes or a grid of lines where the other has another
 */
public record Likeness(
    Shape sketch,
    Shape board,
    Fit fit,
    double closeness,
    Map<Integer, Integer> laid,
    boolean otherKind) {
  /** The sketch is the same, a part of the board, a whole that holds it, or only near. */
  public enum Fit {
    SAME,
    PART,
    WHOLE,
    NEAR
  }

  private static final double LEAST_NEAR = 0.75;
  private static final double LEAST_OF_ANOTHER_KIND = 0.6;
  private static final int MOST_MISSES = 8;
  private static final int MOST_PASSED = 9;
  private static final double LEAST_WORN = 0.5;
  private static final double OF_ANOTHER_KIND_AND_ONE_SIZE = 0.85;
  private static final double ONLY_JOINED_ALIKE = 0.99;

  /** A break explains what a fragment lacks. Nothing explains what a near miss has over. */
  private static final double WEIGHT_OF_NEAR = 0.8;

  /** Empty where they are unlike, or where the budget runs out first. */
  static Optional<Likeness> of(Shape sketch, Shape board, Embedding.Budget budget) {
    boolean alike = kind(sketch) == kind(board);
    if (alike && (sketch.drawn() || (sketch.cells == null && board.cells == null))) {
      return byLines(sketch, board, budget);
    }
    if (sketch.cells != null && board.cells != null) {
      return byCells(sketch, sketch.cells, board, board.cells, alike);
    }
    if (alike && sketch.cells != null) {
      Map<Integer, Integer> laid = sketch.cells.laidAmong(board);
      return Optional.of(
              new Likeness(
                  sketch,
                  board,
                  Fit.PART,
                  (double) laid.size() / board.points().size(),
                  laid,
                  false))
          .filter(part -> !laid.isEmpty());
    }
    return Optional.empty();
  }

  /** Whether the same points are joined by lines that run otherwise: a wheel and a square. */
  public boolean onlyJoinedAlike() {
    return fit == Fit.SAME && closeness < 1;
  }

  /** The higher, the sooner it is listed. */
  public double rank() {
    return fit == Fit.SAME
        ? 1 + closeness
        : fit == Fit.NEAR ? WEIGHT_OF_NEAR * closeness : closeness;
  }

  public String key() {
    return Words.key(fit);
  }

  /** Whether a line of the sketch lies along one of the board. */
  public boolean isLaid(Shape.Edge line) {
    return laid.containsKey(line.from())
        && laid.containsKey(line.to())
        && board.around(laid.get(line.from())).containsKey(laid.get(line.to()));
  }

  /** The same, as the board sees it. */
  public Likeness reversed() {
    Map<Integer, Integer> back = new HashMap<>();
    laid.forEach((own, theirs) -> back.put(theirs, own));
    return new Likeness(
        board,
        sketch,
        fit == Fit.PART ? Fit.WHOLE : fit == Fit.WHOLE ? Fit.PART : fit,
        closeness,
        back,
        otherKind);
  }

  /** How many of the sketch's lines, squares or holes the board lacks. */
  public int unmatched() {
    return sketch.drawn() && !otherKind
        ? (int) sketch.edges().stream().filter(line -> !isLaid(line)).count()
        : (sketch.cells == null ? sketch.points().size() : sketch.cells.points.size())
            - laid.size();
  }

  private static Board.Style kind(Shape shape) {
    return shape.board.style() == Board.Style.PITS ? Board.Style.HOLES : shape.board.style();
  }

  private static Optional<Likeness> byCells(
      Shape sketch, Cells own, Shape board, Cells theirs, boolean alike) {
    int fewer = Math.min(own.points.size(), theirs.points.size());
    int more = Math.max(own.points.size(), theirs.points.size());
    int near = (int) Math.ceil(more * LEAST_NEAR);
    if (!alike && fewer < LEAST_OF_ANOTHER_KIND * more) {
      return Optional.empty();
    }
    Map<Integer, Integer> laid = own.laidOn(theirs, alike ? Math.min(fewer, near) : fewer);
    Fit fit =
        !alike || laid.size() < fewer
            ? Fit.NEAR
            : fewer == more ? Fit.SAME : fewer == own.points.size() ? Fit.PART : Fit.WHOLE;
    double closeness =
        (alike ? 1 : fewer == more ? OF_ANOTHER_KIND_AND_ONE_SIZE : LEAST_OF_ANOTHER_KIND)
            * laid.size()
            / (own.points.size() + theirs.points.size() - laid.size());
    return Optional.of(new Likeness(sketch, board, fit, closeness, laid, !alike))
        .filter(any -> !laid.isEmpty());
  }

  private static Optional<Likeness> byLines(Shape sketch, Shape board, Embedding.Budget budget) {
    if (sketch.edges().size() > board.edges().size()) {
      return byLines(board, sketch, budget).map(Likeness::reversed);
    }
    int own = sketch.edges().size();
    int theirs = board.edges().size();
    int fewestMisses = fewestMisses(sketch, board);
    if (fewestMisses == 0 && sketch.points().size() <= board.points().size()) {
      boolean same = own == theirs && sketch.points().size() == board.points().size();
      Map<Integer, Integer> laid = new Embedding(sketch, board, true, budget).find(0);
      if (!laid.isEmpty()) {
        return Optional.of(measured(sketch, board, same ? Fit.SAME : Fit.PART, laid));
      }
      laid = same ? new Embedding(sketch, board, false, budget).find(0) : laid;
      if (!laid.isEmpty()) {
        return Optional.of(new Likeness(sketch, board, Fit.SAME, ONLY_JOINED_ALIKE, laid, false));
      }
      Optional<Likeness> worn = worn(sketch, board, budget);
      if (worn.isPresent()) {
        return worn;
      }
    }
    for (int misses = Integer.highestOneBit(Math.max(1, 2 * fewestMisses - 1));
        misses <= MOST_MISSES && own - misses >= LEAST_NEAR * theirs;
        misses *= 2) {
      Map<Integer, Integer> laid = new Embedding(sketch, board, true, budget).find(misses);
      if (!laid.isEmpty()) {
        return Optional.of(measured(sketch, board, Fit.NEAR, laid));
      }
    }
    return Optional.empty();
  }

  /** As a part of the board from which whole lines, and so some points, have worn away. */
  private static Optional<Likeness> worn(Shape sketch, Shape board, Embedding.Budget budget) {
    int passes =
        Math.min(
            Math.min(MOST_PASSED, sketch.points().size() / 2),
            board.points().size() - sketch.points().size());
    if (passes == 0 || sketch.edges().size() + passes < LEAST_WORN * board.edges().size()) {
      return Optional.empty();
    }
    int kept = budget.left / 2;
    budget.left -= kept;
    Map<Integer, Integer> found = Map.of();
    // The fewer points it passes over, the closer it lies.
    for (int most = Math.min(passes, 3), tried = 0;
        found.isEmpty() && most > tried;
        tried = most, most = Math.min(passes, 2 * most)) {
      found = new Embedding(sketch, board, true, budget).findPassing(most);
    }
    budget.left += kept;
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Map<Integer, Integer> laid = new HashMap<>(found);
    Function<Shape.Edge, List<Integer>> passed =
        line ->
            requireNonNull(
                    board.runsFrom(requireNonNull(laid.get(line.from()))).get(laid.get(line.to())))
                .between();
    sketch
        .edges()
        .forEach(line -> passed.apply(line).forEach(point -> laid.put(laid.size(), point)));
    var mended = new Shape(sketch, line -> passed.apply(line).size());
    return Optional.of(
        measured(
            mended,
            board,
            mended.edges().size() == board.edges().size() ? Fit.SAME : Fit.PART,
            laid));
  }

  /** A fragment that lacks lines between the very points that it has is the less like. */
  private static Likeness measured(Shape sketch, Shape board, Fit fit, Map<Integer, Integer> laid) {
    int shared =
        sketch.edges().size() - new Likeness(sketch, board, fit, 0, laid, false).unmatched();
    Set<Integer> covered = Set.copyOf(laid.values());
    long among =
        board.edges().stream()
            .filter(line -> covered.contains(line.from()) && covered.contains(line.to()))
            .count();
    double closeness =
        (double) shared / Math.max(1, sketch.edges().size() + board.edges().size() - shared);
    return new Likeness(
        sketch,
        board,
        fit,
        closeness * Math.sqrt((double) shared / Math.max(1, among)),
        laid,
        false);
  }

  /** Even with its busiest points on the board's busiest, so many of its lines find no place. */
  private static int fewestMisses(Shape sketch, Shape board) {
    int[] own = sketch.degrees;
    int[] theirs = board.degrees;
    int ends =
        IntStream.range(0, own.length)
            .map(i -> Math.max(0, own[i] - (i < theirs.length ? theirs[i] : 0)))
            .sum();
    return (ends + 1) / 2;
  }
}
