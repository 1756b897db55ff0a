package org.tabularium.web.pages.board;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Board;
import org.tabularium.rules.Display;
import org.tabularium.rules.Figure;
import org.tabularium.rules.Pile;
import org.tabularium.rules.Rules;
import org.tabularium.rules.State;
import org.tabularium.rules.Tray;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Words;

/** A position laid out for SVG. */
public final class BoardDrawing {
  private static final int LABEL_OFFSET = 44;

  /**
   * A point, or a tray beside the board.
   *
   * @param number what it scores
   * @param meaning what its marks mean
   * @param caption what a tray holds, or whose a store is; null for a point
   */
  public record Spot(
      String name,
      long x,
      long y,
      List<Piece> pieces,
      @Nullable Integer number,
      List<MarkingsDrawing.Sign> signs,
      String meaning,
      @Nullable String caption) {
    /** Counted from 1, or 0 where it is empty. */
    public int side() {
      return pieces.isEmpty() ? 0 : pieces.get(0).side();
    }

    public int height() {
      return pieces.isEmpty() ? 0 : pieces.get(0).height();
    }
  }

  /** A column's letter or a row's number. */
  public record Label(String text, long x, long y) {}

  /** A line of the key: a piece, and what it is called. */
  public record Kind(Piece piece, String words) {}

  private final Rules rules;
  private final Board board;
  private final Display display;
  private final State state;
  private final Layout layout;
  private final MarkingsDrawing markings;

  public BoardDrawing(Rules rules, State state, boolean flipped) {
    this.rules = rules;
    this.board = rules.board();
    this.display = rules.display();
    this.state = state;
    this.layout =
        new Layout(
            board, Math.max(trays(1).size(), trays(-1).size()), !stores().isEmpty(), flipped);
    this.markings = new MarkingsDrawing(rules, layout);
  }

  public static BoardDrawing atStart(Variant variant) {
    return new BoardDrawing(variant.rules(), variant.rules().start(), false);
  }

  public long width() {
    return layout.width();
  }

  public long height() {
    return layout.height();
  }

  public boolean squares() {
    return board.squares();
  }

  public String style() {
    return Words.key(board.style());
  }

  /** A wide board is shown smaller, so its routes are drawn thicker, and its trays named larger. */
  public long routeWidth() {
    return Math.max(2, Math.round(Math.max(width(), height()) / 280.0));
  }

  public long captionSize() {
    return Math.min(20, 12 + 2 * (routeWidth() - 1));
  }

  public MarkingsDrawing markings() {
    return markings;
  }

  /** Null but for a sowing board. */
  public @Nullable PitsDrawing pits() {
    return board.style() == Board.Style.PITS ? new PitsDrawing(rules, layout, stores()) : null;
  }

  /** One piece of each side, which a live board copies. */
  public List<Piece> blanks() {
    return IntStream.rangeClosed(1, rules.sides().size()).mapToObj(Piece::blank).toList();
  }

  /** Every symbol's SVG path, since a live board cannot know which will appear. */
  public Map<String, String> symbols() {
    return Symbols.paths();
  }

  /** Pieces leave room for lines and routes to be seen, unless they have symbols to show. */
  public boolean largePieces() {
    return display.markings().paths().isEmpty() && (board.squares() || hasFigures());
  }

  private boolean hasFigures() {
    return display.piles(rules.start()).stream().anyMatch(pile -> display.figure(pile) != null);
  }

  /** Those in the starting position, and any others in this one. None where no pieces differ. */
  public List<Kind> kinds() {
    Map<String, Kind> kinds = new LinkedHashMap<>();
    for (State each : List.of(rules.start(), state)) {
      for (Pile pile : display.piles(each)) {
        Figure figure = display.figure(pile);
        if (figure != null) {
          Piece one = Piece.of(new Pile(pile.point(), pile.side(), 1, pile.kind()), figure, "");
          kinds.putIfAbsent(figure.words(), new Kind(one, figure.words()));
        }
      }
    }
    // A side whose pieces are all alike has no figure, but belongs in a key that names the others.
    for (Pile pile : hasFigures() ? display.piles(rules.start()) : List.<Pile>of()) {
      if (display.figure(pile) == null) {
        String words = rules.sides().get(pile.side()).piece();
        kinds.putIfAbsent(words, new Kind(Piece.plain(pile.side() + 1, 1), words));
      }
    }
    return List.copyOf(kinds.values());
  }

