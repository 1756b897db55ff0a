package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.rules.Action;
import org.tabularium.rules.Board;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;

/**
 * Turns as text: {@code d2} places, {@code b4-a3} moves, {@code a5xc3xe5} hops and captures twice,
 * {@code d1-d2:a7} takes a7 for a line, and {@code pass} passes. Where two hops join the same
 * points, {@code a2xc2(b3)} names the piece taken.
 */
final class Notation {
  static final String PASS = "pass";
  private static final String POINT = "([a-z]\\d{1,2})";
  private static final Pattern START = Pattern.compile(POINT);
  private static final Pattern LEG =
      Pattern.compile("([-x:])" + POINT + "(?:\\(" + POINT + "\\))?");

  /** A leg as typed. Its {@code sign} is one of {@code - x :}, or a space for a placement. */
  record Typed(char sign, int from, int to, int over) {}

  private Notation() {}

  static String write(PieceRules rules, int side, List<Leg> legs) {
    Board board = rules.board();
    var text = new StringBuilder();
    for (Leg leg : legs) {
      if (text.isEmpty() && leg.from() != NOWHERE) {
        text.append(board.name(leg.from()));
      }
      text.append(
          switch (leg.kind()) {
            case PASS -> PASS;
            case PLACE -> board.name(leg.to());
            case TAKE -> ":" + board.name(leg.taken());
            default -> (leg.captures() ? "x" : "-") + board.name(leg.to());
          });
      if (leg.kind() == Action.Kind.HOP && leg.captures() && hasTwin(rules.hops(side), leg)) {
        text.append('(').append(board.name(leg.taken())).append(')');
      }
    }
    return text.toString();
  }

  private static boolean hasTwin(Hops hops, Leg leg) {
    return Stream.of(hops.from(leg.from())).filter(hop -> hop.to() == leg.to()).count() > 1;
  }

  static List<Typed> read(Board board, String text) {
    Matcher start = START.matcher(text);
    if (!start.lookingAt()) {
      throw unreadable(text);
    }
    int at = point(board, start.group(1), text);
    List<Typed> legs = new ArrayList<>();
    if (start.end() == text.length() || text.charAt(start.end()) == ':') {
      legs.add(new Typed(' ', NOWHERE, at, NOWHERE));
    }
    Matcher leg = LEG.matcher(text);
    for (int offset = start.end(); offset < text.length(); offset = leg.end()) {
      if (!leg.region(offset, text.length()).lookingAt()) {
        throw unreadable(text);
      }
      int to = point(board, leg.group(2), text);
      int over = leg.group(3) == null ? NOWHERE : point(board, leg.group(3), text);
      legs.add(new Typed(leg.group(1).charAt(0), at, to, over));
      at = to;
    }
    return legs;
  }

  private static int point(Board board, String name, String text) {
    int point = board.find(name);
    if (point == NOWHERE) {
      throw new IllegalMove(text, "the board has no point " + name, Mechanism.BOARD, 0);
    }
    return point;
  }

  private static IllegalMove unreadable(String text) {
    return new IllegalMove(
        text, "moves are written like d2, b4-a3, a5xc3, d1-d2:a7 or pass", null, 0);
  }
}
