package org.tabularium.rules.track;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;

/**
 * A step as it is written: {@code a3-d3} moves, {@code a3xd3} hits, {@code start-d3} enters, {@code
 * j1-off} bears off, and {@code a3*2-d3} carries a pile. Where two steps join the same places,
 * {@code j1-off(5)} says which value pays, and {@code j1-off(5:2)} is the second with that value.
 *
 * @param pile 1 for a single piece
 * @param value {@link #ANY} where it is not given
 */
record StepText(String from, int pile, boolean hits, String to, int value, int nth) {
  static final String PASS = "pass";
  static final String BETWEEN = ".";
  static final int ANY = -1;

  // A page names the trays with their side's number.
  private static final String PLACE = "(start|bar|off|[a-z]\\d{1,2})(?:(?<=[a-z])\\d)?";
  private static final Pattern STEP =
      Pattern.compile(
          "(?:"
              + PLACE
              + "(?:\\*(\\d{1,3}))?([-x]))?"
              + PLACE
              + "(?:\\((\\d{1,2}|grace)(?::(\\d{1,3}))?\\))?");

  /** One of the steps of {@code move}. A bare point is an entering. */
  static StepText read(String text, String move, Board board) {
    Matcher step = STEP.matcher(text);
    if (!step.matches()) {
      throw new IllegalMove(
          move,
          "the throw is made, and moves are written like start-c3, a3-d3, j1-off, a1-d1.d1-f1 or"
              + " pass",
          null,
          0);
    }
    return new StepText(
        place(requireNonNullElse(step.group(1), "start"), move, board),
        number(step.group(2), 1),
        "x".equals(step.group(3)),
        place(step.group(4), move, board),
        number(step.group(5), ANY),
        number(step.group(6), 1));
  }

  private static String place(String name, String move, Board board) {
    if (Track.TRAYS.contains(name)) {
      return name.equals("bar") ? "start" : name;
    }
    if (board.find(name) == Board.NOWHERE) {
      throw new IllegalMove(move, "the board has no point " + name, Mechanism.BOARD, 0);
    }
    return name;
  }

  private static int number(@Nullable String digits, int otherwise) {
    return digits == null
        ? otherwise
        : digits.equals(Pool.word(Pool.GRACE)) ? Pool.GRACE : Integer.parseInt(digits);
  }

  boolean fits(long step) {
    return value == ANY || Step.distance(step) == value;
  }

  boolean joinsTheSame(StepText other) {
    return from.equals(other.from) && to.equals(other.to) && pile == other.pile;
  }

  String write() {
    return from
        + (pile > 1 ? "*" + pile : "")
        + (hits ? "x" : "-")
        + to
        + (value == ANY ? "" : "(" + Pool.word(value) + (nth > 1 ? ":" + nth : "") + ")");
  }
}