  public List<Spot> spots() {
    List<Pile> piles = display.piles(state);
    Map<Integer, Integer> numbers = display.markings().numbers();
    List<Spot> spots = new ArrayList<>();
    for (int index = 0; index < board.size(); index++) {
      int at = index;
      Board.Point point = board.point(at);
      spots.add(
          new Spot(
              point.name(),
              layout.x(point),
              layout.y(point),
              Piece.together(piles.stream().filter(pile -> pile.point() == at).toList(), display),
              numbers.get(at),
              markings.signs(at),
              markings.meaning(at),
              null));
    }
    for (int home : new int[] {1, -1}) {
      List<Tray> row = trays(home);
      for (int i = 0; i < row.size(); i++) {
        Tray tray = row.get(i);
        spots.add(
            spot(
                tray,
                layout.turned(width() * (2 * i + 1) / (2L * row.size()), width()),
                layout.turned(home > 0 ? height() - LABEL_OFFSET : LABEL_OFFSET, height()),
                tray.off() ? ", borne off" : ", waiting"));
      }
    }
    stores().forEach(store -> spots.add(spot(store, layout.storeX(store.end()), height() / 2, "")));
    return spots;
  }

  private Spot spot(Tray tray, long x, long y, String what) {
    return new Spot(
        tray.name(),
        x,
        y,
        tray.height() == 0 ? List.of() : List.of(Piece.plain(tray.side() + 1, tray.height())),
        null,
        List.of(),
        "",
        rules.sides().get(tray.side()).name() + what);
  }

  private List<Tray> stores() {
    return display.trays(state).stream().filter(tray -> tray.end() != 0).toList();
  }

  /** Those of the sides that sit at the bottom (1), or at the top (-1). */
  private List<Tray> trays(int home) {
    return display.trays(state).stream()
        .filter(tray -> tray.end() == 0 && rules.sides().get(tray.side()).forward() == home)
        .toList();
  }

  /** The lines that are drawn, as one SVG path. */
  public String lines() {
    return board.style() == Board.Style.LINES || board.style() == Board.Style.SPIRAL
        ? layout.lines()
        : "";
  }

  /** The squares, or every other one of the points of a tables board, as one SVG path. */
  public String floor(int parity) {
    var path = new StringBuilder();
    for (int at = 0; at < board.size(); at++) {
      long x = layout.x(board.point(at));
      long y = layout.y(board.point(at));
      int inward = y < height() / 2 ? 1 : -1;
      if (board.squares() && parity == 0) {
        path.append(square(at));
      } else if (board.style() == Board.Style.TABLES && (at / 2 + at) % 2 == parity) {
        path.append("M" + (x - 29) + " " + (y - 30L * inward) + "h58l-29 " + 165L * inward + "z");
      }
    }
    return path.toString();
  }

  /** As one SVG path, or nothing. */
  public String darkSquares() {
    return board.squares()
        ? display.darkSquares().stream().map(this::square).collect(joining())
        : "";
  }

  private String square(int at) {
    Board.Point point = board.point(at);
    return "M" + (layout.x(point) - 30) + " " + (layout.y(point) - 30) + "h60v60h-60z";
  }

  /**
   * Letters and numbers for the edges. None where names do not fall into clear columns and rows.
   */
  public List<Label> labels() {
    List<Label> letters =
        board.points().stream()
            .map(
                point ->
                    new Label(
                        point.name().substring(0, 1),
                        layout.x(point),
                        height() - layout.top + LABEL_OFFSET))
            .distinct()
            .toList();
    List<Label> numbers =
        board.points().stream()
            .map(
                point ->
                    new Label(
                        point.name().substring(1),
                        layout.left - layout.stores - LABEL_OFFSET,
                        layout.y(point)))
            .distinct()
            .toList();
    return legible(letters) && legible(numbers)
        ? Stream.concat(letters.stream(), numbers.stream()).toList()
        : List.of();
  }

  /** The position in words, for those who cannot see it. */
  public String description() {
    List<Pile> piles = display.piles(state);
    return IntStream.range(0, rules.sides().size())
        .mapToObj(
            side -> {
              String points =
                  piles.stream()
                      .filter(pile -> pile.side() == side)
                      .map(
                          pile ->
                              (pile.height() > 1 ? pile.height() + " on " : "")
                                  + Words.joined(" ", board.name(pile.point()), kind(pile)))
                      .collect(joining(", "));
              return display.tally(state, side) + (points.isEmpty() ? "" : " (" + points + ")");
            })
        .collect(
            joining(". ", "A board of " + board.size() + " " + board.style().places + ". ", "."));
  }

  private @Nullable String kind(Pile pile) {
    Figure figure = display.figure(pile);
    return figure == null ? pile.kind() : figure.words();
  }

  private static boolean legible(List<Label> labels) {
    return labels.stream()
        .allMatch(
            one ->
                labels.stream()
                    .allMatch(
                        other ->
                            one.equals(other)
                                || (!one.text().equals(other.text())
                                    && Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y())
                                        >= Layout.UNIT * 0.4)));
  }
}
