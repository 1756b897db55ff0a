package org.tabularium.web.pages.board;

import java.util.List;
import java.util.stream.IntStream;

/** How the seeds in a hole are laid out: in short rows, so that they are counted at a glance. */
final class Seeds {
  /**
   * By count, how many lie in each row. More than the last are a heap, which its numeral counts.
   */
  private static final List<String> ROWS =
      List.of(
          "", "1", "2", "12", "22", "212", "33", "232", "323", "333", "343", "2342", "2442", "3442",
          "3443", "23433", "24442", "24542", "34443", "34543");

  private static final int HALF_SPACING = 5;

  private Seeds() {}

  /** An SVG path of dots, for a round stroke to draw. */
  static String path(int count) {
    String rows = ROWS.get(Math.min(count, ROWS.size() - 1));
    int half = rows.length() < 4 ? HALF_SPACING + 1 : HALF_SPACING;
    var path = new StringBuilder();
    for (int row = 0; row < rows.length(); row++) {
      int inRow = rows.charAt(row) - '0';
      for (int seed = 0; seed < inRow; seed++) {
        path.append("M" + half * (2 * seed + 1 - inRow) + " ")
            .append(Math.round(0.92 * half * (2 * row + 1 - rows.length())))
            .append("h.1");
      }
    }
    return path.toString();
  }

  /** For each count from none to a heap. */
  static List<String> paths() {
    return IntStream.range(0, ROWS.size()).mapToObj(Seeds::path).toList();
  }
}
