package org.tabularium.rules.track;

import org.tabularium.rules.Mechanism;

/** What keeps a piece from making a move. The listing and a refusal both go by these. */
enum Obstacle {
  ARRIVED(Mechanism.FINISH, "a piece that has arrived moves no more"),
  ANOTHER_IS_BOUND(Mechanism.MOVE_ON, "the piece that has just come on must move next"),
  ANOTHER_IS_HELD(Mechanism.ONLY_FROM, "a piece that is held up must move before any other"),
  ANOTHER_IS_URGENT(Mechanism.FIRST_FROM, "a piece that comes first can use this throw, and must"),
  NOT_YET(Mechanism.QUEUE, "a piece there waits until the place in front of it is empty"),
  HAS_HAD_ITS_SHARE(Mechanism.USE, "a piece takes only one share of a throw"),
  SHARE_CANNOT_ENTER(Mechanism.USE, "a part of a throw cannot enter a piece"),
  CANNOT_ENTER(Mechanism.ENTER_WITH, "no piece may enter with this throw"),
  CROWDED(Mechanism.ENTER_LIMIT, "too many pieces stand there for another to enter"),
  HELD(Mechanism.HOLD, "a piece leaves that place only with certain throws"),
  MUST_STOP(
      Mechanism.STOP, "there is a place on the way where every piece must stop, by an exact throw"),
  PAST_THE_END(Mechanism.ROUTE, "the move would go past the end of the route"),
  NOT_EXACT(Mechanism.BEAR_OFF, "bearing off needs an exact throw"),
  NOT_HINDMOST(Mechanism.BEAR_OFF, "a throw that is too high bears off only the hindmost piece"),
  NOT_ALL_HOME(Mechanism.HOME, "no piece is borne off until all are home"),
  NOT_BACKWARD(Mechanism.BACKWARD, "a piece may not go back from there"),
  OWN_PIECE(Mechanism.STACK, "a piece may not land on its own side"),
  OCCUPIED(Mechanism.HIT, "a piece may not land on an enemy"),
  CANNOT_HIT(Mechanism.HIT_BY, "a piece on this part of the route may not land on an enemy"),
  NO_HIT_BACKWARD(Mechanism.BACKWARD, "a piece goes back only to an empty place"),
  SAFE(Mechanism.SAFE, "the enemy there is on a safe place"),
  GUARDED(Mechanism.GUARD, "the enemy there is guarded by its fellows"),
  NOWHERE_TO_SEND(Mechanism.HIT_TO, "the place that the enemy would be sent to is taken"),
  BLOCKED(Mechanism.BLOCK, "a block of enemies bars the way");

  final Mechanism mechanism;
  final String words;

  Obstacle(Mechanism mechanism, String words) {
    this.mechanism = mechanism;
    this.words = words;
  }

  /** Whether it is a rule of the side that is met, and not of the one that moves. */
  boolean isEnemys() {
    return this == SAFE || this == GUARDED || this == NOWHERE_TO_SEND || this == BLOCKED;
  }
}
