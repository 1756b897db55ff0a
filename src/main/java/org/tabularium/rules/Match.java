package org.tabularium.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A game in progress: its position, its legal turns, and the history that the draw rules need. */
public final class Match {
  private final Rules rules;
  private final TurnGenerator generator;
  private final Turns turns = new Turns();
  private final Position position;
  private final int[] farthest = new int[2];
  private final SeenPositions history = new SeenPositions();
  private int quietTurns;
  private int passes;
  private @Nullable Outcome outcome;

  public Match(Rules rules, Position start) {
    this.rules = rules;
    this.generator = new TurnGenerator(rules);
    this.position = start.copy();
    arrive(true);
  }

  /** Begins another game, in the memory of this one. */
  public void restart(Position start) {
    position.copyFrom(start);
    passes = 0;
    arrive(true);
  }

  public Rules rules() {
    return rules;
  }

  /** The live position. Copy it before changing it. */
  public Position position() {
    return position;
  }

  /** The legal turns; none once the game is over. */
  public Turns turns() {
    return turns;
  }

  public @Nullable Outcome outcome() {
    return outcome;
  }

  public void play(int turn) {
    int pieces = position.remaining(0) + position.remaining(1);
    boolean places = position.inHand(position.toMove()) > 0 && !turns.isPass(turn);
    passes = turns.isPass(turn) ? passes + 1 : 0;
    rules.play(position, turns, turn);
    arrive(places || position.remaining(0) + position.remaining(1) < pieces);
  }

  /** The position that a legal turn leads to. */
  public Position after(int turn) {
    Position next = position.copy();
    rules.play(next, turns, turn);
    return next;
  }

  /** How often the position with this key has stood on the board. */
  public int occurrences(long key) {
    return history.count(key);
  }

  TurnGenerator generator() {
    return generator;
  }

  private void arrive(boolean irreversible) {
    if (irreversible) {
      history.clear();
      Arrays.fill(farthest, -1);
    }
    boolean advanced = rules.settings().advanceBreaksQuiet && recordAdvance();
    quietTurns = irreversible || advanced ? 0 : quietTurns + 1;
    history.add(position.key());
    outcome = judge();
    if (outcome != null) {
      turns.clear();
    }
  }

  private boolean recordAdvance() {
    boolean advanced = false;
    for (int side = 0; side < 2; side++) {
      int advance = rules.course(side).advance(position);
      advanced |= advance > farthest[side];
      farthest[side] = Math.max(farthest[side], advance);
    }
    return advanced;
  }

  private @Nullable Outcome judge() {
    Outcome decided = Endings.byPieces(rules, position);
    if (decided != null) {
      return decided;
    }
    generator.list(position, turns);
    if (turns.size() == 0) {
      return Endings.byBlockade(rules, position);
    }
    Settings limits = rules.settings();
    if (limits.passes > 0 && passes >= limits.passes) {
      return Endings.byDeadlock(rules, position, Mechanism.PASSES);
    }
    if (limits.repetitions > 0 && history.hasAtLeast(limits.repetitions, position.key())) {
      return Endings.byDeadlock(rules, position, Mechanism.REPETITION);
    }
    if (limits.quietTurns > 0 && quietTurns >= limits.quietTurns) {
      return Endings.byDeadlock(rules, position, Mechanism.QUIET);
    }
    return null;
  }
}
