package org.tabularium.rules.pieces;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;

/** One side's lines of pieces: when one is made, and which pieces stand in one. */
final class Alignments {
  /**
   * A line as one of its points sees it: the other points, and those that would make it too long.
   */
  static final class Line {
    final int[] others;
    final int[] beyond;

    Line(int[] others, int[] beyond) {
      this.others = others;
      this.beyond = beyond;
    }
  }

  private final int side;
  private final SideSettings.WhilePlacing whilePlacing;

  /** For each point, the lines through it. */
  private final Line[][] partners;

  Alignments(Board board, int side, SideSettings settings) {
    this.side = side;
    this.whilePlacing = settings.whilePlacing;
    Map<Set<Integer>, Set<Integer>> lines =
        settings.lineLength == 0 ? Map.of() : linesWithExtensions(board, settings);
    this.partners = new Line[board.size()][];
    Arrays.setAll(
        partners,
        point ->
            lines.entrySet().stream()
                .filter(line -> line.getKey().contains(point))
                .map(
                    line ->
                        new Line(
                            line.getKey().stream()
                                .mapToInt(other -> other)
                                .filter(other -> other != point)
                                .toArray(),
                            line.getValue().stream().mapToInt(other -> other).toArray()))
                .toArray(Line[]::new));
  }

  private static Map<Set<Integer>, Set<Integer>> linesWithExtensions(
      Board board, SideSettings settings) {
    Map<Set<Integer>, Set<Integer>> lines = new LinkedHashMap<>();
    for (List<Integer> run : board.runs(settings.lineLength, settings.linesFollowCurves)) {
      if (Direction.allow(
          settings.lineDirections, board.point(run.get(0)), board.point(run.get(1)), 1)) {
        lines.putIfAbsent(new TreeSet<>(run), new TreeSet<>());
      }
    }
    if (settings.linesAreExact) {
      for (List<Integer> longer : board.runs(settings.lineLength + 1, settings.linesFollowCurves)) {
        Optional.ofNullable(lines.get(new TreeSet<>(longer.subList(1, longer.size()))))
            .ifPresent(beyond -> beyond.add(longer.get(0)));
      }
    }
    return lines;
  }

  Stream<Line> through(int point) {
    return Arrays.stream(partners[point]);
  }

  /** Whether a piece from the hand may not go here, because it would make a line. */
  boolean forbidsPlacing(Position position, int point) {
    return whilePlacing == SideSettings.WhilePlacing.FORBIDDEN && includes(position, point);
  }

  /** The points of a line that this side holds, or none. */
  List<Integer> firstLine(Position position) {
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      for (Line line : partners[at]) {
        if (isHeld(position, line, Board.NOWHERE)) {
          return IntStream.concat(IntStream.of(at), IntStream.of(line.others)).boxed().toList();
        }
      }
    }
    return List.of();
  }

  /** Whether a piece that is about to go from {@code from} to {@code to} will complete a line. */
  boolean madeBy(Position position, int from, int to) {
    if (from == Board.NOWHERE) {
      return whilePlacing == SideSettings.WhilePlacing.COUNTS && completes(position, to, from);
    }
    return position.isEmpty(to)
        && completes(position, to, position.height(from) == 1 ? from : Board.NOWHERE);
  }

  boolean includes(Position position, int point) {
    return completes(position, point, Board.NOWHERE);
  }

  boolean any(Position position) {
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      if (includes(position, at)) {
        return true;
      }
    }
    return false;
  }

  int open(Position position) {
    int count = 0;
    for (int point = 0; point < partners.length; point++) {
      count += position.isEmpty(point) && includes(position, point) ? 1 : 0;
    }
    return count;
  }

  /** Writes into {@code victims} this side's pieces that a line may take, and returns how many. */
  int exposed(Position position, SideSettings.Protect protect, int[] victims) {
    int count = 0;
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      if (protect == SideSettings.Protect.NONE || !includes(position, at)) {
        victims[count++] = at;
      }
    }
    return count == 0 && protect == SideSettings.Protect.LINES_UNLESS_ALL
        ? exposed(position, SideSettings.Protect.NONE, victims)
        : count;
  }

  private boolean completes(Position position, int point, int vacated) {
    for (Line line : partners[point]) {
      if (isHeld(position, line, vacated)) {
        return true;
      }
    }
    return false;
  }

  private boolean isHeld(Position position, Line line, int vacated) {
    for (int other : line.others) {
      if (other == vacated || !position.holds(side, other)) {
        return false;
      }
    }
    for (int other : line.beyond) {
      if (other != vacated && position.holds(side, other)) {
        return false;
      }
    }
    return true;
  }
}
