package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabularium.rules.Board;

/** Jumps of one side's piece over a neighbour, along a line, to the empty point beyond. */
final class Hops {
  /**
   * A jump that the board allows. It {@code captures} only where an enemy stands on {@code over}.
   */
  record Hop(int over, int to, boolean captures) {}

  final boolean overEnemy;
  final boolean overOwn;
  private final int side;
  private final boolean mayDecline;
  private final Hop[][] hops;

  Hops(Board board, int side, SideSettings settings, Set<Integer> safeForEnemy) {
    this.side = side;
    this.overEnemy =
        settings.hopsOver == SideSettings.Over.ENEMY || settings.hopsOver == SideSettings.Over.ANY;
    this.overOwn =
        settings.hopsOver == SideSettings.Over.OWN || settings.hopsOver == SideSettings.Over.ANY;
    this.mayDecline = settings.mayDecline;
    List<List<Hop>> found = Stream.<List<Hop>>generate(ArrayList::new).limit(board.size()).toList();
    for (List<Integer> run : overEnemy || overOwn ? board.runs(3) : List.<List<Integer>>of()) {
      Predicate<Set<Direction>> heads =
          directions ->
              Direction.allow(
                  directions,
                  board.point(run.get(0)),
                  board.point(run.get(2)),
                  settings.side.forward());
      if (heads.test(settings.directions) && heads.test(settings.hopDirections)) {
        boolean captures =
            settings.capture == SideSettings.Capture.HOP
                && heads.test(settings.captureDirections)
                && !safeForEnemy.contains(run.get(1));
        found.get(run.get(0)).add(new Hop(run.get(1), run.get(2), captures));
      }
    }
    this.hops = found.stream().map(from -> from.toArray(Hop[]::new)).toArray(Hop[][]::new);
  }

  Hop[] from(int point) {
    return hops[point];
  }

  boolean isOpen(Position position, Hop hop) {
    return ((overEnemy && position.holds(1 - side, hop.over()))
            || (overOwn && position.holds(side, hop.over())))
        && position.isEmpty(hop.to());
  }

  /** Whether an open hop can take the piece that it jumps. */
  boolean mayTake(Position position, Hop hop) {
    return hop.captures() && position.holds(1 - side, hop.over());
  }

  /** Whether an open hop can leave the piece that it jumps. */
  boolean mayLeave(Position position, Hop hop) {
    return mayDecline || !mayTake(position, hop);
  }

  boolean any(Position position, int from) {
    for (Hop hop : hops[from]) {
      if (isOpen(position, hop)) {
        return true;
      }
    }
    return false;
  }
}
