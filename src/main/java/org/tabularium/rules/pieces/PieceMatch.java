package org.tabularium.rules.pieces;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Match;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.SeenPositions;
import org.tabularium.rules.State;

/** A game in progress: its position, its legal turns, and the history that the draw rules need. */
final class PieceMatch implements Match {
  private final PieceRules rules;
  private final TurnGenerator generator;
  private final TurnList turns;
  private final Position position;
  private final int[] farthest = new int[2];
  private final SeenPositions history = new SeenPositions();
  private int quietTurns;
  private int passes;
  private @Nullable Outcome outcome;
  private @Nullable TurnGenerator spare;

  PieceMatch(PieceRules rules, Position start) {
    this.rules = rules;
    this.generator = new TurnGenerator(rules);
    this.turns = generator.listed();
    this.position = start.copy();
    arrive(true);
    settle();
  }

  /** A copy that has no turns listed. */
  private PieceMatch(PieceMatch other) {
    this.rules = other.rules;
    this.generator = other.spare();
    this.turns = generator.listed();
    this.position = other.position.copy();
    System.arraycopy(other.farthest, 0, farthest, 0, farthest.length);
    history.copyFrom(other.history);
    this.quietTurns = other.quietTurns;
    this.passes = other.passes;
  }

  @Override
  public void restart(State start) {
    position.copyFrom(start);
    passes = 0;
    arrive(true);
    settle();
  }

  @Override
  public PieceRules rules() {
    return rules;
  }

  @Override
  public Position state() {
    return position;
  }

  @Override
  public TurnGenerator turns() {
    return generator;
  }

  @Override
  public PieceEntry entry() {
    return new PieceEntry(this);
  }

  @Override
  public @Nullable Outcome outcomeAfter(int turn) {
    var next = new PieceMatch(this);
    next.advance(generator, turn);
    return next.judge(false);
  }

  @Override
  public @Nullable Outcome outcome() {
    return outcome;
  }

  @Override
  public void play(int turn) {
    advance(generator, turn);
    settle();
  }

  private void advance(TurnGenerator legal, int turn) {
    long counts = position.counts();
    passes = legal.listed().isPass(turn) ? passes + 1 : 0;
    legal.play(turn, position);
    arrive(position.counts() != counts);
  }

  @Override
  public int occurrences(long key) {
    return history.count(key);
  }

  /** Whether the rules forbid a position, for having come up before. */
  boolean forbids(Position next) {
    return rules.limits().forbidsRepeats() && next.isAmong(history);
  }

  private void arrive(boolean irreversible) {
    if (irreversible) {
      history.clear();
      Arrays.fill(farthest, -1);
    }
    boolean advanced = rules.limits().advanceBreaksQuiet() && recordAdvance();
    quietTurns = irreversible || advanced ? 0 : quietTurns + 1;
    history.add(position.key());
  }

  private void settle() {
    outcome = judge(true);
    if (outcome != null) {
      turns.clear();
    }
  }

  private TurnGenerator spare() {
    if (spare == null) {
      spare = new TurnGenerator(rules);
    }
    return spare;
  }

  private boolean recordAdvance() {
    boolean advanced = false;
    for (int side = 0; side < 2; side++) {
      int advance = rules.army(side).course.advance(position);
      advanced |= advance > farthest[side];
      farthest[side] = Math.max(farthest[side], advance);
    }
    return advanced;
  }

  /** Unless the turns are {@code wanted}, they are listed only where there may be none. */
  private @Nullable Outcome judge(boolean wanted) {
    Outcome decided = Endings.byPieces(rules, position);
    if (decided != null) {
      return decided;
    }
    Outcome blocked =
        wanted || !rules.surelyHasTurn(position)
            ? generator.list(position, rules.limits().forbidsRepeats() ? history : null)
            : null;
    if (blocked != null) {
      return blocked;
    }
    Limits limits = rules.limits();
    if (limits.passes() > 0 && passes >= limits.passes()) {
      return Endings.byDeadlock(rules, position, Mechanism.PASSES);
    }
    if (limits.repetitions() > 0 && history.hasAtLeast(limits.repetitions(), position.key())) {
      return Endings.byDeadlock(rules, position, Mechanism.REPETITION);
    }
    if (limits.quietTurns() > 0 && quietTurns >= limits.quietTurns()) {
      return Endings.byDeadlock(rules, position, Mechanism.QUIET);
    }
    return null;
  }
}
