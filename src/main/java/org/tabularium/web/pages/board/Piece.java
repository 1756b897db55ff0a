package org.tabularium.web.pages.board;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Display;
import org.tabularium.rules.Figure;
import org.tabularium.rules.Pile;
import org.tabularium.text.Words;

/**
 * A pile as it is drawn. js/pieces.js draws the same from {@link #blank}.
 *
 * @param side counted from 1
 * @param badge the first letter of its kind, the height of a pile that has a symbol, or nothing
 * @param symbol an SVG path, or nothing
 * @param forfeit whether it is struck through
 * @param transform where it lies among others on the same point, or nothing
 */
public record Piece(
    int side, int height, String badge, String symbol, boolean forfeit, String transform) {
  private static final List<String> COLOURS =
      List.of("#fffdf8", "#38281d", "#a8391c", "#2c5f8a", "#3f6f2f", "#6b3f86");

  /** So that colour is not all that tells the later sides apart. */
  private static final List<String> RINGS = List.of("none", "none", "11 11", "2 4", "30 14", "6 3");

  /** It has every part that a piece can have. */
  static Piece blank(int side) {
    return new Piece(side, 2, "?", "", true, "");
  }

  static Piece plain(int side, int height) {
    return new Piece(side, height, "", "", false, "");
  }

  static Piece of(Pile pile, @Nullable Figure figure, String transform) {
    int side = pile.side() + 1;
    if (figure == null) {
      return new Piece(side, pile.height(), badge(pile.kind()), "", false, transform);
    }
    String symbol = Symbols.path(figure.symbol());
    String badge = pile.height() > 1 && !symbol.isEmpty() ? String.valueOf(pile.height()) : "";
    return new Piece(side, pile.height(), badge, symbol, figure.forfeit(), transform);
  }

  /** Piles that share a point are set round it, smaller. */
  static List<Piece> together(List<Pile> piles, Display display) {
    List<Piece> pieces = new ArrayList<>();
    for (Pile pile : piles) {
      double angle = 2 * Math.PI * pieces.size() / piles.size();
      pieces.add(
          of(
              pile,
              display.figure(pile),
              piles.size() == 1
                  ? ""
                  : "translate("
                      + Math.round(-15 * Math.cos(angle))
                      + " "
                      + Math.round(-15 * Math.sin(angle))
                      + ") scale(0.7)"));
    }
    return pieces;
  }

  static String badge(@Nullable String kind) {
    return kind == null ? "" : Words.capitalised(kind.substring(0, 1));
  }

  static String colour(int side) {
    return COLOURS.get(side - 1);
  }

  public String colour() {
    return colour(side);
  }

  public String ink() {
    return side == 1 ? "#2a2119" : "#fffdf8";
  }

  public String seeds() {
    return Seeds.path(height);
  }

  public String ring() {
    return RINGS.get(side - 1);
  }
}
