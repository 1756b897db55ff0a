package org.tabularium.rules.pieces;

import java.util.List;
import org.tabularium.rules.Board;
import org.tabularium.rules.Mechanism;

/** To a neighbouring point. */
final class Step implements Way {
  private final Stated stated;
  private final PointTable neighbours;
  private final PointTable allowed;

  Step(Stated stated) {
    this.stated = stated;
    this.neighbours = new PointTable(stated.board);
    this.allowed = new PointTable(stated.board);
    PointTable.Pairs own = stated.heading(Mechanism.STEP);
    PointTable.Pairs general = stated.heading(Mechanism.DIRECTIONS);
    for (List<Integer> run : stated.board.runs(2)) {
      int from = run.get(0);
      int to = run.get(1);
      neighbours.add(from, to);
      if (own.include(from, to) && general.include(from, to)) {
        allowed.add(from, to);
      }
    }
  }

  void check() {
    stated.blameIf(
        allowed.isEmpty(),
        stated.has(Mechanism.DIRECTIONS) ? Mechanism.DIRECTIONS : Mechanism.STEP,
        "allows no step, as no line of the board runs that way");
  }

  @Override
  public long reach(Position position, int from, int word) {
    return allowed.at(from, word);
  }

  @Override
  public boolean resembles(int from, int to) {
    return neighbours.has(from, to);
  }

  @Override
  public Objection against(Position position, int from, int to) {
    Board board = stated.board;
    if (!resembles(from, to)) {
      return because(
          board.name(to)
              + " is not next to "
              + board.name(from)
              + (board.squares() ? "" : " along a line"));
    }
    return stated.objection(
        stated.heading(Mechanism.DIRECTIONS).include(from, to)
            ? Mechanism.STEP
            : Mechanism.DIRECTIONS,
        stated.subject() + " may not step in that direction");
  }

  @Override
  public Objection because(String why) {
    return stated.objection(Mechanism.STEP, why);
  }

  @Override
  public String noun() {
    return "step";
  }
}
