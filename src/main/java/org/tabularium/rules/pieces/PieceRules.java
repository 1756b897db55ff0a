package org.tabularium.rules.pieces;

import java.util.List;
import java.util.stream.IntStream;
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
  private final Settings settings;
  private final SideSettings[] sides;
  private final List<Side> players;
  private final Steps[] steps = new Steps[2];
  private final Hops[] hops = new Hops[2];
  private final Alignments[] alignments = new Alignments[2];
  private final Course[] courses = new Course[2];

  /** The same tables in a faster form, where the board is small enough. */
  private final Masks @Nullable [] masks;

  /** Whether a line, a goal or a finish can end the game, and not only the loss of pieces. */
  private final boolean placesDecide;

  PieceRules(Settings settings) {
    this(settings, Masks.fit(settings.board));
  }

  PieceRules(Settings settings, boolean withMasks) {
    this.settings = settings;
    this.players = settings.sides.stream().map(side -> side.side).toList();
    this.sides = settings.sides.toArray(SideSettings[]::new);
    for (int side = 0; side < 2; side++) {
      steps[side] = new Steps(settings.board, side, sides[side]);
      hops[side] = new Hops(settings.board, side, sides[side], sides[1 - side].safe);
      alignments[side] = new Alignments(settings.board, side, sides[side]);
      courses[side] = new Course(settings, side);
    }
    this.placesDecide =
        settings.sides.stream()
            .anyMatch(
                side ->
                    side.winsByLine
                        || !side.winsByReaching.isEmpty()
                        || !side.winsByFilling.isEmpty()
                        || !side.finish.isEmpty());
    this.masks = withMasks ? new Masks[] {new Masks(this, 0), new Masks(this, 1)} : null;
  }

  @Override
  public Board board() {
    return settings.board;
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
    return settings.repetitions > 0 && times >= settings.repetitions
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
    return PieceTraits.of(settings);
  }

  Side side(int side) {
    return sides[side].side;
  }

  Settings settings() {
    return settings;
  }

  SideSettings settings(int side) {
    return sides[side];
  }

  Course course(int side) {
    return courses[side];
  }

  @Override
  public Position start() {
    var position = new Position(board().size(), settings.first);
    for (int side = 0; side < 2; side++) {
      for (int point : sides[side].setup) {
        position.put(side, point);
      }
      for (int i = 0; i < sides[side].hand; i++) {
        position.put(side, Board.NOWHERE);
      }
    }
    return position;
  }

  /** How many single steps and hops a side's pieces have, whoever is to move. */
  int mobility(Position position, int side) {
    if (masks != null) {
      return masks[side].mobility(position);
    }
    int count = 0;
    for (int from = position.next(side, 0); from >= 0; from = position.next(side, from + 1)) {
      for (int to : steps[side].reach(from, false)) {
        count += steps[side].mayEnter(position, from, to) ? 1 : 0;
      }
      for (Hops.Hop hop : hops[side].from(from)) {
        count += hops[side].isOpen(position, hop) ? 1 : 0;
      }
    }
    return count;
  }

  /** A test that is much cheaper than a listing. False leaves the question open. */
  boolean surelyHasTurn(Position position) {
    int side = position.toMove();
    return sides[side].blocked == SideSettings.Blocked.PASSES
        || (position.inHand(side) == 0
            && !sides[side].retreatsOnlyToCapture
            && mobility(position, side) > 0);
  }

  /** The points of a line that a side holds, or none. */
  List<Integer> lineHeld(Position position, int side) {
    return alignments[side].firstLine(position);
  }

  boolean canEverStep(int side) {
    return IntStream.range(0, board().size())
        .anyMatch(from -> steps[side].reach(from, false).length > 0);
  }

  /** How many lines a side could complete by filling one empty point. */
  int openLines(Position position, int side) {
    if (masks == null) {
      return alignments[side].open(position);
    }
    LineMasks lines = masks[side].lines;
    long own = position.mask(side);
    return Long.bitCount(lines.completing(own, lines.gaps(own) & ~position.mask(1 - side)));
  }

  /** False where no ending needs a closer look. */
  boolean mayBeDecided(Position position) {
    return placesDecide
        || position.remaining(0) <= sides[0].losesWithAtMost
        || position.remaining(1) <= sides[1].losesWithAtMost;
  }

  /** Whether a side holds a line that counts. */
  boolean hasLine(Position position, int side) {
    if (sides[side].whilePlacing != SideSettings.WhilePlacing.COUNTS && position.inHand(side) > 0) {
      return false;
    }
    return masks == null
        ? alignments[side].any(position)
        : masks[side].lines.lined(position.mask(side)) != 0;
  }

  Lister newLister() {
    return masks == null ? new PointLister(this) : new MaskLister(masks);
  }

  /** Plays one of the turns listed for {@code position}, in place. */
  void play(Position position, TurnList turns, int index) {
    turns.applyPieces(position, index);
    endTurn(position);
  }

  void endTurn(Position position) {
    position.endTurn();
    if (sides[position.toMove()].removedWhenHemmed) {
      removeHemmed(position, position.toMove(), 0);
    }
  }

  /** Judges on the way down and removes on the way up, so that one removal frees nobody else. */
  private void removeHemmed(Position position, int side, int from) {
    int at = position.next(side, from);
    if (at < 0) {
      return;
    }
    boolean hemmed = !steps[side].any(position, at) && !hops[side].any(position, at);
    removeHemmed(position, side, at + 1);
    while (hemmed && !position.isEmpty(at)) {
      position.lift(side, at);
    }
  }

  Steps steps(int side) {
    return steps[side];
  }

  Hops hops(int side) {
    return hops[side];
  }

  Alignments alignments(int side) {
    return alignments[side];
  }
}
