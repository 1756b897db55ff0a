package org.tabularium.rules.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tabularium.rules.Board;
import org.tabularium.rules.Display;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Pile;
import org.tabularium.rules.PositionText;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;

/** How a game of pieces is written and shown. */
record PieceDisplay(PieceRules rules) implements Display {
  @Override
  public String write(State state) {
    var position = (Position) state;
    return new PositionText(piles(state), List.of(position.inHand(0), position.inHand(1)))
        .write(rules.board());
  }

  @Override
  public Position read(String text, int toMove) {
    Board board = rules.board();
    PositionText written = PositionText.read(board, 2, text);
    var position = new Position(board.size(), toMove);
    for (int side = 0; side < 2; side++) {
      if (written.pieces(side) > Side.MOST_PIECES) {
        throw PositionText.refuse(text, "a side may have at most " + Side.MOST_PIECES + " pieces");
      }
      put(position, side, Board.NOWHERE, written.waiting().get(side));
    }
    for (Pile pile : written.piles()) {
      if (pile.kind() != null) {
        throw PositionText.refuse(text, "this game has only one kind of piece to a side");
      }
      if (!position.isEmpty(pile.point())) {
        throw PositionText.refuse(text, board.name(pile.point()) + " is named twice");
      }
      put(position, pile.side(), pile.point(), pile.height());
    }
    return position;
  }

  private static void put(Position position, int side, int point, int count) {
    for (int i = 0; i < count; i++) {
      position.put(side, point);
    }
  }

  @Override
  public List<Pile> piles(State state) {
    var position = (Position) state;
    List<Pile> piles = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
        piles.add(new Pile(at, side, position.height(at), null));
      }
    }
    return piles;
  }

  @Override
  public Markings markings() {
    return new Markings(Map.copyOf(rules.settings().numbers), List.of(), List.of(), List.of());
  }

  @Override
  public String tally(State state, int side) {
    return Commentary.tally(rules, (Position) state, side);
  }

  @Override
  public int score(State state, int side) {
    return rules.course(side).score((Position) state);
  }

  @Override
  public String describe(Outcome outcome) {
    return Commentary.outcome(rules, outcome);
  }

  @Override
  public String describe(Outcome outcome, State end) {
    return Commentary.outcome(rules, (Position) end, outcome);
  }
}
