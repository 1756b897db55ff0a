package org.tabularium.web.pages.board;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Board;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Tray;

/** The body of a sowing board, with its holes and stores, as SVG paths. */
public final class PitsDrawing {
  private static final int RADIUS = 28;
  private static final int RIM = 7;

  private final Rules rules;
  private final Layout layout;
  private final List<Tray> stores;

  PitsDrawing(Rules rules, Layout layout, List<Tray> stores) {
    this.rules = rules;
    this.layout = layout;
    this.stores = stores;
  }

  public String body() {
    long across = Layout.MARGIN - RADIUS - RIM;
    long down = layout.top - RADIUS - RIM;
    return rounded(across, down, layout.width() - 2 * across, layout.height() - 2 * down);
  }

  /** The holes and store of a side, counted from 1; or with 0, the holes that nobody owns. */
  public String hollows(int side) {
    Board board = rules.board();
    long top = layout.top - RADIUS;
    return Stream.concat(
            IntStream.range(0, board.size())
                .filter(hole -> rules.display().owner(hole) == side - 1)
                .mapToObj(board::point)
                .map(
                    hole ->
                        rounded(
                            layout.x(hole) - RADIUS,
                            layout.y(hole) - RADIUS,
                            2 * RADIUS,
                            2 * RADIUS)),
            stores.stream()
                .filter(store -> store.side() == side - 1)
                .map(
                    store ->
                        rounded(
                            layout.storeX(store.end()) - RADIUS,
                            top,
                            2 * RADIUS,
                            layout.height() - 2 * top)))
        .collect(joining());
  }

  /** For a live board, which redraws its seeds. */
  public List<String> patterns() {
    return Seeds.paths();
  }

  private static String rounded(long x, long y, long width, long height) {
    long across = width - 2 * RADIUS;
    long down = height - 2 * RADIUS;
    String arc = "a" + RADIUS + " " + RADIUS + " 0 0 1 ";
    return ("M" + (x + RADIUS) + " " + y)
        + (across == 0 && down == 0
            ? arc + "0 " + height + arc + "0 " + -height
            : ("h" + across + arc + RADIUS + " " + RADIUS)
                + ("v" + down + arc + -RADIUS + " " + RADIUS)
                + ("h" + -across + arc + -RADIUS + " " + -RADIUS)
                + ("v" + -down + arc + RADIUS + " " + -RADIUS))
        + "z";
  }
}
