package org.tabularium.rules;

import java.util.EnumSet;
import java.util.Set;

/** Everything that a clause can state. Each is a key of the ruleset format. */
public enum Mechanism {
  BOARD,
  ZONES,
  NUMBERS,
  KINDS,
  SETUP,
  HAND,
  PLACE,
  PLACE_FIRST,
  PLACE_AT_ONCE,
  REFILL,
  FIRST,
  FIRST_TO_MOVE,
  STEP,
  SLIDE,
  LEAP,
  STACK,
  FLY,
  HOP,
  LONG_HOP,
  DIRECTIONS,
  HOP_DIRECTIONS,
  MOVE_DIRECTIONS,
  BARRED,
  IMPASSABLE,
  FROM_CONTACT,
  CHAIN,
  CHAIN_WITHOUT,
  FOLLOW_UP,
  REPEAT,
  PROMOTE,
  CAPTURE,
  CAPTURE_DIRECTIONS,
  CAPTURE_CORNERS,
  CAPTURE_ROWS,
  TAKE_OFF,
  TAKE_MOST,
  SPARE,
  HOSTILE,
  SURROUND,
  TRAP,
  DECLINE,
  SAFE,
  COMPULSORY,
  RETREAT,
  RETURN,
  UNBLOCK,
  LINE,
  PROTECT,
  HEMMED,
  ROYAL,
  BARE,
  ENCIRCLE,
  WIN,
  REACH,
  FILL,
  LOSE_WITH,
  BLOCKED,
  FINISH,
  SCORE,
  REPETITION,
  PASSES,
  QUIET,
  DEADLOCK,

  // From here on, those of race games alone.
  LOTS,
  VALUES,
  USE,
  USE_ALL,
  DOUBLES,
  AGAIN,
  AGAIN_ON,
  AGAIN_AFTER,
  GRACE,
  SAVE,
  OPENING,
  PARTNERS,
  SIT_OUT,
  ROUTE,
  SHORT_CUT,
  FORK,
  ENTER_WITH,
  ENTER_AT,
  ENTER_LIMIT,
  PACE,
  HOLD,
  STOP,
  SEND,
  GIVE_UP,
  BACKWARD,
  CARRY,
  SHARE,
  GUARD,
  BLOCK,
  HIT,
  HIT_BY,
  HIT_TO,
  QUEUE,
  FIRST_FROM,
  ONLY_FROM,
  MOVE_ON,
  OPTIONAL,
  BEAR_OFF,
  HOME,
  // From here on, those of sowing games alone.
  SEEDS,
  OWN,
  STORE,
  PREPARE,
  LIFT,
  FORBID,
  FEED,
  DIRECTION,
  KEEP_DIRECTION,
  REVERSE,
  SOW,
  RELAY,
  ENDLESS,
  CLAIM,
  TAKE,
  TAKE_PASSING,
  TRUCE,
  END,
  REST;

  private static final Set<Mechanism> OF_SOWING_TOO =
      EnumSet.of(BOARD, FIRST, ROUTE, AGAIN, BLOCKED, WIN, REPETITION, PASSES, QUIET);

  private static final Set<Mechanism> OF_RACES_TOO =
      EnumSet.of(BOARD, ZONES, SETUP, HAND, FIRST, STACK, SAFE, WIN, FINISH, QUIET);
  private static final Set<Mechanism> OF_WHOLE_GAME =
      EnumSet.of(
          BOARD,
          ZONES,
          NUMBERS,
          FIRST,
          FIRST_TO_MOVE,
          REPEAT,
          REPETITION,
          PASSES,
          QUIET,
          DEADLOCK,
          LOTS,
          VALUES,
          USE,
          USE_ALL,
          DOUBLES,
          AGAIN,
          AGAIN_AFTER,
          SAVE,
          OPENING,
          PARTNERS,
          SIT_OUT,
          GRACE,
          STORE,
          KEEP_DIRECTION,
          ENDLESS,
          END,
          REST);
  private static final Set<Mechanism> WITH_KEYS =
      EnumSet.of(
          KINDS,
          SLIDE,
          LEAP,
          PROMOTE,
          HOSTILE,
          SURROUND,
          LINE,
          PACE,
          HOLD,
          SEND,
          GIVE_UP,
          BACKWARD,
          GUARD,
          BLOCK,
          HIT_TO,
          PREPARE,
          FORBID,
          DIRECTION,
          REVERSE,
          RELAY,
          CLAIM,
          TAKE,
          TAKE_PASSING);
  private static final Set<Mechanism> CUMULATIVE =
      EnumSet.of(
          BOARD, ZONES, NUMBERS, SETUP, SLIDE, LEAP, PROMOTE, SHORT_CUT, FORK, HOLD, SEND, OPTIONAL,
          SEEDS, FORBID, SOW, CLAIM, TAKE, END);

  private static final Set<Mechanism> OF_ONE_KIND =
      EnumSet.of(
          STEP,
          SLIDE,
          LEAP,
          STACK,
          FLY,
          HOP,
          LONG_HOP,
          DIRECTIONS,
          HOP_DIRECTIONS,
          MOVE_DIRECTIONS,
          BARRED,
          IMPASSABLE,
          FROM_CONTACT,
          CHAIN,
          CHAIN_WITHOUT,
          FOLLOW_UP,
          PROMOTE,
          CAPTURE,
          CAPTURE_DIRECTIONS,
          CAPTURE_CORNERS,
          CAPTURE_ROWS,
          TAKE_OFF,
          TAKE_MOST,
          SPARE,
          HOSTILE,
          SURROUND,
          DECLINE,
          SAFE,
          ROYAL,
          REACH);

  /** Whether a clause can limit it to some kinds of piece. */
  public boolean isOfKinds() {
    return OF_ONE_KIND.contains(this);
  }

  /** Whether a race game can state it. */
  public boolean ofTracks() {
    return (!ofPieces() && compareTo(SEEDS) < 0) || OF_RACES_TOO.contains(this);
  }

  public boolean ofSowing() {
    return compareTo(SEEDS) >= 0 || OF_SOWING_TOO.contains(this);
  }

  /** Whether a game of pieces can state it. */
  public boolean ofPieces() {
    return compareTo(LOTS) < 0;
  }

  public boolean isOfWholeGame() {
    return OF_WHOLE_GAME.contains(this);
  }

  /** The side under which it is stated for this one. */
  public int scope(int side) {
    return isOfWholeGame() ? 0 : side;
  }

  /** Whether its value has keys of its own, which are then not the names of sides. */
  public boolean hasKeys() {
    return WITH_KEYS.contains(this);
  }

  /** Whether several clauses may add to it. Any other is stated once for a side. */
  public boolean isCumulative() {
    return CUMULATIVE.contains(this);
  }
}
