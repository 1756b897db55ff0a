package org.tabularium.web.pages.board;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tabularium.rules.Figure;
import org.tabularium.text.Words;

/** The picture on each kind of piece: a silhouette in one ink, so that it prints as it shows. */
final class Symbols {
  private Symbols() {}

  /** An SVG path for the even-odd rule, within 18 units of the origin; or nothing. */
  static String path(Figure.Symbol symbol) {
    return switch (symbol) {
      case PLAIN -> "";
      // A crown.
      case KING -> "M-10.5 5L-14-9-6-2 0-14 6-2 14-9 10.5 5ZM-10.5 7.5h21v4h-21z";
      // A star.
      case LEADER -> "M0-16L3.9-5.3 15.2-4.9 6.3 2 9.4 12.9 0 6.6-9.4 12.9-6.3 2-15.2-4.9-3.9-5.3Z";
      // A pointed cap with a jewel.
      case COUNSELLOR ->
          "M0-17C2-11 12-9 12 0Q12 4 9 6.5H-9Q-12 4-12 0C-12-9-2-11 0-17ZM0-7"
              + "L-4-1.5 0 4 4-1.5ZM-9 9h18v4h-18z";
      case ELEPHANT ->
          "M-16 7V-3Q-16-11-9-11Q-5-11-3-9H6Q14-9 14 0L12 11H6.5V4H0V11H-6V2Q-9 1-11.5-1V5"
              + "Q-11.5 7-9 7V10.5Q-16 11-16 7ZM-11.5-6a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0";
      case HORSE ->
          "M-8 13Q-7 6 0 0Q-4 0-7 2L-10 4-14.5-0.5-6-10-5-16-0.5-12C9-11 12 0 10.5 13ZM-5.5-6"
              + "a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0";
      // A wheel of six spokes.
      case CHARIOT ->
          "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0M2.9 1.7L11.2 1.3A11.3 11.3 0 0 1 6.7 9.1Z"
              + "M0 3.4L4.5 10.4A11.3 11.3 0 0 1-4.5 10.4ZM-2.9 1.7L-6.7 9.1"
              + "A11.3 11.3 0 0 1-11.2 1.3ZM-2.9-1.7L-11.2-1.3A11.3 11.3 0 0 1-6.7-9.1ZM0-3.4"
              + "L-4.5-10.4A11.3 11.3 0 0 1 4.5-10.4ZM2.9-1.7L6.7-9.1A11.3 11.3 0 0 1 11.2-1.3Z";
      case TOWER ->
          "M-10-13h5v4h2.5v-4h5v4h2.5v-4h5v8l-3 3v10l3 2v3h-20v-3l3-2v-10l-3-3zM-2 0v6h4v-6"
              + "a2 2 0 0 0-4 0";
      case SOLDIER -> "M-2.5-2a5 5 0 1 1 5 0Q3 5 7.5 8v3h-15v-3Q-3 5-2.5-2Z";
    };
  }

  /** By the names that the API gives them. */
  static Map<String, String> paths() {
    Map<String, String> paths = new LinkedHashMap<>();
    for (Figure.Symbol symbol : Figure.Symbol.values()) {
      paths.put(Words.key(symbol), path(symbol));
    }
    return paths;
  }
}
