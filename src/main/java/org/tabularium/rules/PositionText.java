package org.tabularium.rules;

import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Positions as text: {@code b4*5 d4 / a5 e5 / 0 0} is each side's pieces, then those in hand. */
public final class PositionText {
  private static final Pattern PILE = Pattern.compile("([^*]+)(?:\\*([1-9]\\d{0,2}))?");
  private static final Pattern HANDS = Pattern.compile("(\\d{1,3})\\s+(\\d{1,3})");

  private PositionText() {}

  public static String write(Board board, Position position) {
    var text = new StringBuilder();
    for (int side = 0; side < 2; side++) {
      var pieces = new StringJoiner(" ").setEmptyValue("-");
      for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
        pieces.add(board.name(at) + (position.height(at) > 1 ? "*" + position.height(at) : ""));
      }
      text.append(pieces).append(" / ");
    }
    return text.toString() + position.inHand(0) + " " + position.inHand(1);
  }

  public static Position read(Board board, String text, int toMove) {
    String[] parts = text.split("/", -1);
    Matcher hands = HANDS.matcher(parts.length == 3 ? parts[2].strip() : "");
    if (!hands.matches()) {
      throw refuse(text, "it must have the form \"a1 b2*3 / e5 / 0 0\"");
    }
    var position = new Position(board.size(), toMove);
    for (int side = 0; side < 2; side++) {
      add(position, side, Board.NOWHERE, Integer.parseInt(hands.group(side + 1)), text);
      if (parts[side].strip().equals("-")) {
        continue;
      }
      for (String word : parts[side].strip().split("\\s+", -1)) {
        Matcher pile = PILE.matcher(word);
        int point = pile.matches() ? board.find(pile.group(1)) : Board.NOWHERE;
        if (point == Board.NOWHERE) {
          throw refuse(text, Words.unknown("point", word, board.names()));
        }
        if (!position.isEmpty(point)) {
          throw refuse(text, board.name(point) + " is named twice");
        }
        add(
            position,
            side,
            point,
            pile.group(2) == null ? 1 : Integer.parseInt(pile.group(2)),
            text);
      }
    }
    return position;
  }

  private static void add(Position position, int side, int point, int count, String text) {
    if (position.remaining(side) + count > Position.MOST_PIECES) {
      throw refuse(text, "a side may have at most " + Position.MOST_PIECES + " pieces");
    }
    for (int i = 0; i < count; i++) {
      position.put(side, point);
    }
  }

  private static Refusal refuse(String text, String cause) {
    return new Refusal("The position " + Words.quoted(text) + " cannot be read: " + cause);
  }
}
