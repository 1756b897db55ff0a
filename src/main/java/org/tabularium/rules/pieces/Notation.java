package org.tabularium.rules.pieces;

import static org.tabularium.rules.Board.NOWHERE;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabularium.rules.Action;
import org.tabularium.rules.Board;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;

/**
 * Turns as text. {@code d2} places, {@code b4-a3} moves, and {@code pass} passes. An x takes the
 * piece that is jumped or landed on, as in {@code a5xc3xe5}, and a colon names any other that is
 * taken, as in {@code d1-d2:a7} or {@code :a7}. Where two hops join the same points, {@code
 * a2xc2(b3)} names the piece taken.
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
            case TAKE -> "";
            default -> (leg.strikes() ? "x" : "-") + board.name(leg.to());
          });
      if (leg.kind() == Action.Kind.HOP
          && Legs.taken(leg.packed()) != NOWHERE
          && rules.army(side).anyKind(kind -> kind.hop.forks(leg.from(), leg.to()))) {
        text.append('(').append(board.name(Legs.taken(leg.packed()))).append(')');
      }
      leg.named().forEach(victim -> text.append(':').append(board.name(victim)));
    }
    return text.toString();
  }

  static List<Typed> read(Board board, String text) {
    List<Typed> legs = new ArrayList<>();
    int at = NOWHERE;
    int offset = 0;
    Matcher start = START.matcher(text);
    if (start.lookingAt()) {
      at = point(board, start.group(1), text);
      offset = start.end();
      if (offset == text.length() || text.charAt(offset) == ':') {
        legs.add(new Typed(' ', NOWHERE, at, NOWHERE));
      }
    } else if (!text.matches(":" + POINT)) {
      throw unreadable(text);
    }
    for (Matcher leg = LEG.matcher(text); offset < text.length(); offset = leg.end()) {
      if (!leg.region(offset, text.length()).lookingAt()) {
        throw unreadable(text);
      }
      char sign = leg.group(1).charAt(0);
      int to = point(board, leg.group(2), text);
      int over = leg.group(3) == null ? NOWHERE : point(board, leg.group(3), text);
      legs.add(new Typed(sign, at, to, over));
      at = sign == ':' ? at : to;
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
