package org.tabularium.rules.pieces;

import static java.util.Objects.requireNonNull;
import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Display;
import org.tabularium.rules.Figure;
import org.tabularium.rules.Markings;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Pile;
import org.tabularium.rules.PositionText;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;
import org.tabularium.text.Words;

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
    Position position = rules.emptyBoard(toMove);
    for (int side = 0; side < 2; side++) {
      if (written.pieces(side) > Side.MOST_PIECES) {
        throw PositionText.refuse(text, "a side may have at most " + Side.MOST_PIECES + " pieces");
      }
      put(position, side, NOWHERE, 0, written.waiting().get(side));
    }
    for (Pile pile : written.piles()) {
      Army army = rules.army(pile.side());
      int kind = kind(pile);
      boolean mayBeMarked =
          army.trap != null
              || hasFallen(army, kind)
              || (army.duties.compulsory == Duties.Compulsory.HUFF && army.side != toMove);
      if (kind < 0 || (isMarked(pile) && !mayBeMarked)) {
        throw PositionText.refuse(
            text,
            army.kinds.length == 1
                ? "side "
                    + (army.side + 1)
                    + ", "
                    + army.player().name()
                    + ", has only one kind of piece"
                : Words.unknown(
                    "kind",
                    requireNonNull(pile.kind()),
                    Stream.of(army.kinds).map(each -> each.name.id()).toList()));
      }
      if (!position.isEmpty(pile.point())) {
        throw PositionText.refuse(text, board.name(pile.point()) + " is named twice");
      }
      if (pile.height() > 1 && !PieceRules.allowPiles(rules.army(0), rules.army(1))) {
        throw PositionText.refuse(text, "this game has no piles");
      }
      put(position, pile.side(), pile.point(), kind, pile.height());
      position.mark(pile.point(), isMarked(pile));
    }
    return position;
  }

  private static void put(Position position, int side, int point, int kind, int count) {
    for (int i = 0; i < count; i++) {
      position.put(side, point, kind);
    }
  }

  /** What follows "=" for a piece: its kind unless that is the first, and any mark. */
  private @Nullable String label(Army army, int kind, boolean marked) {
    String label =
        Words.joined(
            "-", kind == 0 ? null : army.kinds[kind].name.id(), marked ? mark(army) : null);
    return label.isEmpty() ? null : label;
  }

  private static boolean hasFallen(Army army, int markedKind) {
    return army.royalty != null && army.royalty.showsFallen && army.royalty.kind == markedKind;
  }

  private static String mark(Army army) {
    return army.trap != null ? "trapped" : "forfeit";
  }

  private boolean isMarked(Pile pile) {
    return pile.kind() != null && ("-" + pile.kind()).endsWith("-" + mark(rules.army(pile.side())));
  }

  /** -1 where the side has no such kind. */
  private int kind(Pile pile) {
    Army army = rules.army(pile.side());
    return IntStream.range(0, army.kinds.length)
        .filter(
            kind ->
                Objects.equals(pile.kind(), label(army, kind, isMarked(pile)))
                    || army.kinds[kind].name.id().equals(pile.kind()))
        .findFirst()
        .orElse(-1);
  }

  @Override
  public List<Pile> piles(State state) {
    var position = (Position) state;
    List<Pile> piles = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
        String label = label(rules.army(side), position.kind(at), position.isMarked(at));
        piles.add(new Pile(at, side, position.height(at), label));
      }
    }
    return piles;
  }

  @Override
  public @Nullable Figure figure(Pile pile) {
    Army army = rules.army(pile.side());
    KindName name = army.kinds[kind(pile)].name;
    boolean marked = isMarked(pile);
    return name.id().isEmpty() && !marked
        ? null
        : new Figure(name.symbol(), marked ? markedName(army, kind(pile)) : name.one(), marked);
  }

  private static String markedName(Army army, int kind) {
    String name = army.kinds[kind].name.one();
    if (hasFallen(army, kind)) {
      return "captured " + name;
    }
    return army.trap != null ? "trapped " + name : name + ", to be taken off";
  }

  @Override
  public List<Integer> darkSquares() {
    return SpecialPoints.darkSquares(rules);
  }

  @Override
  public Markings markings() {
    return new Markings(
        rules.settings().numbers(), List.of(), SpecialPoints.marks(rules), List.of());
  }

  @Override
  public String tally(State state, int side) {
    return Commentary.tally(rules.army(side), (Position) state);
  }

  @Override
  public int score(State state, int side) {
    return rules.army(side).course.score((Position) state);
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
