package org.tabularium.rules.pieces;

import java.util.Collections;
import java.util.List;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Node;

/** So many squares one way and so many the other, whatever lies between. */
final class Leap implements Way {
  private static final double TOLERANCE = 0.01;

  private final Stated stated;
  private final Node value;
  private final int shorter;
  private final int longer;
  private final Range range;
  private final PointTable allowed;

  Leap(Stated stated, Node value) {
    this.stated = stated;
    this.value = value;
    Node by = value.isMapping() ? value.only("by", "directions", "from", "to").get("by") : value;
    List<Integer> sizes = by.integers(0, 25);
    if (sizes.size() != 2) {
      throw by.mistake("a leap is two numbers with a space between, as in \"1 2\" for a knight's");
    }
    this.shorter = Collections.min(sizes);
    this.longer = Collections.max(sizes);
    this.range =
        Range.read(stated, value, value.isMapping() ? value.find("directions").orElse(null) : null);
    this.allowed =
        PointTable.of(
            stated.board,
            (from, to) -> resembles(from, to) && range.broken(stated.board, from, to) == null);
    if (allowed.isEmpty()) {
      throw value.mistake("this leap joins no two points of the board");
    }
  }

  @Override
  public long reach(Position position, int from, int word) {
    return allowed.at(from, word);
  }

  @Override
  public boolean resembles(int from, int to) {
    double across = Math.abs(stated.board.point(to).x() - stated.board.point(from).x());
    double up = Math.abs(stated.board.point(to).y() - stated.board.point(from).y());
    return Math.abs(Math.min(across, up) - shorter) < TOLERANCE
        && Math.abs(Math.max(across, up) - longer) < TOLERANCE;
  }

  @Override
  public Objection against(Position position, int from, int to) {
    if (resembles(from, to)) {
      return because(stated.subject() + " may not leap " + range.broken(stated.board, from, to));
    }
    return because(
        stated.subject()
            + " leaps "
            + longer
            + " "
            + stated.board.style().places
            + (shorter == 0
                ? " in a straight line"
                : shorter == longer ? " diagonally" : " one way and " + shorter + " the other"));
  }

  @Override
  public Objection because(String why) {
    return new Objection(why, Mechanism.LEAP, stated.side, value);
  }

  @Override
  public String noun() {
    return "leap";
  }
}
