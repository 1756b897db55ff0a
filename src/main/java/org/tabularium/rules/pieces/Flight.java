package org.tabularium.rules.pieces;

import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;

/** To any point, once a side has few enough pieces. */
final class Flight implements Way {
  final int withAtMost;
  private final Stated stated;

  Flight(Stated stated) {
    this.stated = stated;
    this.withAtMost =
        stated.read(
            Mechanism.FLY,
            value ->
                value.text().equals("always")
                    ? Side.MOST_PIECES
                    : value.integer(1, Side.MOST_PIECES),
            0);
  }

  @Override
  public long reach(Position position, int from, int word) {
    return position.remaining(stated.side) <= withAtMost ? -1L : 0;
  }

  @Override
  public boolean resembles(int from, int to) {
    return false;
  }

  @Override
  public Objection against(Position position, int from, int to) {
    return because(
        "a side moves freely only once it is down to " + stated.player.count(withAtMost));
  }

  @Override
  public Objection because(String why) {
    return stated.objection(Mechanism.FLY, why);
  }

  @Override
  public String noun() {
    return "flight";
  }
}
