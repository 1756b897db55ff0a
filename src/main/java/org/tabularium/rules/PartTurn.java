package org.tabularium.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A turn as far as a person has entered it. */
public interface PartTurn {
  /** The board in the middle of the turn, with the same side still to move. */
  State state();

  List<Action> actions();

  /** The turn so far, in notation. */
  String move();

  /**
   * What is written before the move of a piece that is picked up now, or null where the turn can
   * only go on from where it stands.
   */
  @Nullable String stem();

  /** The turn with each further action from which it can be finished. */
  List<PartTurn> continuations();

  boolean mayEnd();

  /** Plays a turn that {@link #mayEnd} on its match, and says in words what happened. */
  String play();

  /** What happens on the way, where a turn does more than its actions say. */
  default List<Transfer> transfers() {
    return List.of();
  }

  /** What fell, where this turn is a throw. */
  default @Nullable Throw thrown() {
    return null;
  }
}
