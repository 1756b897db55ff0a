package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Display;
import org.tabularium.rules.Judge;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Side;
import org.tabularium.rules.State;
import org.tabularium.rules.Trait;
import org.tabularium.rules.Turns;

/** One reading of a game, compiled into tables. Never changed afterwards, so threads share it. */
final class PieceRules implements Rules {
  /**
   * What the clauses say of the whole game.
   *
   * @param firstToMove who acts once both hands are empty, or -1 where the sides just alternate
   */
  record Settings(Map<Integer, Integer> numbers, int first, int firstToMove, Limits limits) {}

  private final Army[] armies;
  private final Settings settings;
  private final List<Side> players;
  private final Board board;

  /** The same tables in a faster form, for each side and kind, where the rules fit them. */
  private final Masks @Nullable [][] masks;

  private final WideMasks @Nullable [][] wideMasks;

  /** Whether anything but the number of pieces can end the game. */
  private final boolean placesDecide;

  PieceRules(Army[] armies, Settings settings, boolean withMasks) {
    this.armies = armies;
    this.settings = settings;
    this.players = List.of(armies[0].player(), armies[1].player());
    this.board = armies[0].stated.board;
    this.placesDecide =
        Stream.of(armies)
            .anyMatch(
                army ->
                    army.lines.wins
                        || army.course.decides()
                        || army.royalty != null
                        || army.encirclement != null);
    this.masks =
        withMasks && Masks.fit(armies)
            ? Stream.of(armies).map(Masks::forEachKind).toArray(Masks[][]::new)
            : null;
    this.wideMasks =
        withMasks && masks == null && WideMasks.fit(armies)
            ? Stream.of(armies).map(WideMasks::forEachKind).toArray(WideMasks[][]::new)
            : null;
  }

  /** The same game, listed by the general search. */
  PieceRules withoutMasks() {
    return new PieceRules(armies, settings, false);
  }

  boolean hasMasks() {
    return masks != null || wideMasks != null;
  }

  /** A pile has no kinds or marks, and only a hop or a line can take one piece from it. */
  static boolean allowPiles(Army... armies) {
    return Stream.of(armies)
        .allMatch(army -> army.kinds.length == 1 && !army.capturesOnArrival && !marks(army));
  }

  private static boolean marks(Army army) {
    return army.trap != null
        || army.duties.compulsory == Duties.Compulsory.HUFF
        || (army.royalty != null && army.royalty.showsFallen)
        || army.anyKind(kind -> kind.captures.waitsToTakeOff);
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public List<Side> sides() {
    return players;
  }

  @Override
  public PieceMatch begin(State start) {
    return new PieceMatch(this, (Position) start);
  }

  @Override
  public Turns newTurns() {
    return new TurnGenerator(this);
  }

  @Override
  public @Nullable Outcome decided(State state) {
    return Endings.byPieces(this, (Position) state);
  }

  @Override
  public @Nullable Outcome repeated(State state, int times) {
    if (limits().forbidsRepeats()) {
      // A listing knows no history, so a search is kept from such a turn by losing with it.
      return Outcome.of(state.toMove(), Mechanism.REPEAT, 1 - state.toMove(), false);
    }
    return limits().repetitions() > 0 && times >= limits().repetitions()
        ? Endings.byDeadlock(this, (Position) state, Mechanism.REPETITION)
        : null;
  }

  @Override
  public Judge judge() {
    return new PieceJudge(this);
  }

  @Override
  public Display display() {
    return new PieceDisplay(this);
  }

  @Override
  public List<Trait> traits() {
    return PieceTraits.of(List.of(armies));
  }

  Side side(int side) {
    return players.get(side);
  }

  Army army(int side) {
    return armies[side];
  }

  Settings settings() {
    return settings;
  }

  Limits limits() {
    return settings.limits;
  }

  Position emptyBoard(int toMove) {
    return new Position(
        board.size(),
        Math.max(armies[0].kinds.length, armies[1].kinds.length),
        marks(armies[0]) || marks(armies[1]),
        toMove);
  }

  @Override
  public Position start() {
    Position position = emptyBoard(settings.first);
    for (Army army : armies) {
      army.setup.forEach(piece -> position.put(army.side, piece.point(), piece.kind()));
      for (int i = 0; i < army.placing.size(); i++) {
        position.put(army.side, NOWHERE, 0);
      }
    }
    return position;
  }

  /** How many moves of one leg a side's pieces have, whoever is to move. */
  int mobility(Position position, int side) {
    if (wideMasks != null) {
      int count = 0;
      for (WideMasks kind : wideMasks[side]) {
        count += kind.addMoves(position, null);
      }
      return count;
    }
    if (masks == null) {
      return armies[side].mobility(position);
    }
    int count = 0;
    for (Masks kind : masks[side]) {
      count += kind.mobility(position);
    }
    return count;
  }

  /** A test that is much cheaper than a listing. False leaves the question open. */
  boolean surelyHasTurn(Position position) {
    Army army = armies[position.toMove()];
    return army.royalty == null
        && !limits().forbidsRepeats()
        && (army.blocked == Army.Blocked.PASSES
            || (position.inHand(army.side) == 0
                && !army.duties.mayForbidAll()
                && army.lines.arePlain()
                && mobility(position, army.side) > 0));
  }

  /** How many lines a side could complete by filling one empty point. */
  int openLines(Position position, int side) {
    if (masks == null) {
      return armies[side].lines.open(position);
    }
    LineMasks lines = masks[side][0].lines;
    long own = position.mask(side);
    return Long.bitCount(lines.completing(own, lines.gaps(own) & ~position.mask(1 - side)));
  }

  /** False where no ending needs a closer look. */
  boolean mayBeDecided(Position position) {
    return placesDecide
        || position.remaining(0) <= armies[0].losesWithAtMost
        || position.remaining(1) <= armies[1].losesWithAtMost;
  }

  /** Whether a side holds a line that counts. */
  boolean hasLine(Position position, int side) {
    Lines lines = armies[side].lines;
    if (lines.whilePlacing != Lines.WhilePlacing.COUNTS && position.inHand(side) > 0) {
      return false;
    }
    return masks == null
        ? lines.firstInLine(position) >= 0
        : masks[side][0].lines.lined(position.mask(side)) != 0;
  }

  Lister newLister() {
    if (masks != null) {
      return new MaskLister(masks);
    }
    return wideMasks == null ? new RouteLister(this) : new WideMaskLister(this, wideMasks);
  }
}
