package org.tabularium.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * A position as text: {@code b4*5 d4 / a5 e5=back / 0 0} is each side's pieces, and then how many
 * each has waiting.
 */
public record PositionText(List<Pile> piles, List<Integer> waiting) {
  private static final Pattern PILE =
      Pattern.compile("([^*=]+)(?:=([a-z][a-z0-9-]*))?(?:\\*([1-9]\\d{0,2}))?");

  public String write(Board board) {
    var text = new StringBuilder();
    for (int side = 0; side < waiting.size(); side++) {
      var pieces = new StringJoiner(" ").setEmptyValue("-");
      for (Pile pile : piles) {
        if (pile.side() == side) {
          pieces.add(write(board, pile));
        }
      }
      text.append(pieces).append(" / ");
    }
    return text + Words.joined(" ", waiting.toArray());
  }

  public static String write(Board board, Pile pile) {
    return Words.joined("=", board.name(pile.point()), pile.kind())
        + (pile.height() > 1 ? "*" + pile.height() : "");
  }

  public static PositionText read(Board board, int sides, String text) {
    String[] groups = text.split("/", -1);
    String counts = groups.length == sides + 1 ? groups[sides].strip() : "";
    if (!counts.matches("\\d{1,3}(\\s+\\d{1,3}){" + (sides - 1) + "}")) {
      throw refuse(
          text,
          "it must have the form \"a1 b2*3 / e5 /"
              + " - /".repeat(sides - 2)
              + " 0".repeat(sides)
              + "\"");
    }
    List<Pile> piles = new ArrayList<>();
    for (int side = 0; side < sides; side++) {
      piles.addAll(piles(board, side, groups[side], text));
    }
    return new PositionText(
        piles, Stream.of(counts.split("\\s+", -1)).map(Integer::valueOf).toList());
  }

  /** Reads one group of the position {@code text}. */
  public static List<Pile> piles(Board board, int side, String group, String text) {
    List<Pile> piles = new ArrayList<>();
    for (String word :
        group.strip().equals("-") ? new String[0] : group.strip().split("\\s+", -1)) {
      Matcher pile = PILE.matcher(word);
      int point = pile.matches() ? board.find(pile.group(1)) : Board.NOWHERE;
      if (point == Board.NOWHERE) {
        throw refuse(text, Words.unknown("point", word, board.names()));
      }
      piles.add(
          new Pile(
              point,
              side,
              pile.group(3) == null ? 1 : Integer.parseInt(pile.group(3)),
              pile.group(2)));
    }
    return piles;
  }

  /** How many pieces a side has, on the board and waiting. */
  public int pieces(int side) {
    return waiting.get(side)
        + piles.stream().filter(pile -> pile.side() == side).mapToInt(Pile::height).sum();
  }

  public static Refusal refuse(String text, String cause) {
    return new Refusal("The position " + Words.quoted(text) + " cannot be read: " + cause);
  }
}
