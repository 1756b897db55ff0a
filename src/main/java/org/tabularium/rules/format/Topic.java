package org.tabularium.rules.format;

import org.tabularium.rules.Mechanism;

/** What a rule is about, in the order in which rules are told. */
public enum Topic {
  BOARD("The board"),
  START("Pieces and the start"),
  THROWS("Throws and extra turns"),
  MOVING("Moving"),
  MEETING("Capturing and meeting"),
  PLACES("Special places"),
  ENDING("Ending");

  private final String label;

  Topic(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  public static Topic of(Mechanism mechanism) {
    return switch (mechanism) {
      case BOARD, ZONES, NUMBERS, ROUTE, SHORT_CUT, FORK, OWN, STORE -> BOARD;
      case KINDS,
          SETUP,
          HAND,
          PLACE,
          PLACE_FIRST,
          PLACE_AT_ONCE,
          REFILL,
          FIRST,
          FIRST_TO_MOVE,
          OPENING,
          PARTNERS,
          SIT_OUT,
          SEEDS,
          PREPARE ->
          START;
      case LOTS, VALUES, DOUBLES, AGAIN, AGAIN_AFTER, GRACE, SAVE -> THROWS;
      case STEP,
          SLIDE,
          LEAP,
          LONG_HOP,
          MOVE_DIRECTIONS,
          CHAIN_WITHOUT,
          FOLLOW_UP,
          REPEAT,
          PROMOTE,
          FLY,
          HOP,
          DIRECTIONS,
          HOP_DIRECTIONS,
          CHAIN,
          RETREAT,
          RETURN,
          UNBLOCK,
          USE,
          USE_ALL,
          ENTER_WITH,
          ENTER_AT,
          ENTER_LIMIT,
          BACKWARD,
          CARRY,
          QUEUE,
          FIRST_FROM,
          OPTIONAL,
          LIFT,
          FORBID,
          FEED,
          DIRECTION,
          KEEP_DIRECTION,
          REVERSE,
          SOW,
          RELAY,
          ENDLESS ->
          MOVING;
      case STACK,
          CAPTURE,
          CAPTURE_DIRECTIONS,
          CAPTURE_CORNERS,
          CAPTURE_ROWS,
          TAKE_OFF,
          TAKE_MOST,
          SPARE,
          SURROUND,
          TRAP,
          DECLINE,
          COMPULSORY,
          LINE,
          PROTECT,
          HEMMED,
          GUARD,
          BLOCK,
          HIT,
          HIT_BY,
          CLAIM,
          TAKE,
          TAKE_PASSING,
          TRUCE ->
          MEETING;
      case BARRED,
          IMPASSABLE,
          FROM_CONTACT,
          HOSTILE,
          SAFE,
          AGAIN_ON,
          PACE,
          HOLD,
          STOP,
          SEND,
          GIVE_UP,
          SHARE,
          HIT_TO,
          ONLY_FROM,
          MOVE_ON ->
          PLACES;
      case ROYAL,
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
          BEAR_OFF,
          HOME,
          END,
          REST ->
          ENDING;
    };
  }
}
