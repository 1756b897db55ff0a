package org.tabularium.rules;

import org.jspecify.annotations.Nullable;

/** A game in progress: its state, its legal turns, and the history that its endings need. */
public interface Match {
  Rules rules();

  /** The live state. Copy it before changing it. */
  State state();

  /** The legal turns; none once the game is over. */
  Turns turns();

  @Nullable Outcome outcome();

  void play(int turn);

  /** Begins another game, in the memory of this one. */
  void restart(State start);

  /** The state that a legal turn leads to. */
  default State after(int turn) {
    State next = state().copy();
    turns().play(turn, next);
    return next;
  }

  /** How a legal turn would end the game, or null where play would go on. */
  @Nullable Outcome outcomeAfter(int turn);

  /** How often the state with this key has come up, where the rules count that. */
  default int occurrences(long key) {
    return 0;
  }

  /** The present turn, as a person enters it. It is spent once anything is played. */
  TurnEntry entry();
}
