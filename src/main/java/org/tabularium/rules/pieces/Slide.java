package org.tabularium.rules.pieces;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/** Along a line, as far as the first piece in the way. */
final class Slide implements Way {
  private final Stated stated;
  private final Node value;
  private final int most;
  private final Range range;
  private final Set<Integer> impassable;
  private final long[] ends;
  private final int[][][] rays;

  Slide(Stated stated, Node value) {
    this.stated = stated;
    this.value = value;
    Node directions =
        value.isMapping()
            ? value.only("directions", "most", "from", "to").find("directions").orElse(null)
            : value;
    this.most =
        (value.isMapping() ? value.find("most") : Optional.<Node>empty())
            .map(node -> node.integer(1, Board.MOST_POINTS))
            .orElse(Board.MOST_POINTS);
    this.range = Range.read(stated, value, directions);
    this.impassable = stated.points(Mechanism.IMPASSABLE);
    this.ends = Bits.of(stated.board, range.to());
    this.rays =
        Rays.of(
            stated.board,
            (from, to) -> range.from().contains(from) && range.heading().include(from, to));
    if (Stream.of(rays).allMatch(from -> from.length == 0)) {
      throw value.mistake("\"slide\" allows no move, as no line of the board runs that way");
    }
    for (int[][] from : rays) {
      Arrays.setAll(
          from,
          i -> Rays.before(Arrays.copyOf(from[i], Math.min(most, from[i].length)), impassable));
    }
  }

  @Override
  public long reach(Position position, int from, int word) {
    long reach = 0;
    for (int[] ray : rays[from]) {
      for (int point : ray) {
        reach |= point >>> 6 == word ? 1L << point : 0;
        if (!position.isEmpty(point)) {
          break;
        }
      }
    }
    return reach & ends[word];
  }

  @Override
  public int[][] rays(int from) {
    return rays[from];
  }

  @Override
  public boolean resembles(int from, int to) {
    return path(from, to).isPresent();
  }

  @Override
  public Objection against(Position position, int from, int to) {
    Board board = stated.board;
    int[] path = path(from, to).orElse(null);
    if (path == null) {
      return because(board.name(to) + " is not on a straight line from " + board.name(from));
    }
    String broken = range.broken(board, from, to);
    if (broken != null) {
      return because(stated.subject() + " may not slide " + broken);
    }
    for (int point : path) {
      if (impassable.contains(point)) {
        return stated.objection(
            Mechanism.IMPASSABLE,
            stated.subject() + " may not cross or enter " + board.name(point));
      }
      if (point != to && !position.isEmpty(point)) {
        return because("the piece on " + board.name(point) + " is in the way");
      }
    }
    return because(stated.subject() + " slides no farther than " + most);
  }

  /** The points from one to the other along a line, without the first. */
  private Optional<int[]> path(int from, int to) {
    return Stream.of(Rays.of(stated.board, (start, next) -> start == from)[from])
        .map(ray -> Arrays.copyOf(ray, Rays.indexOf(ray, to) + 1))
        .filter(path -> path.length > 0)
        .min(Comparator.comparingInt(path -> path.length));
  }

  @Override
  public Objection because(String why) {
    return new Objection(why, Mechanism.SLIDE, stated.side, value);
  }

  @Override
  public String noun() {
    return "slide";
  }
}
